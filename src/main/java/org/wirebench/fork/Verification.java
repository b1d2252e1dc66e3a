package org.wirebench.fork;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a fork learnt of its row besides times.
 *
 * @param bytes the encoded size of the sample
 * @param meanBytes over the pool, like {@code maxBytes}
 * @param libraryVersion the one that the fork loaded; null without a codec
 * @param loss how the codec changes a value, if it does
 * @param notes what a reader must know of how the operation was done, a sentence each
 * @param zlibBytes the sample's bytes after zlib; null, like those after it, where the fork was not asked to weigh
 */
public record Verification(
        int bytes,
        double meanBytes,
        int maxBytes,
        @Nullable String libraryVersion,
        @Nullable String loss,
        List<String> notes,
        @Nullable Long zlibBytes,
        @Nullable Long retainedBytes,
        @Nullable String sampleHex) {
    /** For a load that has no codec in it. */
    public static Verification withoutCodec(List<String> notes) {
        return new Verification(0, 0, 0, null, null, notes, null, null, null);
    }
}
