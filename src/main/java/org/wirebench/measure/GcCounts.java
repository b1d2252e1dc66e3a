package org.wirebench.measure;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * What the collectors' MXBeans have counted. They give no times fine enough to match messages with, but they are a
 * second source beside the pause log.
 *
 * @param collections whole collections, however many pauses each had
 */
public record GcCounts(long collections, long pauses, long pauseMs) {
    public static final GcCounts NONE = new GcCounts(0, 0, 0);

    private static final List<GarbageCollectorMXBean> BEANS = ManagementFactory.getGarbageCollectorMXBeans();

    public static GcCounts now() {
        GcCounts sum = NONE;
        for (GarbageCollectorMXBean bean : BEANS) {
            // A concurrent collector has one bean for its cycles and another for the pauses in them.
            boolean onlyCycles = bean.getName().endsWith("Cycles");
            boolean onlyPauses =
                    bean.getName().endsWith("Pauses") || bean.getName().equals("G1 Concurrent GC");
            long count = bean.getCollectionCount();
            sum = sum.plus(new GcCounts(
                    onlyPauses ? 0 : count, onlyCycles ? 0 : count, onlyCycles ? 0 : bean.getCollectionTime()));
        }
        return sum;
    }

    public GcCounts plus(GcCounts other) {
        return new GcCounts(collections + other.collections, pauses + other.pauses, pauseMs + other.pauseMs);
    }

    public GcCounts since(GcCounts earlier) {
        return new GcCounts(collections - earlier.collections, pauses - earlier.pauses, pauseMs - earlier.pauseMs);
    }
}
