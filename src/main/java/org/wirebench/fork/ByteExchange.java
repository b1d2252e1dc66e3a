package org.wirebench.fork;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.message.Subject;
import org.wirebench.message.TreeStream;
import org.wirebench.message.UserPayload;
import org.wirebench.message.Values;

/** Carries a pool's bytes from one variant's fork to another's, in a file where each message follows its length. */
public final class ByteExchange {
    private ByteExchange() {}

    /** Verifies the job's codec, and writes what it makes of each message. */
    public static void write(ForkJob job) throws Exception {
        write(Operations.verified(job), job.poolBytes());
    }

    /** Throws unless the job's codec reads every message, unchanged, from the bytes in its folder. */
    public static void read(ForkJob job) throws Exception {
        read(Operations.verified(job), job.poolBytes());
    }

    private static <M> void write(VerifiedCodec<M> verified, Path file) throws Exception {
        try (Codec<M> encoder = verified.newCodec();
                DataOutputStream out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeInt(verified.values().size());
            for (Map<String, @Nullable Object> values : verified.values()) {
                if (makesOwnMessages(verified)) {
                    TreeStream.write(values, out);
                }
                encoder.encode(verified.verifier().toMessage(values));
                byte[] bytes = encoder.toByteArray();
                out.writeInt(bytes.length);
                out.write(bytes);
            }
        }
    }

    private static <M> void read(VerifiedCodec<M> verified, Path file) throws Exception {
        try (Codec<M> decoder = verified.newCodec();
                DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            for (int i = 0, count = in.readInt(); i < count; i++) {
                Map<String, @Nullable Object> sent = makesOwnMessages(verified)
                        ? Values.map(TreeStream.read(in))
                        : verified.values().get(i);
                decoder.load(ByteBuffer.wrap(in.readNBytes(in.readInt())));
                Optional<String> change = verified.verifier().difference(sent, Decoded.require(decoder.decode()));
                if (change.isPresent()) {
                    throw new CodecFailure(change.get());
                }
            }
        }
    }

    /** Then another fork's may differ, as by a clock or a random id, so their values travel with them. */
    private static boolean makesOwnMessages(VerifiedCodec<?> verified) {
        return verified.payload() instanceof UserPayload user && user.subject() instanceof Subject.Instances;
    }
}
