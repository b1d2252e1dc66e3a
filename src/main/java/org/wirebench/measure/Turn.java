package org.wirebench.measure;

import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;

/**
 * What an operation took in one turn of a contest, in picoseconds.
 *
 * @param medianPs the mean of the middle half, which does not move in steps of the clock as a plain median does
 * @param meanPs with the slowest few counted as the next slowest, since those are the machine's stalls or a collection
 */
public record Turn(long medianPs, long meanPs) {
    private static final int CUT_ONE_IN = 1_000;
    private static final int LEAST_CUT = 8;
    private static final int MOST_CUT_ONE_IN = 100;

    public static Turn of(Histogram times) {
        long count = times.getTotalCount();
        long quarter = count / 4;
        long cut = Math.min(count / MOST_CUT_ONE_IN, Math.max(LEAST_CUT, count / CUT_ONE_IN));
        double cutNs = (double) cut * sumNs(times, count - cut - 1, count - cut);
        return new Turn(
                Math.round(1000 * sumNs(times, quarter, count - quarter) / (double) (count - 2 * quarter)),
                Math.round(1000 * (sumNs(times, 0, count - cut) + cutNs) / (double) count));
    }

    /** Of the samples in order, from index {@code from} and before {@code to}. */
    private static double sumNs(Histogram times, long from, long to) {
        double sum = 0;
        for (HistogramIterationValue value : times.recordedValues()) {
            long end = value.getTotalCountToThisValue();
            long taken = Math.min(end, to) - Math.max(end - value.getCountAtValueIteratedTo(), from);
            sum += (double) Math.max(0, taken) * (double) times.medianEquivalentValue(value.getValueIteratedTo());
        }
        return sum;
    }
}
