package org.wirebench.measure;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.CompilerControl;

/** The messages of a window that were well over its usual time, each as a {@link LateMessage}. It lives outside the heap. */
public final class WitnessLog {
    /** Less than this over the usual time is too short for the thread to have left the CPU. */
    private static final long ASK_KERNEL_NS = 4_000;
    /** Asking the kernel is not timed, unless it takes so long that the thread must have stalled in it. */
    private static final long STALL_WHILE_ASKING_NS = 200_000;

    /** Messages this long may all have lost the CPU, so their median is no guide, and each is examined. */
    private static final long ALL_EXAMINED_FROM_NS = 1_000_000;

    private static final long LEAST_EXAMINED = 2_000;
    private static final double MOST_EXAMINED = 0.01;
    private static final int FIELDS = 7;
    private static final int MOST_ENTRIES = 400_000;

    private final LongSupplier clock;
    private final LongBuffer entries;
    private @Nullable KernelWitness kernel;
    private long askFromNs = ASK_KERNEL_NS;
    /** A message that takes this long is noted. */
    long fromNs = LateLog.LATE_NS;

    public WitnessLog(LongSupplier clock, int capacity) {
        this.clock = clock;
        entries = ByteBuffer.allocateDirect(capacity * FIELDS * Long.BYTES)
                .order(ByteOrder.nativeOrder())
                .asLongBuffer();
    }

    /** Within what the JVM allows off the heap. What it has no room for goes unexamined, and so stays the codec's. */
    public static WitnessLog forThread(LongSupplier clock, int threads) {
        return new WitnessLog(clock, (int)
                Math.min(MOST_ENTRIES, Runtime.getRuntime().maxMemory() / 4 / threads / FIELDS / Long.BYTES));
    }

    /** The witness must be the calling thread's. */
    public void askFromNowOn(@Nullable KernelWitness witness) {
        kernel = witness;
    }

    /** From what time a message of this window counts as late. Of a long window, only the slowest 1% are examined. */
    static long threshold(Histogram service) {
        long medianNs = service.getValueAtPercentile(50);
        if (medianNs >= ALL_EXAMINED_FROM_NS) {
            return 0;
        }
        double examined = Math.max(MOST_EXAMINED, (double) LEAST_EXAMINED / (double) service.getTotalCount());
        return Math.max(
                medianNs + medianNs / 4 + Math.min(3 * medianNs / 4, 1_000) + 100,
                service.getValueAtPercentile(Math.max(0, 100 * (1 - examined))) + 1);
    }

    /** Takes the window just closed as the guide to the next, which may run a little faster. */
    void expect(Histogram service) {
        fromNs = threshold(service) * 9 / 10;
        askFromNs = fromNs == 0 ? 0 : service.getValueAtPercentile(50) + ASK_KERNEL_NS;
    }

    void beginWindow() {
        entries.clear();
        if (kernel != null) {
            kernel.restart(clock.getAsLong());
        }
    }

    /** Returns the time from which the next operation counts. Compiled apart, so that a rare branch here never discards the codec's code. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    long note(long number, long endNs, long latencyNs, boolean idle) {
        KernelWitness asked = latencyNs >= (idle ? ASK_KERNEL_NS : askFromNs) ? kernel : null;
        if (asked != null) {
            asked.ask(endNs);
        }
        if (entries.hasRemaining()) {
            long offCpuNs = asked == null ? 0 : Math.min(asked.offCpuNs, latencyNs);
            entries.put(number)
                    .put(endNs)
                    .put(latencyNs)
                    .put(offCpuNs)
                    .put(asked == null ? 0 : Math.min(asked.runQueueNs, offCpuNs))
                    .put(asked == null ? 0 : asked.blocks)
                    .put(idle ? 1 : 0);
        }
        long nowNs = asked == null ? endNs : clock.getAsLong();
        return nowNs - endNs < STALL_WHILE_ASKING_NS ? nowNs : endNs;
    }

    /** Adds the window's entries to a file, but for messages under its own threshold. */
    public void appendTo(Path file, Window window) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(
                Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)))) {
            for (int at = 0; at < entries.position(); at += FIELDS) {
                boolean keep =
                        entries.get(at + 2) >= window.sequence().lateFromNs() || entries.get(at + FIELDS - 1) != 0;
                for (int field = 0; keep && field < FIELDS; field++) {
                    out.writeLong(entries.get(at + field));
                }
            }
        }
        entries.clear();
    }

    public static List<LateMessage> read(Path file, int thread) throws IOException {
        List<LateMessage> all = new ArrayList<>();
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            for (long left = Files.size(file) / FIELDS / Long.BYTES; left > 0; left--) {
                all.add(new LateMessage(
                        thread,
                        in.readLong(),
                        in.readLong(),
                        in.readLong(),
                        in.readLong(),
                        in.readLong(),
                        in.readLong(),
                        in.readLong()));
            }
        }
        return all;
    }
}
