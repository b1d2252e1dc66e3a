package org.wirebench.protocol.wire;

import java.util.HexFormat;
import java.util.Set;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.JSONWire;
import net.openhft.chronicle.wire.ValueOut;
import net.openhft.chronicle.wire.Wire;
import org.wirebench.protocol.value.JavaType;

/**
 * Writes names, text and numbers on a text, JSON or binary wire. Where the form that Chronicle would choose loses
 * something, this picks another that Chronicle reads too.
 */
final class Literals {
    private static final Set<String> WORDS = Set.of("true", "false", "NaN", "Infinity");

    private final Wire wire;

    Literals(Wire wire) {
        this.wire = wire;
    }

    ValueOut name(String name) {
        if (wire.isBinary()) {
            // BinaryWire makes a number of a field's name if it can, and leaves an event's name alone.
            boolean misread =
                    !name.isEmpty() && Character.isDigit(name.charAt(0)) && !name.matches("0|[1-9][0-9]{0,8}");
            return misread ? wire.writeEventName(name) : wire.write(name);
        } else if (!needsQuoting(name)) {
            return wire.write(name);
        }
        ValueOut out = wire.write("");
        replaceEmptyText(quoted(name));
        return out;
    }

    void text(ValueOut out, String text) {
        if (!wire.isBinary() && needsQuoting(text)) {
            verbatim(out, quoted(text));
        } else {
            out.text(text);
        }
    }

    /** {@code loose} says that no declared type will tell the reader a double from a long. */
    void number(ValueOut out, Number number, JavaType type, boolean loose) {
        boolean real = WireKind.of(type) == WireKind.REAL;
        if (!wire.isBinary() && real) {
            // Chronicle's own printing rounds. JSON has no numbers but finite ones.
            boolean quote = wire instanceof JSONWire && !Double.isFinite(number.doubleValue());
            verbatim(out, quote ? quoted(number.toString()) : number.toString());
        } else if (!wire.isBinary()) {
            SizedNumbers.write(out, number, type);
        } else if (type.boxed() == Float.class) {
            out.fixedFloat32(number.floatValue());
        } else if (real && (loose || !shrinksExactly(SizedNumbers.widen(number)))) {
            out.fixedFloat64(SizedNumbers.widen(number));
        } else if (!real && number.longValue() != number.intValue()) {
            // BinaryWire would store a large round one as a float.
            out.fixedInt64(number.longValue());
        } else {
            SizedNumbers.write(out, number, type);
        }
    }

    /** BinaryWire stores a whole double as an integer, which has no negative zero and a smaller range. */
    private static boolean shrinksExactly(double real) {
        return Math.abs(real) < Integer.MAX_VALUE && Double.compare(real, -0.0) != 0;
    }

    /**
     * JSONWire writes surrogates as invalid UTF-8. TextWire leaves some text bare that its reader then splits at a
     * quote, or takes for a variable or another kind of value.
     */
    private boolean needsQuoting(String text) {
        return wire instanceof JSONWire
                ? text.chars().anyMatch(c -> Character.isSurrogate((char) c))
                : text.startsWith("$") || text.contains("\"") || WORDS.contains(text);
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~') {
                quoted.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return quoted.append('"').toString();
    }

    private void verbatim(ValueOut out, String token) {
        out.text("");
        replaceEmptyText(token);
    }

    /** Chronicle has placed the separators around an empty text, whose two quotes now give way to the token. */
    private void replaceEmptyText(String token) {
        Bytes<?> bytes = wire.bytes();
        StringBuilder after = new StringBuilder();
        long end = bytes.writePosition();
        while (bytes.readByte(end - 1) != '"') {
            after.insert(0, (char) bytes.readByte(--end));
        }
        bytes.writePosition(end - 2).append(token).append(after);
    }
}
