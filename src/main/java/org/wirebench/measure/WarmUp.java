package org.wirebench.measure;

import java.util.concurrent.TimeUnit;

/** Decides, slice by slice, when the JIT compiler has gone quiet and the young generation has stopped growing. */
public final class WarmUp {
    public static final long SLICE_NS = TimeUnit.MILLISECONDS.toNanos(100);

    // The JVM reports a compilation only when it ends, and a large one takes several slices.
    private static final int QUIET_SLICES = 5;
    private static final long QUIET_JIT_MS = 2;
    // On a busy machine one takes longer still, and shows only as CPU time. That moves in steps of 10 ms.
    private static final long QUIET_CPU_NS = TimeUnit.MILLISECONDS.toNanos(40);
    private static final int STEADY_COLLECTIONS = 2;

    private JvmActivity previous;
    private JvmActivity lastResize;
    private int quietSlices;
    private long cpuWhileQuietNs;

    public WarmUp(JvmActivity start) {
        previous = start;
        lastResize = start;
    }

    /** Takes the reading after a slice, and whether the operation allocated during it. */
    public boolean hasSettled(JvmActivity now, boolean allocates) {
        if (now.collections() == previous.collections()) {
            cpuWhileQuietNs += now.otherThreadsCpuNs() - previous.otherThreadsCpuNs();
        }
        quietSlices++;
        if (now.jitMs() - previous.jitMs() > QUIET_JIT_MS
                || (quietSlices <= QUIET_SLICES && cpuWhileQuietNs > QUIET_CPU_NS)) {
            quietSlices = 0;
            cpuWhileQuietNs = 0;
        }
        if (!now.hasSameEdenAs(lastResize)) {
            lastResize = now;
        }
        previous = now;
        boolean edenSteady = !allocates || now.collections() - lastResize.collections() >= STEADY_COLLECTIONS;
        return quietSlices >= QUIET_SLICES && edenSteady;
    }
}
