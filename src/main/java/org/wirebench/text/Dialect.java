package org.wirebench.text;

import java.nio.file.Path;
import java.util.regex.Pattern;

/** What is known of a text before it is read. */
public enum Dialect {
    /** YAML, or JSON. */
    ANY,
    /** What would be YAML and is not JSON is refused. */
    JSON,
    /** The body of a Chronicle document, in which hex is the 64 bits of a signed long. */
    WIRE;

    private static final Pattern JSON_NAME = Pattern.compile("(?is).*\\.(json[lc]?|ndjson)");

    /** What a file's name promises. */
    public static Dialect of(Path file) {
        return JSON_NAME.matcher(file.toString()).matches() ? JSON : ANY;
    }
}
