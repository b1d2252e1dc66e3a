package org.wirebench.measure;

import java.util.Arrays;
import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * Back to back: one clock read ends an operation and starts the next, so no stall can fall between two of them.
 *
 * <p>The time to record a sample is therefore part of the next one. So an operation that is not late only adds one to
 * the count for its nanosecond, and the histogram gets those counts when the window has closed.
 */
public final class ChainRecorder extends Recorder {
    private static final int SLOTS = Integer.highestOneBit((int) LateLog.LATE_NS) * 2;
    private static final long[] REHEARSED_LIMITS_NS = {0, Long.MAX_VALUE, LateLog.LATE_NS};

    private final long[] counts = new long[SLOTS];
    private long countedBelowNs;
    private boolean rehearsing;

    public ChainRecorder(LongSupplier clock, LateLog late, WitnessLog witnesses) {
        super(clock, late, witnesses);
    }

    @Override
    public void rehearse(long round) {
        rehearsing = true;
        countedBelowNs = REHEARSED_LIMITS_NS[(int) (round % REHEARSED_LIMITS_NS.length)];
    }

    @Override
    void beginWindow(long nowNs) {
        countedBelowNs = rehearsing ? countedBelowNs : Math.min(LateLog.LATE_NS, witnesses.fromNs);
    }

    @Override
    void beginOperation() {}

    @Override
    long endOperation(long nowNs) {
        long latencyNs = nowNs - lastNs;
        if (latencyNs < countedBelowNs) {
            counts[(int) latencyNs & (SLOTS - 1)]++;
            return nowNs;
        }
        record(nowNs, latencyNs);
        return latencyNs < witnesses.fromNs ? nowNs : witnesses.note(calls, nowNs, latencyNs, false);
    }

    @Override
    void endWindow(Histogram latencies) {
        for (int ns = 0; ns < SLOTS; ns++) {
            if (counts[ns] > 0) {
                latencies.recordValueWithCount(ns, counts[ns]);
            }
        }
        Arrays.fill(counts, 0);
        rehearsing = false;
    }

    @Override
    @Nullable
    String harvestService() {
        return null;
    }
}
