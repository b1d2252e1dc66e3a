package org.wirebench.plan;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The options that only some operations and transports use.
 *
 * @param field what {@code read-one} reads; null for the message's usual field
 * @param fileFolder where {@code --via file} writes
 */
public record OperationSettings(@Nullable String field, boolean fsync, Path fileFolder) {
    public static final OperationSettings USUAL =
            new OperationSettings(null, false, Path.of(System.getProperty("java.io.tmpdir")));
}
