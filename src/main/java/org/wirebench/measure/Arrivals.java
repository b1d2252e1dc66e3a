package org.wirebench.measure;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How messages fall due, at whatever rate. A paced run and a replay take the same gaps from here.
 *
 * @param burst how many fall due together
 */
public record Arrivals(boolean poisson, int burst) {
    public static final Arrivals EVEN = new Arrivals(false, 1);

    private static final Pattern BURST = Pattern.compile("burst:([1-9]\\d{0,5})");

    /** From {@code even}, {@code poisson} or {@code burst:N}. Null stands for even. */
    public static Optional<Arrivals> parse(@Nullable String text) {
        String id = text == null ? "even" : text.strip().toLowerCase(Locale.ROOT);
        Matcher burst = BURST.matcher(id);
        if (burst.matches()) {
            return Optional.of(new Arrivals(false, Integer.parseInt(burst.group(1))));
        }
        return Optional.ofNullable(
                Map.of("even", EVEN, "poisson", new Arrivals(true, 1)).get(id));
    }

    public String id() {
        return poisson ? "poisson" : burst == 1 ? "even" : "burst:" + burst;
    }

    /** The time from the message before this one, where the mean is 1. It depends on the number alone. */
    public double gapBefore(long number) {
        return poisson ? -Math.log(1 - chance(number)) : number % burst == 0 ? burst : 0;
    }

    /** As good as random, from 0 up to 1, and the same for the same number. It is the mixing step of SplitMix64. */
    public static double chance(long number) {
        long mixed = (number + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return (double) ((mixed ^ (mixed >>> 31)) >>> 11) * 0x1.0p-53;
    }
}
