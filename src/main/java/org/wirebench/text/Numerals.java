package org.wirebench.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a number, as it is spelled in a file, is worth, and whether a type holds all of it. */
public final class Numerals {
    private static final int DIGITS_OF_DOUBLE = 15;
    // More than the exact expansion of any double. It keeps BigDecimal, which is quadratic, from a huge number.
    private static final int LONGEST = 1_100;
    private static final Pattern ZERO = Pattern.compile("[-+]?[0.]*+([eE].*)?");
    // Longer hex is a hash or an address, and nobody wants that as a number.
    private static final Pattern RADIX = Pattern.compile("0x\\p{XDigit}{1,16}|0o[0-7]{1,21}");
    private static final Pattern REAL = Pattern.compile("[-+]?((0|[1-9]\\d*+)(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)?");

    private Numerals() {}

    /** {@code WHOLE}, {@code REAL} or, for what is no number, {@code TEXT}. */
    static Kind kind(String text) {
        if (isWhole(text)) {
            return text.equals("-0") ? Kind.REAL : Kind.WHOLE; // Only a double has a negative zero.
        } else if (isPlainFraction(text) || notFinite(text) != null) {
            return Kind.REAL;
        } else if (text.isEmpty() || Character.isLetter(text.charAt(0))) {
            return Kind.TEXT;
        }
        return REAL.matcher(text).matches() ? Kind.REAL : RADIX.matcher(text).matches() ? Kind.WHOLE : Kind.TEXT;
    }

    /** A long or a double only if writing that gives the same number again. */
    static Value value(Kind kind, String text) {
        if (kind == Kind.WHOLE) {
            Long whole = whole(text);
            return whole == null ? decimal(text) : new Value.Int(whole);
        }
        Double near = text.length() > LONGEST ? null : nearest(text, false);
        return near != null && (isShort(text) || near == 0 || !Double.isFinite(near) || printsAs(near, text))
                ? new Value.Real(near)
                : decimal(text);
    }

    /** A whole number as Chronicle means it, to which {@code 0xffffffffffffffff} is -1. */
    static String signed(String whole) {
        long bits = whole.startsWith("0x") ? Long.parseUnsignedLong(whole.substring(2), 16) : 0;
        return bits < 0 ? Long.toString(bits) : whole;
    }

    /** Null unless it is a whole number of at most 64 bits. {@code 10.0} is one. */
    public static @Nullable Long whole(String text) {
        try {
            if (text.length() > LONGEST || kind(text) == Kind.TEXT) {
                return null;
            }
            return isWhole(text) ? Long.parseLong(text) : new BigDecimal(inBaseTen(text)).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            return null;
        }
    }

    /** The nearest double or float; null for what is no number, or is beyond the type's range. */
    public static @Nullable Double nearest(String text, boolean single) {
        Double notFinite = notFinite(text);
        if (notFinite != null || kind(text) == Kind.TEXT) {
            return notFinite;
        }
        String digits = inBaseTen(text);
        double near = single ? Float.parseFloat(digits) : Double.parseDouble(digits);
        return Double.isInfinite(near) || (near == 0 && !ZERO.matcher(digits).matches()) ? null : near;
    }

    /** Whether a double or float keeps every digit that was written. */
    public static boolean keeps(String text, boolean single) {
        if (!single && isShort(text)) {
            return true;
        }
        Double near = text.length() > LONGEST ? null : nearest(text, single);
        if (near == null || near == 0 || !Double.isFinite(near)) {
            return near != null;
        }
        BigDecimal written = new BigDecimal(inBaseTen(text)).stripTrailingZeros();
        BigDecimal error = new BigDecimal(near).subtract(written).abs();
        return kind(text) == Kind.WHOLE
                ? error.signum() == 0
                : error.add(error).compareTo(written.ulp()) <= 0 || printsAs(near, text);
    }

    private static boolean printsAs(double value, String text) {
        return new BigDecimal(inBaseTen(text)).compareTo(new BigDecimal(Scalars.real(value))) == 0;
    }

    private static boolean isShort(String text) {
        return text.length() <= DIGITS_OF_DOUBLE && text.indexOf('e') < 0 && text.indexOf('E') < 0;
    }

    // JSON has no plus sign, and a digit on each side of a point.
    private static Value decimal(String text) {
        return new Value.Decimal(inBaseTen(text)
                .replaceFirst("^\\+", "")
                .replaceFirst("^(-?)\\.", "$10.")
                .replaceFirst("\\.(?!\\d)", ".0"));
    }

    private static String inBaseTen(String number) {
        int radix = number.startsWith("0x") ? 16 : number.startsWith("0o") ? 8 : 10;
        return radix == 10 ? number : new BigInteger(number.substring(2), radix).toString();
    }

    // The spellings without a dot are Chronicle's.
    private static @Nullable Double notFinite(String text) {
        return switch (text) {
            case "NaN", ".nan", ".NaN", ".NAN" -> Double.NaN;
            case "Infinity", "+Infinity", ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> Double.POSITIVE_INFINITY;
            case "-Infinity", "-.inf", "-.Inf", "-.INF" -> Double.NEGATIVE_INFINITY;
            default -> null;
        };
    }

    /** Digits with no leading zero, perhaps after a sign. */
    private static boolean isWhole(String text) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        for (int i = start; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() == start + 1 || (text.length() > start && text.charAt(start) != '0');
    }

    /** Such as {@code 1.5}. Most fractions are, and this is far quicker than YAML's whole grammar. */
    private static boolean isPlainFraction(String text) {
        int dot = text.indexOf('.');
        for (int i = text.length() - 1; dot > 0 && i > dot; i--) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return dot > 0 && isWhole(text.substring(0, dot));
    }
}
