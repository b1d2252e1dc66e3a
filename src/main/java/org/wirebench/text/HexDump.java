package org.wirebench.text;

import java.util.HexFormat;
import java.util.Locale;
import java.util.StringJoiner;

/** Bytes for people to read: on each line an offset, 16 bytes in hex, and those of them that are ASCII. */
public final class HexDump {
    private static final int BYTES_PER_LINE = 16;
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    private HexDump() {}

    /** The result does not end in a line break. */
    public static String of(byte[] bytes) {
        StringJoiner lines = new StringJoiner("\n").setEmptyValue("(no bytes)");
        for (int from = 0; from < bytes.length; from += BYTES_PER_LINE) {
            int to = Math.min(from + BYTES_PER_LINE, bytes.length);
            StringBuilder ascii = new StringBuilder();
            for (int i = from; i < to; i++) {
                ascii.append(bytes[i] >= ' ' && bytes[i] <= '~' ? (char) bytes[i] : '.');
            }
            lines.add(String.format(Locale.ROOT, "%04X  %-47s  |%s|", from, HEX.formatHex(bytes, from, to), ascii));
        }
        return lines.toString();
    }
}
