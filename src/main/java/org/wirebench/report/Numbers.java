package org.wirebench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.wirebench.result.Own;
import org.wirebench.result.RoundRatio;

/** Numbers as reports write them: short, in ASCII, and the same in every locale. */
final class Numbers {
    private static final MathContext THREE_DIGITS = new MathContext(3, RoundingMode.HALF_UP);
    private static final List<String> TIME_UNITS = List.of("ns", "us", "ms", "s");
    private static final List<String> MULTIPLES = List.of("", "k", "M", "G", "T", "P", "E");
    private static final long EXACT_BELOW = 100_000;

    private Numbers() {}

    /** Three significant digits and a unit: {@code 38ns}, {@code 1.20us}, {@code 985ms}. */
    static String duration(long ns) {
        if (ns < 1_000) {
            return ns + "ns";
        }
        // Rounding comes first, because it can change the unit: 999,600 ns is 1.00 ms.
        BigDecimal rounded = BigDecimal.valueOf(ns).round(THREE_DIGITS);
        int unit = Math.min((rounded.precision() - rounded.scale() - 1) / 3, TIME_UNITS.size() - 1);
        return rounded.movePointLeft(3 * unit).round(THREE_DIGITS).toPlainString() + TIME_UNITS.get(unit);
    }

    /** Microseconds to three significant digits, with no unit: {@code 0.210}, {@code 1,410}. */
    static String micros(long ns) {
        BigDecimal rounded = BigDecimal.valueOf(ns, 3).round(THREE_DIGITS);
        return rounded.scale() > 0 ? rounded.toPlainString() : grouped(rounded.longValue());
    }

    /** {@code 950}, {@code 8.4M}, {@code 120M}. Rounds down, so that a row never claims samples that it lacks. */
    static String count(long count) {
        int multiple = 0;
        long scale = 1;
        while (count / scale >= 1_000) {
            scale *= 1_000;
            multiple++;
        }
        long whole = count / scale;
        String tenths = multiple > 0 && whole < 10 ? "." + count / (scale / 10) % 10 : "";
        return whole + tenths + MULTIPLES.get(multiple);
    }

    /** Exact up to five digits, and like {@link #count} beyond. */
    static String amount(long amount) {
        return amount < EXACT_BELOW ? Long.toString(amount) : count(amount);
    }

    /** {@code 10,000}. */
    static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** {@code 1,034.3}; empty for null. */
    static String tenths(@Nullable Double number) {
        return number == null ? "" : String.format(Locale.ROOT, "%,.1f", number);
    }

    /** {@code 10,000 messages a second}, and how they arrive unless evenly. */
    static String rate(Own.Queued queue) {
        return (queue.rate().compareTo(BigDecimal.ONE) < 0
                        ? queue.rate().toPlainString() + " messages"
                        : counted(queue.rate().longValue(), "message"))
                + " a second" + (queue.arrivals().equals("even") ? "" : ", with " + queue.arrivals() + " arrivals");
    }

    /** {@code 1.10 (1.07 to 1.13)}, with the interval rounded outwards; empty for null. */
    static String ratio(@Nullable RoundRatio ratio) {
        return ratio == null
                ? ""
                : hundredths(ratio.ratio(), RoundingMode.HALF_UP)
                        + (ratio.low() == null || ratio.high() == null
                                ? ""
                                : " (" + hundredths(ratio.low(), RoundingMode.FLOOR) + " to "
                                        + hundredths(ratio.high(), RoundingMode.CEILING) + ")");
    }

    private static String hundredths(double number, RoundingMode rounding) {
        return BigDecimal.valueOf(number)
                .setScale(number < 0.1 ? 4 : 2, rounding)
                .toPlainString();
    }

    /** {@code 1 fork}, {@code 3 forks}. */
    static String counted(long number, String noun) {
        return grouped(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** {@code 4:05}, {@code 1:04:05}. */
    static String clock(long seconds) {
        return seconds < 3_600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3_600, seconds / 60 % 60, seconds % 60);
    }
}
