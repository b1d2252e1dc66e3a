package org.wirebench;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.Function;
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
    public static <T> T choose(String kind, String id, T[] choices, Function<T, String> idOf) {
        return Arrays.stream(choices)
                .filter(choice -> idOf.apply(choice).equals(id))
                .findFirst()
                .orElseThrow(
                        () -> unknown(kind, id, Arrays.stream(choices).map(idOf).toList()));
    }

    public static String nearest(String name, Collection<String> known) {
        return Spelling.nearest(name, known);
    }
}
