package org.wirebench.measure;

import java.util.List;
import java.util.function.Function;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of timed operations: one thread in one JMH iteration, or in all its turns of a contest.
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

    /** One thread's turns as one window. Each alone is too short to show a tail, and a run would have thousands. */
    public static Window join(List<Window> turns) {
        Window first = turns.get(0);
        Window last = turns.get(turns.size() - 1);
        Histogram all = merge(turns, Window::histogram);
        long numbers = last.sequence.firstNumber + last.histogram().getTotalCount() - first.sequence.firstNumber;
        return new Window(
                first.startNs,
                last.endNs,
                first.startEpochMs,
                turns.stream().mapToLong(Window::allocatedBytes).sum(),
                new HistogramPacker(all).pack(),
                null,
                new Sequence(
                        first.sequence.thread,
                        first.sequence.firstNumber,
                        turns.stream()
                                .mapToLong(turn -> turn.sequence.lateFromNs)
                                .sorted()
                                .toArray()[turns.size() / 2],
                        0,
                        last.endNs
                                - first.startNs
                                - turns.stream().mapToLong(Window::lengthNs).sum(),
                        numbers - all.getTotalCount()));
    }

    /** The latencies: at a fixed rate, from when each message was due. */
    public Histogram histogram() {
        return HistogramPacker.unpack(packedHistogram);
    }

    /** The times from when work on each message began. */
    public Histogram service() {
        return packedService == null ? histogram() : HistogramPacker.unpack(packedService);
    }

    /** Without the time between turns. */
    public long lengthNs() {
        return endNs - startNs - sequence.parkedNs();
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
     * @param parkedNs the time between its turns
     * @param untimed how many operations ran between its turns
     */
    public record Sequence(
            int thread, long firstNumber, long lateFromNs, long scheduledNs, long parkedNs, long untimed) {}
}
