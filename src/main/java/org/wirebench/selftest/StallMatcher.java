package org.wirebench.selftest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;

/** Pairs stalls with what was recorded. No record serves two stalls. */
final class StallMatcher {
    private static final double TOLERANCE = 0.1;

    private final long intervalNs;
    private final NavigableMap<Long, Long> latencyByEnd = new TreeMap<>();
    private final Histogram reported;
    private final List<Long> samplesNs;

    /**
     * @param intervalNs between two messages; 0 back to back
     * @param reported the histogram that a run would report
     * @param samplesNs what JMH's SampleTime kept
     */
    StallMatcher(long intervalNs, Histogram reported, List<Long> samplesNs) {
        this.intervalNs = intervalNs;
        this.reported = reported.copy();
        this.samplesNs = new ArrayList<>(samplesNs);
    }

    /** Takes an entry of the late log. */
    void late(long endNs, long latencyNs) {
        latencyByEnd.put(endNs, latencyNs);
    }

    StallTally tally(long plannedNs, List<Stall> stalls) {
        List<Stall> injected =
                stalls.stream().filter(stall -> stall.plannedNs() == plannedNs).toList();
        int seen = 0;
        int sampled = 0;
        double worstError = 0;
        for (Stall stall : injected) {
            boolean queued = hasItsQueue(stall);
            long latencyNs = takeLatency(stall);
            worstError = Math.max(worstError, stall.errorOf(latencyNs));
            seen += queued && stall.errorOf(latencyNs) <= TOLERANCE ? 1 : 0;
            sampled += takeSample(stall) ? 1 : 0;
        }
        return new StallTally(plannedNs, injected.size(), seen, worstError, sampled);
    }

    /** The latency of the first message to end after the stall, if it overlaps it and is in the histogram; else 0. */
    private long takeLatency(Stall stall) {
        Map.Entry<Long, Long> first = latencyByEnd.ceilingEntry(stall.endNs());
        if (first == null || !beganBy(first, stall.endNs()) || reported.getCountAtValue(first.getValue()) == 0) {
            return 0;
        }
        latencyByEnd.remove(first.getKey());
        reported.recordValueWithCount(first.getValue(), -1);
        return first.getValue();
    }

    /** A schedule that slipped would show the stall once, and lose the messages that fell due during it. */
    private boolean hasItsQueue(Stall stall) {
        if (intervalNs == 0) {
            return true;
        }
        long queued = latencyByEnd.tailMap(stall.endNs()).entrySet().stream()
                .takeWhile(message -> beganBy(message, stall.endNs()))
                .count();
        return queued >= stall.lengthNs() / intervalNs - 1;
    }

    /** JMH keeps no times, so any sample of the right length will do. */
    private boolean takeSample(Stall stall) {
        return samplesNs.stream()
                .filter(sample -> stall.errorOf(sample) <= TOLERANCE)
                .min(Comparator.comparingDouble(stall::errorOf))
                .map(sample -> samplesNs.remove(sample))
                .orElse(false);
    }

    private static boolean beganBy(Map.Entry<Long, Long> message, long timeNs) {
        return message.getKey() - message.getValue() < timeNs;
    }
}
