package org.wirebench.codec.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.wirebench.message.Shape;

/**
 * The field names of one type in an exported schema. A schema's generator derives members from each name, such as
 * {@code getNameBytes()} from {@code name}, and leaves collisions to the compiler.
 */
public final class SchemaNames {
    /** Likely names that C's headers, or its compilers, define as macros. */
    public static final Set<String> C_MACROS = Set.of(
            "NULL",
            "EOF",
            "NAN",
            "INFINITY",
            "DOMAIN",
            "OVERFLOW",
            "UNDERFLOW",
            "BIG_ENDIAN",
            "LITTLE_ENDIAN",
            "errno",
            "linux",
            "unix",
            "stdin",
            "stdout",
            "stderr",
            "assert");

    private final Set<String> taken = new HashSet<>();

    /** {@code reserved} has the members that the generator gives every type, with spaces between them. */
    public SchemaNames(String reserved) {
        keys(reserved).forEach(taken::add);
    }

    /**
     * The name itself, or with {@code _field} after it if it or a member derived from it is taken.
     *
     * @param derived those members, with spaces between them and {@code %} for the name
     */
    public String claim(String wanted, String derived) {
        String name = wanted;
        for (int n = 1; C_MACROS.contains(name) || members(name, derived).anyMatch(taken::contains); n++) {
            name = wanted + "_field" + (n == 1 ? "" : Integer.toString(n));
        }
        members(name, derived).forEach(taken::add);
        return name;
    }

    /** An enum's constants in order, with an underscore after any that is a macro or is {@code reserved}. */
    public static List<String> constants(Shape.Enumeration enumeration, Predicate<String> reserved) {
        Set<String> taken = new HashSet<>(enumeration.constants());
        List<String> names = new ArrayList<>();
        for (String constant : enumeration.constants()) {
            String name = constant;
            if (C_MACROS.contains(name) || reserved.test(name)) {
                while (!taken.add(name)) {
                    name += "_";
                }
            }
            names.add(name);
        }
        return names;
    }

    private static Stream<String> members(String name, String derived) {
        return keys(("% " + derived).replace("%", name));
    }

    // Generators change case and drop underscores.
    private static Stream<String> keys(String names) {
        return Arrays.stream(names.replace("_", "").toLowerCase(Locale.ROOT).split(" "));
    }
}
