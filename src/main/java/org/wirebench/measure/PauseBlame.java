package org.wirebench.measure;

import java.util.List;
import org.HdrHistogram.Histogram;

/**
 * Which messages a fork's pauses held up.
 *
 * @param delayed how many are put down to each pause, in the pauses' order
 */
public record PauseBlame(List<Long> delayed, String packedByGc, String packedBySafepoint) {
    /** The latencies of the messages that a GC pause held up. */
    public Histogram byGc() {
        return HistogramPacker.unpack(packedByGc);
    }

    /** The latencies of the messages that another safepoint held up. */
    public Histogram bySafepoint() {
        return HistogramPacker.unpack(packedBySafepoint);
    }
}
