package org.wirebench.measure;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** What Linux says of the calling thread since it was last asked: how long it was off the CPU, and why. Asking allocates nothing. */
public final class KernelWitness implements Closeable {
    // The files take about 10 us to read, and no switch of threads is quicker than this.
    private static final long SWITCH_NS = 10_000;
    private static final long PROOF_NS = 300_000;
    private static final int PROOF_TRIES = 20;
    private static final byte[] BLOCKS = "\nvoluntary_ctxt_switches:\t".getBytes(US_ASCII);
    private static final byte[] RUN_QUEUE = {' '};
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final RandomAccessFile status;
    private final @Nullable RandomAccessFile scheduling;
    private final byte[] text = new byte[8192];
    private long askedNs;
    private long cpuNs;
    private long blocksSoFar;
    private long runQueueSoFarNs;
    long offCpuNs;
    long runQueueNs;
    long blocks;

    private KernelWitness() throws IOException {
        status = new RandomAccessFile("/proc/thread-self/status", "r");
        File times = new File("/proc/thread-self/schedstat");
        scheduling = times.canRead() ? new RandomAccessFile(times, "r") : null;
    }

    /** Null where the kernel does not tell, or fails to tell a spin from a sleep, as some sandboxes do. */
    public static @Nullable KernelWitness forThisThread() throws IOException {
        if (!new File("/proc/thread-self/status").canRead() || !THREADS.isThreadCpuTimeEnabled()) {
            return null;
        }
        KernelWitness witness = new KernelWitness();
        for (int i = 0; i < PROOF_TRIES; i++) {
            if (witness.seesASpinAndASleep()) {
                return witness;
            }
        }
        witness.close();
        return null;
    }

    /** Sets the three figures to those since the last call. */
    void ask(long nowNs) {
        long cpu = THREADS.getCurrentThreadCpuTime();
        offCpuNs = Math.max(0, (nowNs - askedNs) - (cpu - cpuNs));
        askedNs = nowNs;
        cpuNs = cpu;
        runQueueNs = 0;
        blocks = 0;
        if (offCpuNs >= SWITCH_NS) {
            readFiles();
        }
    }

    /** Starts afresh, whatever has happened since the last call. */
    void restart(long nowNs) {
        askedNs = nowNs;
        cpuNs = THREADS.getCurrentThreadCpuTime();
        readFiles();
    }

    @Override
    public void close() throws IOException {
        status.close();
        if (scheduling != null) {
            scheduling.close();
        }
    }

    private void readFiles() {
        try {
            if (scheduling != null) {
                long total = numberAfter(scheduling, RUN_QUEUE);
                runQueueNs = total - runQueueSoFarNs;
                runQueueSoFarNs = total;
            }
            long total = numberAfter(status, BLOCKS);
            blocks = total - blocksSoFar;
            blocksSoFar = total;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private long numberAfter(RandomAccessFile file, byte[] label) throws IOException {
        file.seek(0);
        int length = file.read(text);
        int at = label.length;
        while (at < length
                && (text[at - label.length] != label[0]
                        || !Arrays.equals(text, at - label.length, at, label, 0, label.length))) {
            at++;
        }
        long number = 0;
        while (at < length && text[at] >= '0' && text[at] <= '9') {
            number = 10 * number + text[at++] - '0';
        }
        return number;
    }

    private boolean seesASpinAndASleep() {
        long startNs = System.nanoTime();
        restart(startNs);
        long nowNs = startNs;
        while (nowNs - startNs < PROOF_NS) {
            nowNs = System.nanoTime();
        }
        ask(nowNs);
        boolean spin = offCpuNs < PROOF_NS / 4;
        LockSupport.parkNanos(PROOF_NS);
        ask(System.nanoTime());
        return spin && blocks > 0 && offCpuNs > PROOF_NS / 2;
    }
}
