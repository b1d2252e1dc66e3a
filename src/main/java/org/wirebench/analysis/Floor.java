package org.wirebench.analysis;

import org.HdrHistogram.Histogram;
import org.wirebench.plan.Percentile;

/**
 * The latency that the machine's noise alone would give an operation. A longer operation is open to interrupts for
 * longer, so the control's percentiles cannot be used as they are; its stalls per second can.
 */
public final class Floor {
    // A codec meets a little more noise than the control does: an interrupt also leaves its caches cold.
    private static final double MARGIN = 1.25;
    // Nearer to saturation than this, a long queue is the codec's doing.
    private static final double LEAST_IDLE_SHARE = 0.5;

    private final Histogram control;
    private final long measuredNs;

    /** Takes the control's histogram and the time in which it was recorded. */
    public Floor(Histogram control, long measuredNs) {
        this.control = control;
        this.measuredNs = measuredNs;
    }

    /**
     * If stalls above some length come at a rate r, an operation of length m escapes them with probability
     * exp(-r m). This finds the length for which that is the percentile, and adds it to m.
     */
    public long at(Percentile percentile, long medianNs) {
        long controlMedian = Percentile.P50.rawValueIn(control);
        if (percentile == Percentile.P50) {
            return controlMedian; // The floor of a median is the loop and its clock.
        }
        double stallsPerOperation = -Math.log1p(-percentile.tail());
        double stallsInControl = stallsPerOperation * (double) measuredNs / (double) Math.max(1, medianNs);
        double rank = 100 * Math.max(0, 1 - stallsInControl / (double) control.getTotalCount());
        return medianNs + Math.max(0, control.getValueAtPercentile(rank) - controlMedian);
    }

    /**
     * The same at a fixed rate. There a stall delays whatever falls due during it, however short the operation, so the
     * control's percentile holds. The queue behind it only takes longer to clear, by the share of time that is work.
     */
    public long pacedAt(Percentile percentile, long serviceMedianNs, long rate) {
        long controlMedian = Percentile.P50.rawValueIn(control);
        if (percentile == Percentile.P50) {
            return controlMedian;
        }
        double idleShare = Math.max(LEAST_IDLE_SHARE, 1 - (double) serviceMedianNs * (double) rate / 1e9);
        return serviceMedianNs + (long) ((double) (percentile.rawValueIn(control) - controlMedian) / idleShare);
    }

    /** Whether a figure is too near its floor to say anything about the codec. */
    public static boolean explains(long floorNs, long figureNs) {
        return figureNs <= floorNs * MARGIN;
    }
}
