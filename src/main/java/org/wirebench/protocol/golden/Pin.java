package org.wirebench.protocol.golden;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.wirebench.text.Value;

/**
 * One message in an archive.
 *
 * @param type the simple name of the class or interface that reads it
 * @param via as in {@link Serializer}
 * @param name that of the message, which may be a subtype's or a method's
 * @param value what the bytes decoded to when they were pinned
 */
record Pin(String type, String via, String name, String hex, Value value) {
    /** What a serializer makes of bytes today. Bytes do not say whether an order was meant, so only a declared one counts. */
    static Recorded decode(Serializer serializer, byte[] bytes) {
        Object message = serializer.decode(bytes);
        return Recorded.of(message, Recording.SNAPSHOTS.series().ofCopy(message, null));
    }

    static Pin of(Serializer serializer, byte[] bytes, Recorded decoded) {
        String type = serializer.type().getSimpleName();
        String name = decoded.type();
        return new Pin(type, serializer.via(), name, HexFormat.of().formatHex(bytes), decoded.body());
    }

    /** Throws {@link IllegalArgumentException} for anything that {@link #toValue} did not give. */
    static Pin of(Value entry) {
        if (!(entry instanceof Value.Mapping fields) || fields.get("value").isEmpty()) {
            throw new IllegalArgumentException("a message needs type, via, hex and value");
        }
        String type = text(fields, "type");
        return new Pin(
                type,
                text(fields, "via"),
                fields.get("name").isPresent() ? text(fields, "name") : type,
                HexFormat.of().formatHex(HexFormat.of().parseHex(text(fields, "hex"))),
                fields.get("value").get());
    }

    byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    /** Equal for pins of the same bytes. */
    Object identity() {
        return List.of(type, via, hex);
    }

    /** Equal also where a set or map was written in another order, as one with no order of its own is on each run. */
    Object identityInAnyOrder() {
        byte[] sorted = bytes();
        Arrays.sort(sorted);
        return List.of(type, via, value, ByteBuffer.wrap(sorted));
    }

    Value toValue() {
        return new Value.Mapping(Stream.of(
                        new Value.Entry("type", new Value.Text(type)),
                        new Value.Entry("name", new Value.Text(name)),
                        new Value.Entry("via", new Value.Text(via)),
                        new Value.Entry("hex", new Value.Text(hex)),
                        new Value.Entry("value", value))
                .filter(entry -> !(entry.name().equals("name") && name.equals(type)))
                .toList());
    }

    private static String text(Value.Mapping fields, String key) {
        if (fields.get(key).orElse(Value.NULL) instanceof Value.Text text) {
            return text.value();
        }
        throw new IllegalArgumentException("a message's '" + key + "' must be text");
    }
}
