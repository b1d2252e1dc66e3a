package org.wirebench.plan;

import org.jspecify.annotations.Nullable;

/**
 * What one row of a codec runs on.
 *
 * @param name null for a codec that runs only as usual
 * @param version of its library; null for the one on the class path
 * @param baseline whether {@code --baseline} stands in for {@code --classpath}
 */
public record Variant(
        @Nullable String name,
        @Nullable String version,
        boolean baseline,
        @Nullable Jdk jdk) {
    public static final Variant USUAL = new Variant(null, null, false, null);

    /** {@code name} is short and unlike that of any other in the run, and {@code description} is the JVM's own. */
    public record Jdk(String name, String executable, String description) {}
}
