package org.wirebench.analysis;

import org.wirebench.measure.LateMessage;

/** A late message while the witnesses are heard. Until one speaks for the codec, its own time is what it takes elsewhere. */
final class Suspect {
    final LateMessage message;
    final OwnWindow window;
    final int series;
    /** What is left to judge, once the kernel has accounted for the time off the CPU. */
    long openNs;

    long ownNs;
    boolean decided;
    /** Whether it lies in a pause that the codec brought about. */
    boolean paused;

    /** {@code series} tells one fork's thread from the others. */
    Suspect(LateMessage message, OwnWindow window, int series) {
        this.message = message;
        this.window = window;
        this.series = series;
        openNs = message.latencyNs();
        ownNs = Math.min(window.usualNs, openNs);
    }

    long excessNs() {
        return openNs - ownNs;
    }

    /** The kernel, or the JVM, has accounted for all but this much. */
    void leaveOpen(long ns) {
        openNs = Math.max(0, ns);
        ownNs = Math.min(ownNs, openNs);
    }

    /** A witness says that at least this much is the codec's. */
    void atLeast(long ns) {
        ownNs = Math.max(ownNs, Math.min(ns, message.latencyNs()));
    }

    void keep(long ns) {
        atLeast(ns);
        decided = true;
    }

    boolean isSetAside() {
        return ownNs < message.latencyNs();
    }
}
