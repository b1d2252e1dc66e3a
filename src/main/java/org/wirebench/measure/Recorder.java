package org.wirebench.measure;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Times every operation of one thread. Nothing is allocated from {@link #before} to {@link #after}. */
public abstract sealed class Recorder permits ChainRecorder, PacedRecorder {
    static final long LONGEST_NS = TimeUnit.DAYS.toNanos(1);

    private static final int DIGITS = 3;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    final LongSupplier clock;
    /** When the last operation ended. */
    long lastNs;

    /** How many operations have ended, timed or not. */
    long calls;

    final WitnessLog witnesses;
    private final LateLog late;
    private long firstNumber;
    private final Histogram histogram = newHistogram();
    private final HistogramPacker packer = new HistogramPacker(histogram);
    private boolean running;
    private long startNs;
    private long allocatedAtStart;
    private long allocatedBytes;

    Recorder(LongSupplier clock, LateLog late, WitnessLog witnesses) {
        this.witnesses = witnesses;
        this.clock = clock;
        this.late = late;
    }

    public static Histogram newHistogram() {
        return new Histogram(LONGEST_NS, DIGITS);
    }

    /** All that the calling thread has allocated so far. */
    public static long allocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    /** Call before each operation. A window opens when {@code measuring} turns true and closes when it turns false. */
    public final void before(boolean measuring) {
        if (measuring != running) {
            toggle();
        }
        if (running) {
            beginOperation();
        }
    }

    /** Call after each operation. */
    public final void after() {
        if (running) {
            lastNs = endOperation(clock.getAsLong());
        }
        calls++;
    }

    /**
     * Call between the operations of a warm-up, with rising numbers. It sends them down each way of recording in turn,
     * because compiled code that has never taken one is thrown away when it first does. The window is then worthless.
     */
    public void rehearse(long round) {}

    /** Closes the window and hands over what it recorded. The next one starts empty. */
    public final Window harvest(int thread) {
        before(false);
        long startEpochMs = System.currentTimeMillis() - TimeUnit.NANOSECONDS.toMillis(clock.getAsLong() - startNs);
        endWindow(histogram);
        Histogram service = service(histogram);
        boolean empty = service.getTotalCount() == 0;
        long lateFromNs = empty ? 0 : Math.max(witnesses.fromNs, WitnessLog.threshold(service));
        if (!empty) {
            witnesses.expect(service);
        }
        Window window = new Window(
                startNs,
                lastNs,
                startEpochMs,
                allocatedBytes,
                packer.pack(),
                harvestService(),
                new Window.Sequence(thread, firstNumber, lateFromNs, scheduledNs(startNs), 0, 0));
        histogram.reset();
        allocatedBytes = 0;
        startNs = lastNs;
        return window;
    }

    abstract void beginWindow(long nowNs);

    abstract void beginOperation();

    /** Returns the time from which the next operation counts. */
    abstract long endOperation(long nowNs);

    /** The times from when work on each message began. */
    Histogram service(Histogram latencies) {
        return latencies;
    }

    long scheduledNs(long windowStartNs) {
        return 0;
    }

    /** Adds any latencies that did not go through {@link #record}. */
    void endWindow(Histogram latencies) {}

    final void record(long endNs, long latencyNs) {
        histogram.recordValue(Math.min(latencyNs, LONGEST_NS));
        late.offer(endNs, latencyNs);
    }

    abstract @Nullable String harvestService();

    private void toggle() {
        running = !running;
        if (running) {
            late.clear();
            witnesses.beginWindow();
            firstNumber = calls;
            allocatedAtStart = allocatedBytes();
            startNs = clock.getAsLong();
            lastNs = startNs;
            beginWindow(startNs);
        } else {
            allocatedBytes = allocatedBytes() - allocatedAtStart;
        }
    }
}
