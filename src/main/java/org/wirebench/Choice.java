package org.wirebench;

import java.util.Locale;

/** A constant that users name: on the command line, and in files. */
public interface Choice {
    String name();

    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
