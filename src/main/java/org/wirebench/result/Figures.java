package org.wirebench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.wirebench.measure.GcCounts;
import org.wirebench.plan.Percentile;

/**
 * What was measured for a row, from the merged histograms of its forks.
 *
 * @param percentilesNs at a fixed rate, response time: from when each message was due
 * @param intervalsNs a 95% interval for each of those
 * @param servicePercentilesNs at a fixed rate only: from when work on each message began
 * @param pacing at a fixed rate only
 * @param measuredNs the length of all timed windows together
 * @param estimatedP9999At10kNs p99.99 at {@link #ESTIMATE_RATE} messages a second, by HdrHistogram's
 *     coordinated-omission correction; null when unresolved, or when the codec is too slow for that rate, or ran at a fixed one
 * @param floorNs what the machine's noise alone would give an operation of this row's median length
 * @param atFloor the keys of the percentiles that cannot be told from their floor
 * @param gcPauses how many GC pauses overlapped a timed window; null when the JVM's pause log could not be used
 * @param gcByMxBean the collectors' own count over the same windows
 * @param causes null when they could not be found
 * @param warnings what may have spoiled the figures, a sentence each
 * @param histogramFile the interval log, relative to the run folder
 */
public record Figures(
        long samples,
        Percentiles percentilesNs,
        Intervals intervalsNs,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Percentiles servicePercentilesNs,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Pacing pacing,
        long maxNs,
        long measuredNs,
        @Nullable Long estimatedP9999At10kNs,

        Percentiles floorNs,
        List<String> atFloor,
        double allocatedBytesPerOp,
        @Nullable Integer gcPauses,
        long gcPauseTotalNs,
        long gcPauseMaxNs,
        GcCounts gcByMxBean,
        @Nullable Causes causes,
        List<String> warnings,
        String histogramFile,
        List<Fork> forks) {

    /** Messages a second for which the estimate is made. */
    public static final long ESTIMATE_RATE = 10_000;

    public static final long ESTIMATE_INTERVAL_NS = 1_000_000_000 / ESTIMATE_RATE;

    /** Below this many bytes an operation, a row counts as allocating nothing. */
    public static final double NO_ALLOCATION = 1;

    /** How many collections a row that allocates waits for, and needs for a rank. */
    public static final int COLLECTIONS_WANTED = 3;

    public Figures {
        intervalsNs = Objects.requireNonNullElse(intervalsNs, Intervals.NONE); // Older runs have none.
    }

    /** Null when the percentile is unresolved, or the row has too few blocks of time to show how it varies. */
    public @Nullable Interval intervalAt(Percentile percentile) {
        return intervalsNs.at(percentile);
    }

    /** Back to back, the mean time of an operation: no time lies between two of them. */
    public long meanNs() {
        return Math.round((double) measuredNs / (double) Math.max(1, samples));
    }

    public boolean isSaturated() {
        return pacing != null && pacing.saturated();
    }

    public boolean isAtFloor(Percentile percentile) {
        return atFloor.contains(percentile.key());
    }

    public boolean allocates() {
        return allocatedBytesPerOp >= NO_ALLOCATION;
    }

    /**
     * One JVM's share of the row.
     *
     * @param tag its name, such as {@code fork-1}
     * @param warmUpMs how long it ran before measuring
     * @param jitMs time that the JIT compiler spent while it was measuring
     * @param heapBytes as the fork itself saw it, like {@code collector}; null in older runs
     */
    public record Fork(
            String tag,
            long samples,
            Percentiles percentilesNs,
            long maxNs,
            long warmUpMs,
            long jitMs,
            @Nullable Long heapBytes,
            @Nullable String collector) {}
}
