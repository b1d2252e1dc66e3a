package org.wirebench.result;

import org.jspecify.annotations.Nullable;

/**
 * A row's sizes, besides the bytes of its sample. Each is null where it is not known.
 *
 * @param meanBytes the encoded size over the whole pool, like {@code maxBytes}
 * @param zlibBytes the sample's bytes after zlib
 * @param retainedBytes the heap that one decoded sample keeps alive
 * @param generatedCodeBytes the class files made for this codec and message; null for a hand-written adapter
 * @param sampleHex the start of the sample's bytes
 */
public record Footprint(
        @Nullable Double meanBytes,
        @Nullable Integer maxBytes,
        @Nullable Long zlibBytes,
        @Nullable Long retainedBytes,
        @Nullable Long generatedCodeBytes,
        @Nullable String sampleHex) {
    public static final Footprint UNKNOWN = new Footprint(null, null, null, null, null, null);
}
