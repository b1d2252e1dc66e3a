package org.wirebench.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * What a bare YAML scalar means, and how to write one that means what it should. The rules are YAML 1.2's, so
 * {@code NO}, {@code off} and timestamps are text. So is {@code 0755}, which YAML 1.1 and 1.2 read as different numbers.
 */
public final class Scalars {
    // Stricter than YAML: it must be text to YAML 1.1 and to Chronicle as well.
    private static final Pattern SAFE_BARE = Pattern.compile("[A-Za-z_]([\\w ./!-]*[\\w./!-])?");
    private static final Pattern RESERVED = Pattern.compile("(?i)true|false|null|y|yes|n|no|on|off|nan|infinity");
    private static final int ALWAYS_DISTINCT_DIGITS = 15;
    private static final int LONGEST_EXCERPT = 40;

    private Scalars() {}

    public static Value parse(String bare) {
        return value(kind(bare), bare);
    }

    static Kind kind(String bare) {
        return switch (bare) {
            case "", "~", "null", "Null", "NULL" -> Kind.NULL;
            case "true", "True", "TRUE", "false", "False", "FALSE" -> Kind.BOOL;
            default -> Numerals.kind(bare);
        };
    }

    static Value value(Kind kind, String spelling) {
        return switch (kind) {
            case NULL -> Value.NULL;
            case BOOL -> new Value.Bool(Boolean.parseBoolean(spelling));
            case WHOLE, REAL -> Numerals.value(kind, spelling);
            case BINARY -> new Value.Binary(spelling);
            default -> new Value.Text(spelling);
        };
    }

    /** The start of a text, in quotes, for an error message. */
    static String excerpt(String text) {
        return quoted(text.length() > LONGEST_EXCERPT ? text.substring(0, LONGEST_EXCERPT) + "..." : text);
    }

    /** The shortest decimal that reads back as this double. {@code Double.toString} differs between JDKs; this does not. */
    public static String real(double value) {
        String jdk = Double.toString(value);
        if (value == 0 || !Double.isFinite(value) || (jdk.length() <= ALWAYS_DISTINCT_DIGITS && jdk.indexOf('E') < 0)) {
            return jdk;
        }
        BigDecimal exact = new BigDecimal(value);
        int digits = Math.abs(value) < Double.MIN_NORMAL ? 1 : ALWAYS_DISTINCT_DIGITS;
        while (Double.parseDouble(exact.round(new MathContext(digits)).toString()) != value) {
            digits++;
        }
        BigDecimal shortest = exact.round(new MathContext(digits)).stripTrailingZeros();
        int exponent = shortest.precision() - shortest.scale() - 1;
        boolean plain = exponent >= -7 && exponent < 15;
        String text = (plain ? shortest : shortest.movePointLeft(exponent))
                .stripTrailingZeros()
                .toPlainString();
        return text + (text.contains(".") ? "" : ".0") + (plain ? "" : (exponent < 0 ? "E" : "E+") + exponent);
    }

    /** The double with a float's shortest digits, so that {@code 0.1f} shows as {@code 0.1}. */
    public static double widen(float value) {
        if (value == 0 || !Float.isFinite(value)) {
            return value;
        }
        for (int digits = 1; ; digits++) {
            double rounded = Double.parseDouble(
                    new BigDecimal(value).round(new MathContext(digits)).toString());
            if ((float) rounded == value) {
                return rounded;
            }
        }
    }

    static String text(String text) {
        return SAFE_BARE.matcher(text).matches() && !RESERVED.matcher(text).matches() ? text : quoted(text);
    }

    /** In double quotes, with the escapes that YAML and JSON share. Whatever cannot be seen is escaped. */
    public static String quoted(String text) {
        StringBuilder out = new StringBuilder(text.length() + 2).append('"');
        text.codePoints().forEach(c -> {
            switch (c) {
                case '"', '\\' -> out.append('\\').append((char) c);
                case '\n' -> out.append("\\n");
                case '\r' -> out.append("\\r");
                case '\t' -> out.append("\\t");
                default -> {
                    if (isVisible(c)) {
                        out.appendCodePoint(c);
                    } else {
                        out.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits((char) c));
                    }
                }
            }
        });
        return out.append('"').toString();
    }

    /** Whether a character can stand for itself in a line of text. */
    // Ranges, not Character.getType: the Unicode tables differ between JDKs, and golden files must not.
    public static boolean isVisible(int c) {
        return c >= 0x20
                && !(c >= 0x7F && c <= 0xA0)
                && !(c >= 0x2000 && c <= 0x200F)
                && !(c >= 0x2028 && c <= 0x202F)
                && !(c >= 0x205F && c <= 0x206F)
                && !(c >= 0xD800 && c <= 0xDFFF)
                && c != 0xFEFF
                && c != 0xFFFE
                && c != 0xFFFF;
    }
}
