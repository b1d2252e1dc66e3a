package org.wirebench.measure;

/**
 * What a fork knows that helps to read its late messages.
 *
 * @param poolSize after how many operations the inputs repeat
 * @param kernel whether the kernel told of each thread
 * @param otherThreadsCpuNs what the rest of the JVM used beside the measuring threads
 * @param cpus how many the JVM could use
 */
public record Witnesses(int poolSize, boolean kernel, long otherThreadsCpuNs, int cpus) {
    public static final Witnesses NONE = new Witnesses(1, false, 0, 1);
}
