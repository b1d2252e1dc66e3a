package org.wirebench.protocol.golden;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** Files that belong to a golden file and lie beside it, such as {@code placesAnOrder+bytes.yaml}. No test's name has a plus. */
enum Companions {
    BYTES,
    VARIATIONS;

    Path of(Path owner) {
        return owner.resolveSibling(owner.getFileName().toString().replaceFirst("(?=\\.[^.]*$)", suffix()));
    }

    boolean is(Path file) {
        return file.getFileName().toString().matches("(?s).*" + Pattern.quote(suffix()) + "\\.[^.]*");
    }

    /** The file itself, if it is no companion. */
    static Path ownerOf(Path file) {
        return Arrays.stream(values())
                .filter(kind -> kind.is(file))
                .findFirst()
                .map(kind -> file.resolveSibling(file.getFileName().toString().replace(kind.suffix() + ".", ".")))
                .orElse(file);
    }

    private String suffix() {
        return "+" + name().toLowerCase(Locale.ROOT);
    }
}
