package org.wirebench.plan;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.wirebench.Choice;

/** What, besides its codec, tells one row from another. Files, titles and selectors all follow from this list. */
public enum Condition implements Choice {
    PAYLOAD("%s", false, null),
    OP("%s", false, null),
    VIA("via %s", false, null),
    GC("collector %s", false, null),
    /** Messages a second. */
    RATE("at %,d/s", true, "back to back"),
    /** How they fall due at that rate, unless evenly. */
    ARRIVALS("%s arrivals", false, "");

    private final String phrase;
    private final boolean numeric;
    private final @Nullable String whenAbsent;

    /** {@code whenAbsent} is null unless a row may lack it, as the rows of older runs lack any that is new. */
    Condition(String phrase, boolean numeric, @Nullable String whenAbsent) {
        this.phrase = phrase;
        this.numeric = numeric;
        this.whenAbsent = whenAbsent;
    }

    public boolean isRequired() {
        return whenAbsent == null;
    }

    public boolean isNumeric() {
        return numeric;
    }

    /** The value as JSON and CSV have it. */
    public @Nullable Object typed(@Nullable String value) {
        return value != null && numeric ? (Object) Long.valueOf(value) : value;
    }

    /** The value in words. It is empty for an absence that needs no mention. */
    public String describe(@Nullable String value) {
        return value == null
                ? Objects.requireNonNullElse(whenAbsent, "")
                : String.format(Locale.ROOT, phrase, typed(value));
    }
}
