package org.wirebench.selftest;

/**
 * How the stalls of one planned length fared.
 *
 * @param seen how many the harness saw
 * @param worstError the largest error among them all, seen or not; 1 for a stall that left no latency
 * @param sampled how many JMH's SampleTime saw
 */
record StallTally(long plannedNs, int injected, int seen, double worstError, int sampled) {
    private static final long MUST_SEE_NS = 1_000_000;

    /** A length that was never injected has proved nothing, so it does not pass. */
    boolean passes() {
        return plannedNs < MUST_SEE_NS || (injected > 0 && seen == injected);
    }
}
