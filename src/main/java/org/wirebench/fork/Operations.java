package org.wirebench.fork;

import java.io.IOException;
import java.util.List;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.Fit;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Payload;
import org.wirebench.message.PayloadFile;
import org.wirebench.plan.Op;
import org.wirebench.transport.Via;

/** Builds what one thread of a fork is to time. */
public final class Operations {
    private Operations() {}

    /** Verifies the codec, builds its pool, opens its transport, and verifies the operation itself. */
    public static Operation prepare(ForkJob job, int thread) throws Exception {
        if (job.key().isControl()) {
            Payload messages = payload(job);

            // The control never looks at a message, so it need not wait for a huge one to be made.
            List<?> pool = messages.isLarge()
                    ? List.of(messages)
                    : VerifiedCodec.values(messages, job.workload().constant());
            return via(job) == Via.MEMORY ? new Noop(pool) : new NoopTrip(OpenTransport.open(job, thread));
        }
        return prepare(verified(job), job, thread);
    }

    static VerifiedCodec<?> verified(ForkJob job) throws Exception {
        Payload messages = payload(job);
        CodecProvider provider = new Registry().byId(job.key().codec());
        return new VerifiedCodec<>(
                fit(provider, messages), provider.library(), job.workload().constant());
    }

    static Via via(ForkJob job) {
        return Via.byId(job.key().via());
    }

    static Payload payload(ForkJob job) throws IOException {
        return PayloadFile.read(job.key().payload(), job.workload().storedPayloads());
    }

    static Fit<?> fit(CodecProvider provider, Payload messages) {
        try {
            return BoundPayload.onClassPath(messages).fit(provider);
        } catch (UnsupportedShapeException e) {
            throw new CodecFailure(String.valueOf(e.getMessage()));
        }
    }

    static <M> Operation prepare(VerifiedCodec<M> verified, ForkJob job, int thread) throws Exception {
        Op op = Op.byId(job.key().op());
        CodecOperation<M, ?> operation = switch (op) {
            case ROUNDTRIP ->
                via(job) == Via.MEMORY
                        ? new RoundTrip<>(verified)
                        : new LinkedTrip<>(verified, OpenTransport.open(job, thread));
            case ENCODE -> new Encode<>(verified);
            case DECODE -> new Decode<>(verified);
            case READ_ONE -> ReadOne.of(verified, job.workload().operation().field());
            case ENCODE_PREBUILT -> EncodePrebuilt.of(verified);
        };
        operation.verify("its " + op.id() + " gives a wrong result: ");
        return operation;
    }
}
