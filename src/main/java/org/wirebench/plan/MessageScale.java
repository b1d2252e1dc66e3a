package org.wirebench.plan;

import java.time.Duration;
import java.util.Optional;
import org.wirebench.message.Payload;

/** How the heap and the length of a run follow from the size of its message. */
record MessageScale(long messageBytes) {
    private static final long GIB = 1L << 30;
    // The message as values and as objects, in two codecs' growing buffers, and decoded twice, with room to collect.
    private static final int COPIES_ON_HEAP = 16;
    private static final int COPIES_OFF_HEAP = 6;
    private static final long FULL_SAMPLES_UP_TO_BYTES = 2_500;
    private static final long SLOWEST_NS_PER_BYTE = 200;
    private static final Duration SLOWEST_OPERATION = Duration.ofSeconds(25);
    private static final long USUAL_NS_PER_BYTE = 6;

    /** Whether one operation may outlast an ordinary iteration. */
    boolean isLarge() {
        return messageBytes > Payload.LARGE_BYTES;
    }

    /** Empty where the default will do. */
    Optional<String> heap() {
        return isLarge() ? Optional.of(2 + COPIES_ON_HEAP * messageBytes / GIB + "g") : Optional.empty();
    }

    long offHeapBytes() {
        return COPIES_OFF_HEAP * messageBytes;
    }

    /** A message ten times the size gets a tenth of the samples, and so one percentile fewer, down to the median. */
    long samples(long usual) {
        long samples = usual;
        for (long bytes = FULL_SAMPLES_UP_TO_BYTES; bytes < messageBytes; bytes *= 10) {
            samples /= 10;
        }
        return Math.max(samples, Math.min(usual, Percentile.P50.samplesNeeded()));
    }

    /** Beyond this, an operation is not worth waiting for. */
    Duration slowestOperation() {
        return Duration.ofNanos(Math.min(messageBytes * SLOWEST_NS_PER_BYTE, SLOWEST_OPERATION.toNanos()));
    }

    Duration usualOperation() {
        return Duration.ofNanos(messageBytes * USUAL_NS_PER_BYTE);
    }
}
