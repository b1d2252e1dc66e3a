package org.wirebench.result;

import java.util.List;

/**
 * Why the messages beyond p99.9 were late. The three counts add up to all of them.
 *
 * @param beyondNs the row's p99.9
 * @param gc held up by a GC pause, or queued behind one
 * @param safepoint the same for the JVM's other safepoints
 * @param neither the machine or the codec itself; read it against the control
 * @param worstPauses the longest pauses of either kind, longest first
 */
public record Causes(long beyondNs, long gc, long safepoint, long neither, List<WorstPause> worstPauses) {
    public long total() {
        return gc + safepoint + neither;
    }

    /**
     * One pause.
     *
     * @param at when it began, as an ISO 8601 instant
     * @param cause HotSpot's name for the safepoint
     * @param delayed the messages that it held up, beyond p99.9 or not
     */
    public record WorstPause(String fork, String at, long lengthNs, String cause, boolean gc, long delayed) {}
}
