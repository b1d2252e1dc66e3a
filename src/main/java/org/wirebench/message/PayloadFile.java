package org.wirebench.message;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Takes a user's payload to the forks. Values go as bare data: as objects they would teach the JIT habits that slow down
 * the Java serialization rows.
 */
public final class PayloadFile {
    private static final String PLAIN = ".payload";
    private static final String WITH_SUBJECT = ".subject";

    private PayloadFile() {}

    /** Writes nothing for a built-in payload. */
    public static void write(Payload payload, Path folder) throws IOException {
        if (payload instanceof StoredPayload || payload instanceof UserPayload) {
            write(
                    payload,
                    Files.newOutputStream(
                            folder.resolve(payload.id() + (payload instanceof UserPayload ? WITH_SUBJECT : PLAIN))));
        }
    }

    /** The same to a stream, which it closes. */
    public static void write(Payload payload, OutputStream stream) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(stream))) {
            if (payload instanceof UserPayload user) {
                writeUsers(user, out);
            } else if (payload instanceof StoredPayload stored) {
                out.writeUTF(stored.id());
                ValueStream.writeShape(stored.shape(), out);
                ValueStream.write(new Shape.ListOf(stored.shape()), stored.messages(), out);
            }
        }
    }

    /** The user's payload that was left in {@code folder}, or else the built-in one. */
    public static Payload read(String id, Path folder) throws IOException {
        boolean plain = Files.exists(folder.resolve(id + PLAIN));
        Path file = folder.resolve(id + (plain ? PLAIN : WITH_SUBJECT));
        if (!Files.exists(file)) {
            return Payloads.byId(id);
        }
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return plain ? readPlain(in) : readUsers(in);
        }
    }

    private static StoredPayload readPlain(DataInput in) throws IOException {
        String id = in.readUTF();
        Shape.Struct shape = (Shape.Struct) ValueStream.readShape(in);
        return new StoredPayload(
                id,
                shape,
                Values.list(ValueStream.read(new Shape.ListOf(shape), in)).stream()
                        .map(Values::map)
                        .toList());
    }

    private static void writeUsers(UserPayload payload, DataOutput out) throws IOException {
        out.writeUTF(payload.id());
        ValueStream.writeShape(payload.shape(), out);
        TreeStream.write(payload.messages(), out);
        out.writeBoolean(payload.mixed());
        Subject subject = payload.subject();
        if (subject instanceof Subject.StandIn standIn) {
            writeAll(out, "stand-in", standIn.types());
        } else if (subject instanceof Subject.Trees trees) {
            writeAll(out, "trees", trees.conflict());
        } else if (subject instanceof Subject.Capture capture) {
            writeAll(out, "capture", capture.codec(), capture.schema(), capture.bytes());
        } else if (subject instanceof Subject.Instances own) {
            UserPayload captured = own.captured();
            writeAll(
                    out,
                    "instances",
                    own.root(),
                    own.method(),
                    own.mapper(),
                    own.kinds(),
                    own.classes(),
                    captured != null);
            if (captured != null) {
                writeUsers(captured, out);
            }
        }
    }

    private static UserPayload readUsers(DataInput in) throws IOException {
        return new UserPayload(
                in.readUTF(), (Shape.Struct) ValueStream.readShape(in), next(in), in.readBoolean(), readSubject(in));
    }

    private static Subject readSubject(DataInput in) throws IOException {
        return switch (PayloadFile.<String>next(in)) {
            case "stand-in" -> new Subject.StandIn(next(in));
            case "trees" -> new Subject.Trees(next(in));
            case "capture" -> new Subject.Capture(next(in), next(in), next(in));
            default ->
                new Subject.Instances(
                        next(in),
                        (String) TreeStream.read(in),
                        (String) TreeStream.read(in),
                        next(in),
                        next(in),
                        PayloadFile.<Boolean>next(in) ? readUsers(in) : null);
        };
    }

    private static void writeAll(DataOutput out, @Nullable Object... values) throws IOException {
        for (Object value : values) {
            TreeStream.write(value, out);
        }
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // It is read in the order in which it was written.
    private static <T> T next(DataInput in) throws IOException {
        return (T) requireNonNull(TreeStream.read(in));
    }
}
