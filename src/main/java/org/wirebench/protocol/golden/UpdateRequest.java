package org.wirebench.protocol.golden;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Whether this run may rewrite golden files and snippets. It names no JUnit class, since snippets need none. */
public record UpdateRequest(boolean asked, boolean onCi) {
    public static final String PROPERTY = "golden.update";

    public static UpdateRequest of(@Nullable String property, Map<String, String> environment) {
        return new UpdateRequest(
                isOn(PROPERTY, property),
                !environment.getOrDefault("CI", "").strip().matches("(?i)false|0|"));
    }

    static boolean isOn(String name, @Nullable String property) {
        String update = property == null ? "" : property.strip();
        if (!update.matches("(?i)true|false|")) {
            throw new IllegalArgumentException(name + " is '" + update + "'. Use -D" + name + "=true or false");
        }
        return update.equalsIgnoreCase("true");
    }

    public boolean granted() {
        return asked && !onCi;
    }
}
