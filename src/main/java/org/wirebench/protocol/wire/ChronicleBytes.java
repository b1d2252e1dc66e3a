package org.wirebench.protocol.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.bytes.BytesStore;
import org.wirebench.text.Value;

/** Chronicle's {@code Bytes} in a message, which a snapshot shows as text with one character for each byte. */
public final class ChronicleBytes {
    private ChronicleBytes() {}

    public static boolean covers(Class<?> type) {
        return type == Bytes.class || type == BytesStore.class;
    }

    /** Throws {@link IllegalArgumentException} for anything but bytes and 8-bit text. */
    public static Object of(Value value) {
        ChronicleAccess.require();
        if (value instanceof Value.Binary binary) {
            return Bytes.allocateElasticOnHeap().write(binary.bytes());
        } else if (value instanceof Value.Text text && ISO_8859_1.newEncoder().canEncode(text.value())) {
            return Bytes.allocateElasticOnHeap().write(text.value().getBytes(ISO_8859_1));
        }
        throw new IllegalArgumentException("Bytes take !!binary, or text with no character above U+00FF");
    }
}
