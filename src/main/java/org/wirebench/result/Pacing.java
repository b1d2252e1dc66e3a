package org.wirebench.result;

/**
 * How a row fared at a fixed rate.
 *
 * @param reachedRate messages a second, for each thread
 * @param saturated it could not keep up, so its response times say only how long a window was
 */
public record Pacing(long reachedRate, boolean saturated) {
    private static final double KEEPS_UP = 0.98;

    public static Pacing of(long rate, double messages, long measuredNs) {
        double reached = 1e9 * messages / (double) Math.max(1, measuredNs);
        return new Pacing(Math.round(reached), reached < KEEPS_UP * (double) rate);
    }
}
