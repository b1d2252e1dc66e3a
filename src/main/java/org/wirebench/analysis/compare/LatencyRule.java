package org.wirebench.analysis.compare;

import org.wirebench.plan.Percentile;

/**
 * When a change of latency counts. Tails get the stricter rule, since there are four of them and each is noisier.
 *
 * @param confidence of the interval, which must exclude 1
 * @param leastRatio forks show only the noise within a run; this allows for the drift between runs
 */
public record LatencyRule(double confidence, double leastRatio) {
    /** On a logarithmic scale, 1.4 lies about halfway between no change and a doubling. */
    public static final LatencyRule MEDIAN = new LatencyRule(0.90, 1.4);

    public static final LatencyRule TAIL = new LatencyRule(0.99, 2);

    /** A slowdown is ruled out when an interval of this confidence ends below the least ratio. */
    public static final double RULING_OUT = 0.90;

    static LatencyRule at(Percentile percentile) {
        return percentile == Percentile.P50 ? MEDIAN : TAIL;
    }

    /**
     * Judges a ratio of at least 1.
     *
     * @param floorRatio how the floor moved in the same direction; the change must stand once that is taken out
     * @param atFloor whether the larger figure cannot be told from its floor
     */
    Judgement judge(Ratio ratio, double floorRatio, boolean atFloor, Judgement ifReal) {
        if (ratio.low() <= 1) {
            return Judgement.NOISE;
        }
        if (ratio.estimate() < leastRatio) {
            return Judgement.SMALL;
        }
        return atFloor || ratio.low() <= floorRatio || ratio.estimate() < leastRatio * floorRatio
                ? Judgement.FLOOR
                : ifReal;
    }
}
