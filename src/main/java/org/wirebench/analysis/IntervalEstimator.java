package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.HdrHistogram.Histogram;
import org.apache.commons.math3.distribution.TDistribution;
import org.wirebench.measure.Window;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Interval;
import org.wirebench.result.Intervals;
import org.wirebench.result.Percentiles;

/**
 * Finds how far a percentile could move in another run. Samples are not independent: one stall makes many messages
 * late, and each JVM compiles the code its own way. So the evidence is how blocks of time differ and how forks differ,
 * and the interval is the wider of the two at each end.
 */
final class IntervalEstimator {
    private final List<List<Window>> blocks = new ArrayList<>();
    private final List<Fork> forks = new ArrayList<>();

    void add(List<Window> windows, Histogram histogram) {
        if (histogram.getTotalCount() == 0) {
            return;
        }
        forks.add(
                new Fork(histogram.getTotalCount(), Percentiles.from(percentile -> percentile.rawValueIn(histogram))));
        // One pause stops every thread, so windows that overlap in time are one block.
        long endNs = Long.MIN_VALUE;
        for (Window window : windows.stream()
                .sorted(Comparator.comparingLong(Window::startNs))
                .toList()) {
            if (window.startNs() >= endNs) {
                blocks.add(new ArrayList<>());
            }
            blocks.get(blocks.size() - 1).add(window);
            endNs = Math.max(endNs, window.endNs());
        }
    }

    /** {@code merged} holds the samples of all forks so far. */
    Intervals estimate(Histogram merged, long clockStepNs) {
        if (blocks.size() < 2) {
            return Intervals.NONE;
        }
        Percentiles estimates = Percentiles.of(merged);
        Map<Percentile, List<Count>> counts = countBeyond(estimates);
        Map<Percentile, Interval> found = new EnumMap<>(Percentile.class);
        long leastNs = 0;
        for (Percentile percentile : Percentile.values()) {
            Long ns = estimates.at(percentile);
            if (ns == null) {
                break;
            }
            Interval byBlocks = acrossBlocks(percentile, requireNonNull(counts.get(percentile)), merged);
            Interval byForks = acrossForks(percentile, ns, merged);
            // What a lower percentile is known to reach, this one reaches too.
            leastNs = Math.max(leastNs, Math.min(byBlocks.low(), byForks.low()));
            long stepNs = Math.max(clockStepNs, merged.sizeOfEquivalentValueRange(ns));
            found.put(
                    percentile,
                    new Interval(
                            Math.max(0, Math.min(leastNs, ns - stepNs)),
                            Math.max(Math.max(byBlocks.high(), byForks.high()), ns + stepNs)));
        }
        return Intervals.from(found::get);
    }

    private Map<Percentile, List<Count>> countBeyond(Percentiles estimates) {
        Map<Percentile, List<Count>> counts = new EnumMap<>(Percentile.class);
        for (List<Window> block : blocks) {
            Histogram histogram = block.get(0).histogram();
            block.stream().skip(1).forEach(window -> histogram.add(window.histogram()));
            for (Percentile percentile : Percentile.values()) {
                Long ns = estimates.at(percentile);
                if (ns != null) {
                    long beyond = histogram.getTotalCount() - histogram.getCountBetweenValues(0, ns);
                    counts.computeIfAbsent(percentile, key -> new ArrayList<>())
                            .add(new Count(histogram.getTotalCount(), beyond));
                }
            }
        }
        return counts;
    }

    /** Woodruff's method: bound the share of samples beyond the estimate, then read the latencies at those shares. */
    private static Interval acrossBlocks(Percentile percentile, List<Count> counts, Histogram merged) {
        double samples = (double) merged.getTotalCount();
        double share = (double) counts.stream().mapToLong(Count::beyond).sum() / samples;
        double squares = counts.stream()
                .mapToDouble(count -> Math.pow((double) count.beyond() - share * (double) count.samples(), 2))
                .sum();
        double tail = percentile.tail();
        // Blocks that happen to agree do not make it surer than independent samples would.
        double error = Math.max(
                Math.sqrt(squares * counts.size() / (counts.size() - 1)) / samples,
                Math.sqrt(tail * (1 - tail) / samples));
        // On the scale of odds, because a small share can be several times too low, but never below zero.
        double factor = Math.exp(studentT(counts.size()) * error / (tail * (1 - tail)));
        double odds = tail / (1 - tail);
        return new Interval(
                merged.getValueAtPercentile(100 / (1 + odds * factor)),
                merged.getValueAtPercentile(100 / (1 + odds / factor)));
    }

    /** Student's t on the logarithm of each fork's own percentile. A short pilot counts for less. */
    private Interval acrossForks(Percentile percentile, long estimateNs, Histogram merged) {
        if (forks.size() < 2) {
            return new Interval(estimateNs, estimateNs);
        }
        ToDoubleFunction<Fork> weight = fork -> (double) fork.samples() / (double) merged.getTotalCount();
        double mean = sum(fork -> weight.applyAsDouble(fork) * fork.logAt(percentile));
        double spread = sum(fork -> weight.applyAsDouble(fork) * Math.pow(fork.logAt(percentile) - mean, 2));
        double squaredWeights = sum(fork -> Math.pow(weight.applyAsDouble(fork), 2));
        double factor = Math.exp(studentT(forks.size()) * Math.sqrt(spread * squaredWeights / (1 - squaredWeights)));
        // With few forks the factor can be huge, and nothing measured speaks for a value beyond every sample.
        return new Interval(
                Math.max(merged.getMinValue(), (long) ((double) estimateNs / factor)),
                Math.min(merged.getMaxValue(), (long) Math.ceil((double) estimateNs * factor)));
    }

    private double sum(ToDoubleFunction<Fork> term) {
        return forks.stream().mapToDouble(term).sum();
    }

    private static double studentT(int observations) {
        return new TDistribution(null, observations - 1).inverseCumulativeProbability(0.975);
    }

    private record Count(long samples, long beyond) {}

    private record Fork(long samples, Percentiles ns) {
        double logAt(Percentile percentile) {
            return Math.log((double) Math.max(1, requireNonNull(ns.at(percentile))));
        }
    }
}
