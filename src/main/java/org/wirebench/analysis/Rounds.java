package org.wirebench.analysis;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.apache.commons.math3.util.Precision;
import org.wirebench.result.RoundRatio;

/** Ratios from rounds of turns. Turns cancel the machine's drift, and rounds show how one JVM differs from the next. */
public final class Rounds {
    private static final double CONFIDENCE = 0.95;

    private Rounds() {}

    /**
     * Each list has a fork's times, turn by turn, for each round. A round's ratio is the median over its turns, so that a stall
     * in a few changes nothing. The interval is Student's, over the logarithms of those.
     */
    public static RoundRatio ratio(List<List<Double>> first, List<List<Double>> other) {
        double[] logs = IntStream.range(0, first.size())
                .mapToDouble(round -> new Median()
                        .evaluate(IntStream.range(0, first.get(round).size())
                                .mapToDouble(turn -> Math.log(Math.max(
                                                1e-3, other.get(round).get(turn))
                                        / Math.max(1e-3, first.get(round).get(turn))))
                                .toArray()))
                .toArray();
        double mean = StatUtils.mean(logs);
        if (logs.length < 2) {
            return new RoundRatio(rounded(mean), null, null);
        }
        double margin = new TDistribution(logs.length - 1).inverseCumulativeProbability((1 + CONFIDENCE) / 2)
                * Math.sqrt(StatUtils.variance(logs) / logs.length);
        return new RoundRatio(rounded(mean), rounded(mean - margin), rounded(mean + margin));
    }

    private static double rounded(double log) {
        return Precision.round(Math.exp(log), 4);
    }
}
