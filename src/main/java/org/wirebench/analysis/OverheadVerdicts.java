package org.wirebench.analysis;

import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.wirebench.result.Overheads;
import org.wirebench.result.Verdict;

/** Whether the harness's own time keeps to its targets. */
public final class OverheadVerdicts {
    public static final double ADAPTER_TARGET = 1.05;
    public static final double FLOOR_TARGET = 1.3;
    private static final double CONFIDENCE = 0.999;

    private OverheadVerdicts() {}

    public static Verdict of(Overheads overheads) {
        return floorRatio(overheads) > FLOOR_TARGET
                ? Verdict.FAIL
                : overheads.pairs().stream()
                        .map(OverheadVerdicts::of)
                        .max(Comparator.naturalOrder())
                        .orElse(Verdict.PASS);
    }

    public static Verdict of(Overheads.Pair pair) {
        double adapter = all(pair.adapterNs()).getMean();
        SummaryStatistics direct = all(pair.directNs());
        if (adapter <= ADAPTER_TARGET * direct.getMean()) {
            return Verdict.PASS;
        }
        return adapter <= direct.getMean() + error(direct) ? Verdict.INCONCLUSIVE : Verdict.FAIL;
    }

    /** The median, over the forks, of the control's median as a multiple of the clock's gap. */
    public static double floorRatio(Overheads overheads) {
        double[] ratios = overheads.floors().stream()
                .mapToDouble(floor -> (double) floor.medianNs() / (double) Math.max(1, floor.clockGapNs()))
                .sorted()
                .toArray();
        return ratios[ratios.length / 2];
    }

    public static double error(SummaryStatistics times) {
        double t = new TDistribution((double) times.getN() - 1).inverseCumulativeProbability(1 - (1 - CONFIDENCE) / 2);
        return t * times.getStandardDeviation() / Math.sqrt((double) times.getN());
    }

    public static SummaryStatistics all(List<List<Double>> forks) {
        SummaryStatistics times = new SummaryStatistics();
        forks.forEach(fork -> fork.forEach(times::addValue));
        return times;
    }
}
