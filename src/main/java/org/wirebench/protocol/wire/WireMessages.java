package org.wirebench.protocol.wire;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.binary.BinaryReader;
import org.wirebench.protocol.binary.BinaryWriter;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;

/**
 * A message as one size-prefixed document on a real Chronicle wire.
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
        JavaType type = typeOf(message);
        return Documents.on(wire).write(trail(type), writer(message, type));
    }

    public static <T> T decode(WireType wire, byte[] document, Class<T> type) {
        JavaType declared = JavaType.of(type);
        return type.cast(Documents.on(wire).read(trail(declared), document, reader(declared)));
    }

    /** What comes back from the wire, changed or not. */
    public static <T> T copy(WireType wire, Object message, Class<T> type) {
        Documents documents = Documents.on(wire);
        JavaType actual = typeOf(message);
        FieldTrail trail = trail(actual);
        byte[] document = documents.write(trail, writer(message, actual));
        return type.cast(documents.readBack(trail, document, reader(JavaType.of(type))));
    }

    /** Throws unless the copy has all of the message's content, in the same types and order. */
    public static void requireUnchanged(WireType wire, Object message, Object copy) {
        CopyCheck.first(message, copy).ifPresent(difference -> {
            String place = "on the " + wire + " wire, " + FieldTrail.brief(trail(typeOf(message)) + difference.path());
            throw new WireException(
                    place + " would not arrive as it is",
                    place + " " + difference.problem()
                            + ". Declare the field with its exact type, try another wire, or make it transient if it is no part of the message",
                    null);
        });
    }

    /** The document of an event, and the message as it was read back from that document. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Event(byte[] document, Object copy) {}

    /** Writes a message under the simple name of its class, and refuses it unless it reads back unchanged. */
    public static Event encodeEvent(WireType wire, Object message, MessageTypes types) {
        Documents documents = Documents.on(wire);
        JavaType type = types.of(message);
        FieldTrail trail = trail(type);
        byte[] document =
                documents.write(trail, layout -> layout.writeEvent(type.raw().getSimpleName(), message, type));
        Object copy = documents.readBack(trail, document, layout -> layout.readEvent(types::named));
        requireUnchanged(wire, message, copy);
        return new Event(document, copy);
    }

    public static Object decodeEvent(WireType wire, byte[] document, MessageTypes types) {
        return Documents.on(wire).read(new FieldTrail("message"), document, layout -> layout.readEvent(types::named));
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
        byte[] document = Documents.lossless().write(trail(type), layout -> layout.writeFields(message, type));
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
                        new FieldTrail(type.getSimpleName()),
                        SizePrefix.prepend(BinaryWriter.write(fields)),
                        layout -> layout.readFields(JavaType.of(type)));
    }

    private static JavaType typeOf(Object message) {
        return JavaType.of(message instanceof Enum<?> e ? e.getDeclaringClass() : message.getClass());
    }

    private static FieldTrail trail(JavaType type) {
        return new FieldTrail(type.raw().getSimpleName());
    }

    private static Consumer<WireLayout> writer(Object message, JavaType type) {
        return WireKind.of(type) == WireKind.OBJECT
                ? layout -> layout.writeFields(message, type)
                : layout -> layout.writeEvent(VALUE, message, type);
    }

    private static Function<WireLayout, @Nullable Object> reader(JavaType type) {
        return layout ->
                WireKind.of(type) == WireKind.OBJECT ? layout.readFields(type) : layout.readEvent(name -> type);
    }
}
