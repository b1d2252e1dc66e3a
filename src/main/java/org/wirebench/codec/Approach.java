package org.wirebench.codec;

import java.util.Locale;

/**
 * How a library is used in a row, so that like can be compared with like.
 *
 * @param takesNewField when an optional field is added at the end, old readers still read new messages and new readers old ones
 */
public record Approach(Driver driver, boolean takesNewField) {
    /** What moves each field. */
    public enum Driver {
        /** The library walks the class as it runs. */
        REFLECTION,
        /** The library's own tool writes code for the class, in the build or as it runs. */
        GENERATED_CODE,
        /** One call for each field, which a user would have to write and keep up. */
        HAND_WRITTEN_CALLS;

        /** As reports spell it. */
        public String words() {
            return name().toLowerCase(Locale.ROOT).replace("hand_", "hand-").replace('_', ' ');
        }
    }
}
