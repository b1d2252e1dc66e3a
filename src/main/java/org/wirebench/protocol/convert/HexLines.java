package org.wirebench.protocol.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.wirebench.text.Scalars;

/** Takes the lines of a hex dump in order, and tells their bytes from their offsets, text columns and comments. */
final class HexLines {
    private static final Pattern IGNORED = Pattern.compile("|#.*|//.*|```.*|[\\w-]+: \\d+ bytes(, lossy: .*)?");
    private static final Pattern REPEAT = Pattern.compile("\\*|\\.{8}");
    private static final Pattern TEXT_PREFIX = Pattern.compile("((?:\\p{XDigit}{2} ){4})\\(length prefix\\)");
    private static final Pattern OFFSET = Pattern.compile("(\\p{XDigit}{4,12})(: +| +|$)(.*)", Pattern.DOTALL);
    private static final Pattern BYTE_THEN_MORE = Pattern.compile("\\p{XDigit}{2}( .*)?", Pattern.DOTALL);
    private static final Pattern XXD_TEXT = Pattern.compile(" {2}");
    private static final Pattern BARRED_TEXT = Pattern.compile("\\|| {3}");
    private static final Pattern COMMENT = Pattern.compile("#|//");
    private static final Pattern WORD = Pattern.compile("\\(byte\\)|(0[xX]|\\\\x)?([^\\s,;:{}\\[\\]\"'\\\\]++)");
    private static final int ROW = 16;
    /** From the end of Chronicle's offset to its text column, which has no mark. */
    private static final int CHRONICLE_WIDTH = 50;

    private boolean started;
    private boolean hasOffsets;
    private long expected = -1;
    private byte[] previous = {};
    private boolean repeating;
    private int textLeft;

    /** Throws {@link IllegalArgumentException} for a line that is no part of a dump. */
    byte[] bytes(String whole) {
        if (textLeft > 0) {
            return text(whole);
        }
        String line = whole.replace('\u00A0', ' ').replace('\t', ' ').strip();
        Matcher prefix = TEXT_PREFIX.matcher(line);
        Matcher offset = OFFSET.matcher(line);
        if (IGNORED.matcher(line).matches()) {
            return new byte[0];
        } else if (hasOffsets && REPEAT.matcher(line).matches()) {
            repeating = true;
            return new byte[0];
        } else if (prefix.matches()) {
            byte[] bytes = plain(prefix.group(1));
            textLeft = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt() & (PrefixedSource.META_DATA - 1);
            return bytes;
        }
        hasOffsets |= !started && offset.matches() && isOffset(offset);
        started = true;
        if (!hasOffsets) {
            return plain(before(COMMENT, line));
        } else if (!offset.matches()) {
            throw new IllegalArgumentException("earlier lines start with an offset, and this one does not");
        }
        return row(offset);
    }

    /** {@code show} prints a text wire's body as it is, under its prefix. */
    private byte[] text(String line) {
        byte[] bytes = (line + "\n").getBytes(UTF_8);
        int count = Math.min(bytes.length, textLeft);
        textLeft -= count;
        return Arrays.copyOf(bytes, count);
    }

    /** A word of plain hex could be taken for an offset, so it needs a colon, a text column, or to be zero. */
    private static boolean isOffset(Matcher line) {
        String rest = line.group(3);
        return line.group(2).startsWith(":")
                || (BYTE_THEN_MORE.matcher(rest).matches()
                        && (Long.parseLong(line.group(1), 16) == 0 || rest.endsWith("|") || rest.contains("\u00B7")));
    }

    private byte[] row(Matcher line) {
        long offset = Long.parseLong(line.group(1), 16);
        String gap = line.group(2);
        String rest = line.group(3);
        byte[] row;
        if (gap.startsWith(":")) {
            row = plain(before(XXD_TEXT, rest));
        } else if (gap.length() == 2) {
            row = plain(before(BARRED_TEXT, rest));
        } else {
            row = plain(rest.substring(0, Math.min(rest.length(), Math.max(0, CHRONICLE_WIDTH - gap.length()))));
            // Chronicle leaves blanks for the bytes before its read position.
            offset += gap.length() > 2 && expected < 0 ? Math.min(ROW, (gap.length() - 1) / 3) : 0;
        }
        ByteArrayOutputStream bytes = repeatsBefore(offset);
        bytes.writeBytes(row);
        expected = offset + row.length;
        previous = row;
        repeating = false;
        return bytes.toByteArray();
    }

    private ByteArrayOutputStream repeatsBefore(long offset) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        long missing = expected < 0 || offset == 0 ? 0 : offset - expected;
        if (missing == 0) {
            return bytes;
        } else if (!repeating || missing < 0 || previous.length == 0 || missing % previous.length != 0) {
            throw new IllegalArgumentException("the offset is " + Long.toHexString(offset)
                    + ", but the lines before end at " + Long.toHexString(expected) + ". Paste the whole dump");
        } else if (missing > PrefixedSource.MAX_LENGTH) {
            throw new IllegalArgumentException("a line repeats for more than 64 MiB. Convert the file, not its dump");
        }
        while (bytes.size() < missing) {
            bytes.writeBytes(previous);
        }
        return bytes;
    }

    private static String before(Pattern end, String text) {
        Matcher found = end.matcher(text);
        return found.find() ? text.substring(0, found.start()) : text;
    }

    private static byte[] plain(String hex) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (Matcher word = WORD.matcher(hex); word.find(); ) {
            String digits = word.group(2);
            if (digits == null) {
                continue;
            }
            String pairs = word.group(1) != null && digits.length() == 1 ? "0" + digits : digits;
            if (pairs.length() % 2 != 0 || !pairs.chars().allMatch(HexFormat::isHexDigit)) {
                throw new IllegalArgumentException(Scalars.quoted(digits.substring(0, Math.min(20, digits.length())))
                        + " is not pairs of hex digits. Give plain hex, or the output of xxd or hexdump -C");
            }
            bytes.writeBytes(HexFormat.of().parseHex(pairs));
        }
        return bytes.toByteArray();
    }
}
