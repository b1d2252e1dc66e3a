package org.wirebench.measure;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reading of the JVM's background work.
 *
 * @param jitMs time spent compiling so far
 * @param collections how many collections have run
 * @param edenBytes the space that the next young collection waits to see filled; 0 where the collector has none
 * @param otherThreadsCpuNs the CPU time so far of all but the thread that reads
 */
public record JvmActivity(long jitMs, long collections, long edenBytes, long otherThreadsCpuNs) {
    private static final double SAME_SIZE = 0.15;
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    private static final @Nullable CompilationMXBean JIT = ManagementFactory.getCompilationMXBean();

    private static final List<MemoryPoolMXBean> EDENS = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().contains("Eden"))
            .toList();

    public static JvmActivity now() {
        long collections = GcCounts.now().collections();
        long eden = 0;
        for (MemoryPoolMXBean pool : EDENS) {
            MemoryUsage usage = pool.getUsage();
            eden += usage == null ? 0 : usage.getCommitted();
        }
        return new JvmActivity(
                JIT == null ? 0 : JIT.getTotalCompilationTime(), collections, eden, jvmCpuNs() - threadCpuNs());
    }

    public static long jvmCpuNs() {
        return SYSTEM.getProcessCpuTime();
    }

    public static long threadCpuNs() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    public boolean hasSameEdenAs(JvmActivity other) {
        return Math.abs(edenBytes - other.edenBytes) <= SAME_SIZE * Math.max(edenBytes, other.edenBytes);
    }

    /** That of the thread in which JMH starts and ends iterations. */
    public static long mainThreadCpuNs() {
        Thread[] threads = new Thread[Thread.activeCount()];
        return Arrays.stream(threads, 0, Thread.enumerate(threads))
                .filter(thread -> thread.getName().equals("main"))
                .mapToLong(JvmActivity::cpuNs)
                .sum();
    }

    @SuppressWarnings("deprecation") // Its successor needs JDK 19.
    private static long cpuNs(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    }
}
