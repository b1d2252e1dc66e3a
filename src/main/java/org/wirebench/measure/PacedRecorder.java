package org.wirebench.measure;

import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;

/**
 * At a fixed rate: a message's time counts from when it was due. The schedule follows from the window's start alone, so
 * no stall moves it, whether it comes during work or while waiting.
 */
public final class PacedRecorder extends Recorder {
    // Unpaced, each window still waits once. Code that has never waited is thrown away when it first does.
    private static final long UNPACED_LEAD_NS = 2_000;
    // Between two reads of the clock, while waiting.
    private static final long IDLE_STALL_NS = 1_000;

    private final Histogram service = newHistogram();
    private final HistogramPacker packer = new HistogramPacker(service);
    private double intervalNs;
    private long leadNs = UNPACED_LEAD_NS;
    private final Arrivals arrivals;
    private long originNs;
    private double gaps;
    private long begunNs;

    /** It starts unpaced, for warming up. */
    public PacedRecorder(LongSupplier clock, LateLog late, WitnessLog witnesses, Arrivals arrivals) {
        super(clock, late, witnesses);
        this.arrivals = arrivals;
    }

    /** Sets the rate of the windows that follow. */
    public void pace(long messagesPerSecond) {
        intervalNs = 1e9 / (double) messagesPerSecond;
        leadNs = 0;
    }

    /**
     * Sends the messages that were already due when the last one ended. A window that just stopped would drop the queue
     * behind a stall, which is the worst part of it. Only a codec that cannot keep up uses all of {@code graceNs}.
     */
    public void drain(long graceNs, Runnable sendOne) {
        long cutOffNs = lastNs;
        long deadlineNs = clock.getAsLong() + graceNs;
        while (dueNs() - cutOffNs <= 0 && lastNs - deadlineNs < 0) {
            sendOne.run();
        }
    }

    @Override
    void beginWindow(long nowNs) {
        originNs = nowNs + leadNs;
        gaps = arrivals.gapBefore(calls);
    }

    @Override
    void beginOperation() {
        long dueNs = dueNs();
        long now = lastNs;
        do {
            long previous = now;
            now = clock.getAsLong(); // No sleep, which wakes late, and no spin hint, on which a hypervisor may yield.
            if (now - previous >= IDLE_STALL_NS) {
                now = witnesses.note(calls, now, now - previous, true);
            }
        } while (now - dueNs < 0);
        begunNs = now;
    }

    @Override
    long endOperation(long nowNs) {
        long serviceNs = nowNs - begunNs;
        service.recordValue(Math.min(serviceNs, LONGEST_NS));
        record(nowNs, nowNs - dueNs());
        gaps += arrivals.gapBefore(calls + 1);
        return serviceNs < witnesses.fromNs ? nowNs : witnesses.note(calls, nowNs, serviceNs, false);
    }

    @Override
    Histogram service(Histogram latencies) {
        return service;
    }

    @Override
    long scheduledNs(long windowStartNs) {
        return Math.min(dueNs(), lastNs) - windowStartNs;
    }

    @Override
    String harvestService() {
        String packed = packer.pack();
        service.reset();
        return packed;
    }

    private long dueNs() {
        return originNs + (long) (gaps * intervalNs);
    }
}
