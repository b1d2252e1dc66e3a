package org.wirebench.analysis;

import org.jspecify.annotations.Nullable;

/** Whether a variant and the first read each other's bytes. Each part is what went wrong, or null if every message came through. */
public record Compatibility(
        @Nullable String readingFirst, @Nullable String beingReadByFirst) {
    public static final Compatibility WHOLE = new Compatibility(null, null);
}
