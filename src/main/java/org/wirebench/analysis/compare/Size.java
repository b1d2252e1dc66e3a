package org.wirebench.analysis.compare;

import org.jspecify.annotations.Nullable;
import org.wirebench.result.Row;

/** The encoded sizes that a comparison looks at. */
public enum Size {
    SAMPLE,
    MEAN,
    LARGEST;

    public @Nullable Number of(Row row) {
        return switch (this) {
            case SAMPLE -> row.bytes();
            case MEAN -> row.footprint().meanBytes();
            case LARGEST -> row.footprint().maxBytes();
        };
    }
}
