package org.wirebench.message.read;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.Names;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** The {@code --type PATH=TYPE} options. */
final class TypeOverrides {
    /** How the message itself is named. */
    static final String ROOT = ".";

    private static final List<String> TYPES = List.of(
            "bool",
            "int8",
            "int16",
            "int32",
            "int64",
            "float",
            "double",
            "text",
            "bytes",
            "time",
            "date",
            "uuid",
            "decimal",
            "enum",
            "list",
            "tuple",
            "map",
            "record",
            "optional");
    private static final Map<String, String> JAVA_NAMES = Map.of(
            "boolean",
            "bool",
            "byte",
            "int8",
            "short",
            "int16",
            "int",
            "int32",
            "long",
            "int64",
            "string",
            "text",
            "instant",
            "time",
            "timestamp",
            "time",
            "datetime",
            "time");

    private final Map<String, String> types = new LinkedHashMap<>();
    private final Map<String, List<String>> constants = new HashMap<>();
    private final Set<String> optional = new LinkedHashSet<>();

    TypeOverrides(List<String> options) {
        options.forEach(this::add);
    }

    /** The type given for a path, or else an empty string. */
    String type(String path) {
        return types.getOrDefault(path, "");
    }

    /** The constants listed as in {@code enum:Buy,Sell}. */
    List<String> constants(String path) {
        return constants.getOrDefault(path, List.of());
    }

    boolean isOptional(String path) {
        return optional.contains(path);
    }

    /** The option as it would be typed in a shell. */
    static String option(String path, String type) {
        String argument = (path.isEmpty() ? ROOT : path) + "=" + type;
        return "--type " + (argument.matches("[\\w.=-]+") ? argument : "'" + argument + "'");
    }

    boolean isEmpty() {
        return types.isEmpty() && optional.isEmpty();
    }

    void requireAllIn(List<Shape.Struct> kinds) {
        Set<String> paths = new TreeSet<>();
        kinds.forEach(shape -> Shapes.visit(shape, (path, part) -> paths.add(path.isEmpty() ? ROOT : path)));
        Stream.concat(types.keySet().stream(), optional.stream())
                .filter(path -> !path.isEmpty() && !paths.contains(path))
                .findFirst()
                .ifPresent(path -> {
                    throw new BadInputException(ShapeText.printable("--type names '" + path
                            + "', which the message lacks. Did you mean '" + Names.nearest(path, paths) + "'?"));
                });
    }

    private void add(String option) {
        int equals = option.lastIndexOf('=');
        if (equals < 1) {
            throw new BadInputException("--type takes PATH=TYPE, as in --type side=enum, not '" + option + "'.");
        }
        String named = option.substring(0, equals);
        String path = named.equals(ROOT) ? "" : named;
        String[] parts = option.substring(equals + 1).split(":", 2);
        String word = parts[0].strip().toLowerCase(Locale.ROOT);
        String type = JAVA_NAMES.getOrDefault(word, word);
        if (!TYPES.contains(type) || (parts.length > 1 && !type.equals("enum"))) {
            throw new BadInputException(
                    "--type " + option + " names no type. The choices are " + String.join(", ", TYPES) + ".");
        } else if (path.isEmpty() && !List.of("list", "map", "record").contains(type)) {
            throw new BadInputException("--type " + option + ": the message itself can be a list, map or record.");
        } else if (type.equals("optional")) {
            optional.add(path);
        } else if (!types.computeIfAbsent(path, unused -> type).equals(type)) {
            throw new BadInputException(
                    "--type makes " + named + " both " + types.get(path) + " and " + type + ". Choose one.");
        } else if (parts.length > 1) {
            constants.put(path, List.of(parts[1].strip().split("\\s*,\\s*", -1)));
        }
    }
}
