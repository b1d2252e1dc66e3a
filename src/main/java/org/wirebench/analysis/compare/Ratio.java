package org.wirebench.analysis.compare;

import java.util.Arrays;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** How many times larger a new figure is than its base, with a confidence interval. */
public record Ratio(double estimate, double low, double high) {
    /**
     * Student's interval for the ratio of the forks' geometric means. Logarithms, because noise multiplies a latency;
     * a pooled variance, because three forks are too few to estimate two. Null when a run has fewer than two values.
     */
    static @Nullable Ratio of(long[] base, long[] next, double confidence) {
        if (base.length < 2 || next.length < 2) {
            return null;
        }
        double[] before = logs(base);
        double[] after = logs(next);
        int freedom = before.length + after.length - 2;
        double variance =
                ((before.length - 1) * StatUtils.variance(before) + (after.length - 1) * StatUtils.variance(after))
                        / freedom;
        double margin = new TDistribution(freedom).inverseCumulativeProbability((1 + confidence) / 2)
                * Math.sqrt(variance / before.length + variance / after.length);
        double shift = StatUtils.mean(after) - StatUtils.mean(before);
        return new Ratio(Math.exp(shift), Math.exp(shift - margin), Math.exp(shift + margin));
    }

    Ratio inverse() {
        return new Ratio(1 / estimate, 1 / high, 1 / low);
    }

    private static double[] logs(long[] values) {
        return Arrays.stream(values)
                .mapToDouble(value -> Math.log((double) Math.max(1, value)))
                .toArray();
    }
}
