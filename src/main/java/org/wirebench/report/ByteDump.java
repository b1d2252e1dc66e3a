package org.wirebench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import org.wirebench.codec.Traits;
import org.wirebench.text.HexDump;

/** A message's bytes for people to read. */
public final class ByteDump {
    private static final int MOST_BYTES = 4096;
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    private ByteDump() {}

    /**
     * Text, under its length prefix in hex, when the codec writes text; otherwise a hex dump. Bytes that are not UTF-8,
     * or that a terminal would act on, get the hex dump too. A long message is cut. The result does not end in a line break.
     */
    public static String of(byte[] bytes, Traits traits) {
        return ofStart(Arrays.copyOf(bytes, Math.min(bytes.length, MOST_BYTES)), bytes.length, traits);
    }

    /** The same for the start of a message of {@code size} bytes. */
    static String ofStart(byte[] start, int size, Traits traits) {
        if (start.length >= size) {
            return whole(start, traits);
        }
        int end = start.length;
        while (traits.readable() && end > 0 && start[end - 1] < 0) {
            end--; // The cut may be inside a character.
        }
        return whole(Arrays.copyOf(start, end), traits) + "\n... and " + Numbers.grouped(size - end) + " more bytes";
    }

    private static String whole(byte[] bytes, Traits traits) {
        int prefix = traits.prefixBytes();
        if (!traits.readable() || bytes.length <= prefix) {
            return HexDump.of(bytes);
        }
        String text = new String(bytes, prefix, bytes.length - prefix, UTF_8);
        if (!text.chars().allMatch(ByteDump::printable)) {
            return HexDump.of(bytes);
        }
        String body = text.endsWith("\n") ? text.substring(0, text.length() - 1) : text;
        return prefix == 0
                ? body
                : HEX.formatHex(bytes, 0, prefix)
                        + (prefix == Integer.BYTES ? " (length prefix)\n" : " (prefix)\n")
                        + body;
    }

    private static boolean printable(int c) {
        boolean malformed = c == 0xFFFD;
        return !malformed && (c == '\n' || c == '\t' || !Character.isISOControl(c));
    }
}
