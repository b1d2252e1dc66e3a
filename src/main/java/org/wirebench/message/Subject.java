package org.wirebench.message;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the rows of a {@link UserPayload} start and end at. */
public sealed interface Subject {
    /**
     * Classes that are generated from the shape.
     *
     * @param types for each kind, the name of the Java class at each path that holds a time, date, UUID or decimal
     */
    record StandIn(List<Map<String, String>> types) implements Subject {
        public boolean isTyped() {
            return types.stream().anyMatch(kind -> !kind.isEmpty());
        }
    }

    /** Maps and lists, for messages that no shape holds. {@code conflict} says why none does. */
    record Trees(String conflict) implements Subject {}

    /**
     * Instances of the user's own classes.
     *
     * @param root the class that every message is declared as
     * @param method gives the instances, as {@code CLASS#METHOD}; without it they are built from the payload's values
     * @param mapper gives a library's configured instance, as {@code CLASS#MEMBER}
     * @param kinds the messages' own classes
     * @param classes of everything that the messages hold
     * @param captured what the format of the user's schema carries instead
     */
    record Instances(
            String root,
            @Nullable String method,
            @Nullable String mapper,
            List<String> kinds,
            List<String> classes,
            @Nullable UserPayload captured)
            implements Subject {}

    /**
     * Generated classes, which one codec carries in the layout of the user's own schema.
     *
     * @param schema in whatever form that codec's generator takes it
     * @param bytes each message as it was captured
     */
    record Capture(String codec, String schema, List<byte[]> bytes) implements Subject {}
}
