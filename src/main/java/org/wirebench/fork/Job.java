package org.wirebench.fork;

import java.io.IOException;
import java.util.List;
import org.wirebench.codec.Support;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.transport.Via;

/** What one thread of a fork is to time. */
public record Job(String codec, String payload, Op op, Via via, int thread) {
    /** From JMH's parameters. */
    public static Job of(String codec, String payload, String op, String via, int thread) {
        return new Job(codec, payload, Op.byId(op), Via.byId(via), thread);
    }

    /** Verifies the codec, builds its pool, opens its transport, and verifies the operation itself. */
    public Operation prepare(ForkSpec spec) throws Exception {
        Payload messages = loadPayload();
        if (isControl()) {
            // The control never looks at a message, so it need not wait for a huge one to be made.
            List<?> pool = messages.isLarge() ? List.of(messages) : Verified.values(messages, spec.constant());
            return via == Via.MEMORY ? new Noop(pool) : new NoopTrip(Route.open(this, spec));
        }
        return prepare(
                new Verified<>(messages, new Registry().byId(codec).library(), support(messages), spec.constant()),
                spec);
    }

    boolean isControl() {
        return codec.equals(Registry.NOOP);
    }

    Payload loadPayload() throws IOException, ClassNotFoundException {
        return Payloads.inFork(payload, Job.class.getClassLoader());
    }

    Support.Supported<?> support(Payload messages) {
        Support support = BoundPayload.onClassPath(messages).supportFor(new Registry().byId(codec));
        if (support instanceof Support.Supported<?> supported) {
            return supported;
        }
        throw new CodecFailure(((Support.Unsupported) support).reason());
    }

    <M> Operation prepare(Verified<M> verified, ForkSpec spec) throws Exception {
        CodecOperation<M, ?> operation = switch (op) {
            case ROUNDTRIP ->
                via == Via.MEMORY ? new RoundTrip<>(verified) : new LinkedTrip<>(verified, Route.open(this, spec));
            case ENCODE -> new Encode<>(verified);
            case DECODE -> new Decode<>(verified);
            case READ_ONE -> ReadOne.of(verified, spec.work().field());
            case ENCODE_PREBUILT -> EncodePrebuilt.of(verified);
        };
        operation.verify("its " + op.id() + " gives a wrong result: ");
        return operation;
    }
}
