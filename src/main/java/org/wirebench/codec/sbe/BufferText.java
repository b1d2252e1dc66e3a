package org.wirebench.codec.sbe;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import org.agrona.DirectBuffer;

/**
 * Copies UTF-8 text from an Agrona buffer to a reused builder, and allocates only beyond ASCII. A flyweight's own getter
 * appends one character at a time, which takes as long as all the rest of a small message.
 */
public final class BufferText {
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private BufferText() {}

    /** Replaces what {@code into} holds. It reads no byte outside the text. */
    public static void read(DirectBuffer memory, int start, int length, StringBuilder into) {
        into.setLength(length);
        long seen = 0;
        if (length < Long.BYTES) {
            for (int i = 0; i < length; i++) {
                byte next = memory.getByte(start + i);
                seen |= next;
                into.setCharAt(i, (char) (next & 0xFF));
            }
        } else {
            // The last eight overlap those before them, so that no loop is needed for a remainder.
            int last = length - Long.BYTES;
            for (int i = 0; ; i = Math.min(i + Long.BYTES, last)) {
                long eight = memory.getLong(start + i, LITTLE_ENDIAN);
                seen |= eight;
                setEight(into, i, eight);
                if (i == last) {
                    break;
                }
            }
        }
        if ((seen & HIGH_BITS) != 0) {
            into.replace(0, length, memory.getStringWithoutLengthUtf8(start, length));
        }
    }

    private static void setEight(StringBuilder into, int at, long eight) {
        into.setCharAt(at, (char) (eight & 0xFF));
        into.setCharAt(at + 1, (char) ((eight >>> 8) & 0xFF));
        into.setCharAt(at + 2, (char) ((eight >>> 16) & 0xFF));
        into.setCharAt(at + 3, (char) ((eight >>> 24) & 0xFF));
        into.setCharAt(at + 4, (char) ((eight >>> 32) & 0xFF));
        into.setCharAt(at + 5, (char) ((eight >>> 40) & 0xFF));
        into.setCharAt(at + 6, (char) ((eight >>> 48) & 0xFF));
        into.setCharAt(at + 7, (char) (eight >>> 56));
    }
}
