package org.wirebench;

import java.util.Arrays;
import java.util.Collection;
import org.wirebench.text.Spelling;

/** Answers a mistyped name with the nearest real one. */
public final class Names {
    private Names() {}

    public static BadInputException unknown(String kind, String name, Collection<String> known) {
        String all = known.size() <= 8 ? " The choices are " + String.join(", ", known) + "." : "";
        return new BadInputException(
                "unknown " + kind + " '" + name + "'. Did you mean '" + nearest(name, known) + "'?" + all);
    }

    /** The choice that has this id. */
    public static <T extends Choice> T choose(String kind, String id, T[] choices) {
        return Arrays.stream(choices)
                .filter(choice -> choice.id().equals(id))
                .findFirst()
                .orElseThrow(() ->
                        unknown(kind, id, Arrays.stream(choices).map(Choice::id).toList()));
    }

    public static String nearest(String name, Collection<String> known) {
        return Spelling.nearest(name, known);
    }
}
