package org.wirebench.message.read;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;

/** What a number, as it is spelled in a file, is worth, and whether a type holds all of it. */
final class Numerals {
    private static final int DIGITS_OF_DOUBLE = 15;
    // More than the exact expansion of any double. It keeps BigDecimal, which is quadratic, from a huge number.
    private static final int LONGEST = 1_100;
    private static final Pattern ZERO = Pattern.compile("[-+]?[0.]*+([eE].*)?");

    private Numerals() {}

    /** Digits with no leading zero, perhaps after a sign. */
    static boolean isWhole(String text) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        for (int i = start; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() == start + 1 || (text.length() > start && text.charAt(start) != '0');
    }

    /** Such as {@code 1.5}. Most fractions are, and this is far quicker than YAML's whole grammar. */
    static boolean isPlainFraction(String text) {
        int dot = text.indexOf('.');
        for (int i = text.length() - 1; dot > 0 && i > dot; i--) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return dot > 0 && isWhole(text.substring(0, dot));
    }

    /** Only a double has a negative zero. */
    static Kind kindOfWhole(String text) {
        return text.equals("-0") ? Kind.REAL : Kind.WHOLE;
    }

    /** Null unless it is a whole number of at most 64 bits. {@code 10.0} is one. */
    static @Nullable Long whole(String text) {
        try {
            if (text.length() > LONGEST) {
                return null;
            } else if (isWhole(text)) {
                return Long.parseLong(text);
            }
            Value value = Scalars.parse(text);
            if (value instanceof Value.Int whole) {
                return whole.value();
            }
            return value instanceof Value.Real ? new BigDecimal(text).longValueExact() : null;
        } catch (NumberFormatException | ArithmeticException e) {
            return null;
        }
    }

    /** The nearest double or float; null for what is no number, or is beyond the type's range. */
    static @Nullable Double nearest(String text, boolean single) {
        double value;
        try {
            if (isWhole(text) || isPlainFraction(text)) {
                value = Double.parseDouble(text);
            } else {
                Value parsed = Scalars.parse(text);
                if (parsed instanceof Value.Real real && !Double.isFinite(real.value())) {
                    return real.value();
                } else if (parsed instanceof Value.Real real) {
                    value = real.value();
                } else if (parsed instanceof Value.Int hex) {
                    return nearest(Long.toString(hex.value()), single);
                } else {
                    return null;
                }
            }
        } catch (NumberFormatException e) {
            return null;
        }
        double near = single ? Float.parseFloat(text) : value;
        return Double.isInfinite(near) || (near == 0 && !ZERO.matcher(text).matches()) ? null : near;
    }

    /** Whether a double or float keeps every digit that was written. */
    static boolean keeps(String text, boolean single) {
        if (!single && text.length() <= DIGITS_OF_DOUBLE && text.indexOf('e') < 0 && text.indexOf('E') < 0) {
            return true;
        }
        Double near = text.length() > LONGEST ? null : nearest(text, single);
        if (near == null || near == 0 || !Double.isFinite(near)) {
            return near != null;
        }
        BigDecimal exact = new BigDecimal(near);
        boolean hex = text.startsWith("0x");
        if (hex || isWhole(text)) {
            return exact.compareTo(hex ? BigDecimal.valueOf(Long.decode(text)) : new BigDecimal(text)) == 0;
        }
        BigDecimal written = new BigDecimal(text).stripTrailingZeros();
        BigDecimal error = exact.subtract(written).abs();
        return error.add(error).compareTo(written.ulp()) <= 0
                || written.compareTo(new BigDecimal(Scalars.real(near))) == 0;
    }
}
