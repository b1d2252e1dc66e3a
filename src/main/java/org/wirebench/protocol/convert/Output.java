package org.wirebench.protocol.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.wirebench.protocol.binary.BinaryWriter;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** A form in which to write documents. */
public enum Output {
    YAML,
    JSON,
    BINARY;

    /** Throws {@link IllegalArgumentException} for a document that this form cannot hold. */
    byte[] encode(Message message) {
        return switch (this) {
            case YAML -> yaml(message).getBytes(UTF_8);
            case JSON -> JsonWriter.line(message.metaData(), message.body()).getBytes(UTF_8);
            case BINARY -> binary(message);
        };
    }

    private static String yaml(Message message) {
        String label = switch (message.kind()) {
            case TEXT -> "\n";
            case BINARY -> " #binary\n";
            case RAW -> " #raw bytes\n";
        };
        Value body = message.body();
        if (body instanceof Value.Typed || body instanceof Value.Null || body instanceof Value.Binary) {
            // YAML allows a node one tag. Data needs no header, and for meta-data both are written, as Chronicle does.
            return (message.metaData() ? YamlWriter.header(true) : "---") + label + YamlWriter.node(body);
        }
        return YamlWriter.header(message.metaData()) + label + YamlWriter.body(body);
    }

    private static byte[] binary(Message message) {
        ByteBuffer body = message.original().orElseGet(() -> ByteBuffer.wrap(BinaryWriter.write(message.body())));
        if (body.remaining() > PrefixedSource.MAX_LENGTH) {
            throw new IllegalArgumentException("in binary, the document is over the limit of 64 MiB");
        }
        return ByteBuffer.allocate(Integer.BYTES + body.remaining())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(body.remaining() | (message.metaData() ? PrefixedSource.META_DATA : 0))
                .put(body)
                .array();
    }
}
