package org.wirebench.result;

import org.jspecify.annotations.Nullable;

/** How many times as long one variant took as another, with a 95% interval. One round gives no interval. */
public record RoundRatio(
        double ratio, @Nullable Double low, @Nullable Double high) {
    /** Whether the whole interval lies within this share of the ratio. */
    public boolean isWithin(double share) {
        return high != null && high <= ratio * (1 + share);
    }

    /** It fails or passes only if the whole interval does. */
    public Verdict against(double limit) {
        return low != null && low > limit
                ? Verdict.FAIL
                : high != null && high <= limit ? Verdict.PASS : Verdict.INCONCLUSIVE;
    }
}
