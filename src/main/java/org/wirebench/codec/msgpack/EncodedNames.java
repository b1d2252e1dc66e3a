package org.wirebench.codec.msgpack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;

/** The names of a record's fields or of an enum's constants, encoded once, so that no message makes a String of one. */
public final class EncodedNames {
    private final byte[][] names;
    private final Map<ByteBuffer, Integer> places = new HashMap<>();

    public EncodedNames(String... texts) {
        names = Arrays.stream(texts).map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
        IntStream.range(0, names.length).forEach(place -> places.put(ByteBuffer.wrap(names[place]), place));
    }

    /** A name with its header. */
    public static byte[] packed(String name) {
        try (MessageBufferPacker packer = MessagePack.newDefaultBufferPacker()) {
            packer.packString(name);
            return packer.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The place of the name that is the start of {@code bytes}, or -1. It is usually {@code likely}, or soon after. */
    int placeOf(byte[] bytes, int length, int likely) {
        for (int place = likely; place < Math.min(names.length, likely + 4); place++) {
            if (Arrays.equals(bytes, 0, length, names[place], 0, names[place].length)) {
                return place;
            }
        }
        return places.getOrDefault(ByteBuffer.wrap(bytes, 0, length), -1);
    }
}
