package org.wirebench.analysis;

import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.wirebench.result.Overheads;
import org.wirebench.result.RoundRatio;
import org.wirebench.result.Verdict;

/** Whether the harness's own time keeps to its targets. */
public final class OverheadVerdicts {
    private static final double ADAPTER_TARGET = 1.05;
    private static final double BINDING_TARGET = 1.1;
    public static final double FLOOR_TARGET = 1.3;
    /** Rounds are added until a ratio is known to within this share. */
    public static final double PRECISION = 0.05;

    private OverheadVerdicts() {}

    public static Verdict of(Overheads overheads) {
        return floorRatio(overheads) > FLOOR_TARGET
                ? Verdict.FAIL
                : overheads.pairs().stream()
                        .map(pair -> of(pair, overheads.generated()))
                        .max(Comparator.naturalOrder())
                        .orElse(Verdict.PASS);
    }

    /** Noise widens the interval, and so can only make a verdict inconclusive. */
    public static Verdict of(Overheads.Pair pair, boolean generated) {
        return ratio(pair).against(target(generated));
    }

    public static double target(boolean generated) {
        return generated ? BINDING_TARGET : ADAPTER_TARGET;
    }

    public static RoundRatio ratio(Overheads.Pair pair) {
        return Rounds.ratio(pair.directNs(), pair.adapterNs());
    }

    /** The median, over the forks, of the control's typical time as a multiple of the clock's gap. */
    public static double floorRatio(Overheads overheads) {
        double[] ratios = overheads.floors().stream()
                .mapToDouble(floor -> (double) floor.medianNs() / (double) Math.max(1, floor.clockGapNs()))
                .sorted()
                .toArray();
        return ratios[ratios.length / 2];
    }

    /** The median over every turn of every round. */
    public static double typicalNs(List<List<Double>> rounds) {
        return new Median()
                .evaluate(rounds.stream()
                        .flatMap(List::stream)
                        .mapToDouble(Double::doubleValue)
                        .toArray());
    }
}
