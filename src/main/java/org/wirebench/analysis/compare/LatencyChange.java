package org.wirebench.analysis.compare;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Percentiles;

/** One percentile in two runs. The figures are the merged histograms'; the ratio is the forks'.
 *
 * @param settled whether a slowdown by the rule's least ratio was either shown or ruled out, as far as the floor lets one see */
public record LatencyChange(
        Percentile percentile,
        long baseNs,
        long nextNs,
        @Nullable Ratio ratio,
        Judgement judgement,
        boolean settled) {
    /** Empty when either run leaves the percentile unresolved. */
    static Optional<LatencyChange> of(Percentile percentile, Series base, Series next) {
        Long baseNs = base.percentilesNs().at(percentile);
        Long nextNs = next.percentilesNs().at(percentile);
        if (baseNs == null || nextNs == null) {
            return Optional.empty();
        }
        LatencyRule rule = LatencyRule.at(percentile);
        Ratio ratio = Ratio.of(forks(base, percentile), forks(next, percentile), rule.confidence());
        Judgement judgement;
        if (ratio == null) {
            judgement = Judgement.UNJUDGED;
        } else if (ratio.estimate() >= 1) {
            judgement =
                    rule.judge(ratio, floorRatio(percentile, base, next), next.isAtFloor(percentile), Judgement.SLOWER);
        } else {
            judgement = rule.judge(
                    ratio.inverse(), floorRatio(percentile, next, base), base.isAtFloor(percentile), Judgement.FASTER);
        }
        Ratio likely = Ratio.of(forks(base, percentile), forks(next, percentile), LatencyRule.RULING_OUT);
        boolean isTail = percentile != Percentile.P50;
        // A tail that only the merged forks resolve has no interval, so it raises a doubt only by its size.
        boolean ruledOut = likely == null
                ? isTail && (double) nextNs < rule.leastRatio() * (double) baseNs
                : likely.high() < rule.leastRatio();
        boolean hidden = isTail && base.isAtFloor(percentile) && next.isAtFloor(percentile);
        return Optional.of(new LatencyChange(
                percentile,
                baseNs,
                nextNs,
                ratio,
                hidden && judgement != Judgement.FASTER ? Judgement.FLOOR : judgement,
                judgement == Judgement.SLOWER || ruledOut || hidden));
    }

    // A median's floor is one clock read, whose steps are too coarse for a ratio to mean anything.
    private static double floorRatio(Percentile percentile, Series lower, Series higher) {
        Long from = lower.floorNs().at(percentile);
        Long to = higher.floorNs().at(percentile);
        return percentile == Percentile.P50 || from == null || to == null
                ? 1
                : (double) to / (double) Math.max(1, from);
    }

    private static long[] forks(Series figures, Percentile percentile) {
        return figures.forks().stream()
                .map(fork -> fork.at(percentile))
                .filter(Objects::nonNull)
                .mapToLong(Long::longValue)
                .toArray();
    }

    /** One run's figures for a row: its own, which have no floor, or the observed ones. */
    record Series(Percentiles percentilesNs, List<Percentiles> forks, Percentiles floorNs, List<String> atFloor) {
        boolean isAtFloor(Percentile percentile) {
            return atFloor.contains(percentile.key());
        }
    }
}
