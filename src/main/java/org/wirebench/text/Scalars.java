package org.wirebench.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * What a bare YAML scalar means, and how to write one that means what it should. The rules are YAML 1.2's, less
 * octal: {@code NO}, {@code off}, {@code 0755} and timestamps are text.
 */
public final class Scalars {
    private static final Pattern INTEGER = Pattern.compile("[-+]?(0|[1-9]\\d*)");
    private static final Pattern HEX = Pattern.compile("0x\\p{XDigit}{1,15}");
    private static final Pattern REAL = Pattern.compile("[-+]?((0|[1-9]\\d*+)(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)?");
    // Stricter than YAML: it must be text to YAML 1.1 and to Chronicle as well.
    private static final Pattern SAFE_BARE = Pattern.compile("[A-Za-z_]([\\w ./!-]*[\\w./!-])?");
    private static final Pattern RESERVED = Pattern.compile("(?i)true|false|null|y|yes|n|no|on|off|nan|infinity");
    private static final int ALWAYS_DISTINCT_DIGITS = 15;

    private Scalars() {}

    /** Throws {@link NumberFormatException} for a number that neither a long nor a double can hold. */
    public static Value parse(String bare) {
        return switch (bare) {
            case "", "~", "null", "Null", "NULL" -> Value.NULL;
            case "true", "True", "TRUE" -> new Value.Bool(true);
            case "false", "False", "FALSE" -> new Value.Bool(false);
            // The spellings without a dot are Chronicle's.
            case "NaN", ".nan", ".NaN", ".NAN" -> new Value.Real(Double.NaN);
            case "Infinity", ".inf", ".Inf", ".INF", "+.inf" -> new Value.Real(Double.POSITIVE_INFINITY);
            case "-Infinity", "-.inf", "-.Inf", "-.INF" -> new Value.Real(Double.NEGATIVE_INFINITY);
            default -> Character.isLetter(bare.charAt(0)) ? new Value.Text(bare) : numberOrText(bare);
        };
    }

    private static Value numberOrText(String bare) {
        if (INTEGER.matcher(bare).matches() || HEX.matcher(bare).matches()) {
            return new Value.Int(Long.decode(bare));
        } else if (REAL.matcher(bare).matches()) {
            double value = Double.parseDouble(bare);
            if (Double.isInfinite(value)) {
                throw new NumberFormatException(bare);
            }
            return new Value.Real(value);
        }
        return new Value.Text(bare);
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

    // Ranges, not Character.getType: the Unicode tables differ between JDKs, and golden files must not.
    private static boolean isVisible(int c) {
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
