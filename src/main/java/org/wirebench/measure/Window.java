package org.wirebench.measure;

import java.util.List;
import java.util.function.Function;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * One unbroken stretch of timed operations: one thread in one JMH iteration.
 *
 * @param startNs on the fork's {@code System.nanoTime()} axis, like {@code endNs}
 * @param packedService the service times at a fixed rate; null back to back, where they are the latencies
 */
public record Window(
        long startNs,
        long endNs,
        long startEpochMs,
        long allocatedBytes,
        String packedHistogram,
        @Nullable String packedService,
        Sequence sequence) {

    /** One of the windows' histograms, added up. */
    public static Histogram merge(List<Window> windows, Function<Window, Histogram> which) {
        Histogram merged = Recorder.newHistogram();
        windows.forEach(window -> merged.add(which.apply(window)));
        return merged;
    }

    /** The latencies: at a fixed rate, from when each message was due. */
    public Histogram histogram() {
        return HistogramPacker.unpack(packedHistogram);
    }

    /** The times from when work on each message began. */
    public Histogram service() {
        return packedService == null ? histogram() : HistogramPacker.unpack(packedService);
    }

    public long lengthNs() {
        return endNs - startNs;
    }

    /** The same stretch of time, with other latencies. */
    public Window with(Histogram latencies) {
        return new Window(
                startNs, endNs, startEpochMs, allocatedBytes, new HistogramPacker(latencies).pack(), null, sequence);
    }

    /**
     * Which messages a window holds.
     *
     * @param firstNumber how many operations the thread had run before them
     * @param lateFromNs those that took this long were noted with their witnesses
     * @param scheduledNs at a fixed rate, how much of the window's schedule was worked off
     */
    public record Sequence(int thread, long firstNumber, long lateFromNs, long scheduledNs) {}
}
