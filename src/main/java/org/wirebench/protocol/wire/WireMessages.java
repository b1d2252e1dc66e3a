package org.wirebench.protocol.wire;

import java.util.Optional;
import net.openhft.chronicle.wire.WireType;
import org.wirebench.protocol.binary.BinaryReader;
import org.wirebench.protocol.binary.BinaryWriter;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;

/**
 * A message as one size-prefixed document on a real Chronicle wire. What a wire changes stays changed.
 *
 * <p>A message or document that is at fault throws {@link IllegalArgumentException}, naming the field. A JVM that lacks
 * Chronicle's flags throws {@link IllegalStateException}, naming them.
 */
public final class WireMessages {
    /** The JVM flags that Chronicle needs, as one line for Surefire. */
    public static final String ARG_LINE = ChronicleAccess.ARG_LINE;

    /** The one field of a message that has none of its own, such as a string. */
    private static final String VALUE = "value";

    private WireMessages() {}

    /** Call this before naming a {@link WireType} constant, which is enough to start Chronicle. */
    public static void requireAccess() {
        ChronicleAccess.require();
    }

    /** Throws what the first message on this wire would, where the wire itself is the trouble. */
    public static void requireSupported(WireType wire) {
        Documents.on(wire);
    }

    public static byte[] encode(WireType wire, Object message) {
        JavaType type = JavaType.of(message instanceof Enum<?> e ? e.getDeclaringClass() : message.getClass());
        return Documents.on(wire).write(type.raw().getSimpleName(), layout -> {
            if (Kind.of(type) == Kind.OBJECT) {
                layout.writeFields(message, type);
            } else {
                layout.writeEvent(VALUE, message, type);
            }
        });
    }

    public static <T> T decode(WireType wire, byte[] document, Class<T> type) {
        JavaType declared = JavaType.of(type);
        return type.cast(Documents.on(wire)
                .read(
                        type.getSimpleName(),
                        document,
                        layout -> Kind.of(declared) == Kind.OBJECT
                                ? layout.readFields(declared)
                                : layout.readEvent(name -> declared)));
    }

    /** As {@link #encode}, under the simple name of the message's class as the event name. */
    public static byte[] encodeEvent(WireType wire, Object message, MessageTypes types) {
        JavaType type = types.of(message);
        String name = type.raw().getSimpleName();
        return Documents.on(wire).write(name, layout -> layout.writeEvent(name, message, type));
    }

    public static Object decodeEvent(WireType wire, byte[] document, MessageTypes types) {
        return Documents.on(wire).read("message", document, layout -> layout.readEvent(types::named));
    }

    /**
     * What a Marshallable's own {@code writeMarshallable} writes, losslessly. Empty for any other object, and then
     * Chronicle is not started.
     */
    public static Optional<Value> selfWritten(Object message) {
        if (!SelfMarshalling.hasOwnWriter(message.getClass())) {
            return Optional.empty();
        }
        JavaType type = JavaType.of(message.getClass());
        byte[] document =
                Documents.lossless().write(type.raw().getSimpleName(), layout -> layout.writeFields(message, type));
        return Optional.of(BinaryReader.read(SizePrefix.body(document)));
    }

    /** Whether {@link #selfWritten} has a value for instances of this class. */
    public static boolean writesItself(Class<?> type) {
        return SelfMarshalling.hasOwnWriter(type);
    }

    /** The inverse of {@link #selfWritten}. */
    public static Object readSelf(Class<?> type, Value fields) {
        return Documents.lossless()
                .read(
                        type.getSimpleName(),
                        SizePrefix.prepend(BinaryWriter.write(fields)),
                        layout -> layout.readFields(JavaType.of(type)));
    }
}
