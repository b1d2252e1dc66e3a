package org.wirebench.measure;

import java.util.Arrays;
import java.util.List;
import org.HdrHistogram.Histogram;

/**
 * Matches late messages with the JVM's pauses by time.
 *
 * <p>Messages that follow each other with no idle time form a queue. A message is put down to the pauses in its queue
 * when they make up at least half of the time that the queue has lost. So a collection that happens to fall in the
 * backlog of a much longer stall does not take the blame for it.
 */
public final class PauseMatcher {
    // A thread stops before a logged pause starts and wakes after it ends.
    private static final long EDGES_NS = 200_000;

    private final List<Pause> pauses;
    private final long usualServiceNs;
    private final long[] delayed;
    private final Histogram byGc = Recorder.newHistogram();
    private final Histogram bySafepoint = Recorder.newHistogram();

    /** {@code pauses} are in order of time; {@code usualServiceNs} is the work in a message, which is not lost time. */
    public PauseMatcher(List<Pause> pauses, long usualServiceNs) {
        this.pauses = List.copyOf(pauses);
        this.usualServiceNs = usualServiceNs;
        delayed = new long[pauses.size()];
    }

    /** Takes the late messages of one thread, in order. */
    public LateLog.Listener newThread() {
        return new Queue();
    }

    private final class Queue implements LateLog.Listener {
        private long startNs;
        private long lastEndNs = Long.MIN_VALUE;
        private long messages;
        private int firstPause;

        @Override
        public void late(long endNs, long latencyNs) {
            if (endNs - latencyNs >= lastEndNs) {
                startNs = endNs - latencyNs;
                messages = 0;
            }
            messages++;
            lastEndNs = endNs;
            while (firstPause < pauses.size() && pauses.get(firstPause).endNs() <= startNs) {
                firstPause++;
            }
            long pausedNs = 0;
            long longestNs = 0;
            int longest = -1;
            for (int i = firstPause; i < pauses.size() && pauses.get(i).startNs() < endNs; i++) {
                long overlapNs = Math.min(endNs, pauses.get(i).endNs())
                        - Math.max(startNs, pauses.get(i).startNs());
                pausedNs += overlapNs;
                if (overlapNs > longestNs) {
                    longestNs = overlapNs;
                    longest = i;
                }
            }
            long otherNs = endNs - startNs - pausedNs - messages * usualServiceNs;
            if (longest >= 0 && pausedNs + EDGES_NS >= otherNs) {
                delayed[longest]++;
                (pauses.get(longest).isGc() ? byGc : bySafepoint).recordValue(Math.min(latencyNs, Recorder.LONGEST_NS));
            }
        }
    }

    /** The outcome so far, small enough to keep. */
    public PauseBlame blame() {

        return new PauseBlame(
                Arrays.stream(delayed).boxed().toList(),
                new HistogramPacker(byGc).pack(),
                new HistogramPacker(bySafepoint).pack());
    }
}
