package org.wirebench.measure;

/**
 * One slow message, with what the kernel saw of it. A fork record stores these by column, so more can be said of each
 * without a new version. What the kernel did not tell is 0.
 *
 * @param number how many operations its thread had run before it, timed or not
 * @param latencyNs from when work on it began
 * @param offCpuNs how much of that the thread was not running
 * @param runQueueNs how much of that it was ready to run, and waiting for a CPU
 * @param blocks how often it left the CPU by itself
 * @param idle 1 if this is no message, but a stall while waiting for the one of that number to fall due
 */
public record LateMessage(
        long thread, long number, long endNs, long latencyNs, long offCpuNs, long runQueueNs, long blocks, long idle) {
    public long startNs() {
        return endNs - latencyNs;
    }

    public boolean isIdle() {
        return idle != 0;
    }
}
