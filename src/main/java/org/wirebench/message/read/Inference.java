package org.wirebench.message.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.text.Kind;

/** Finds the one shape that holds all messages. It looks at all the values of one path together. */
final class Inference {
    private static final int MOST_FIELDS = 2_000;
    private static final int LONGEST_NAME = 1_000;
    private static final int KEYS_OF_A_MAP = 200;
    private static final int IDS_OF_A_MAP = 8;
    private static final Pattern ID = Pattern.compile("(?=.*\\d)(?:[-\\d:.TZ]++|[-\\p{XDigit}]{16,}+)");
    private static final int LONGEST_MIXED_TUPLE = 256;
    // Items that differ only further in are more likely a list with a stray value than a long tuple.
    private static final int LONGEST_TUPLE = 16;

    private final Tape tape;
    private final TypeOverrides overrides;
    private final Notes notes;
    private final ScalarTypes leaves;
    private final Map<String, Class<?>> valueTypes = new LinkedHashMap<>();
    // The records that are being read, each with its number of keys. The one with the most is the likeliest map.
    private final Map<String, Integer> open = new LinkedHashMap<>();
    private int fields;
    // Second guesses multiply with depth, so they stop when this many values have been looked at.
    private long patience;

    Inference(Tape tape, TypeOverrides overrides, Notes notes) {
        this.tape = tape;
        this.overrides = overrides;
        this.notes = notes;
        this.leaves = new ScalarTypes(tape, notes);
        this.patience = 3L * tape.size() + 20_000;
    }

    /** A struct, or else the list, tuple or map that a message is. Types have no names yet. */
    Shape of(int[] messages) {
        requireAlike("", messages);
        if (tape.kind(messages[0]) == Kind.LIST) {
            return shape(wrapper(Kind.LIST), messages, false);
        }
        return required("", messages);
    }

    /** The class at each path that {@code --type} made a time, a date, a UUID or a decimal. */
    Map<String, Class<?>> valueTypes() {
        return valueTypes;
    }

    /** The name of the one field that holds a message which is no record. */
    static String wrapper(Kind kind) {
        return kind == Kind.LIST ? "items" : "entries";
    }

    private Shape shape(String path, int[] nodes, boolean absent) {
        patience -= nodes.length + 1;
        boolean nulls = Arrays.stream(nodes).anyMatch(node -> tape.kind(node) == Kind.NULL);
        int[] present = nulls
                ? Arrays.stream(nodes)
                        .filter(node -> tape.kind(node) != Kind.NULL)
                        .toArray()
                : nodes;
        if (present.length == 0 && overrides.type(path).isEmpty()) {
            notes.at(path, nulls ? "only ever null, so optional text is assumed" : "always empty, so text is assumed");
        }
        Shape shape = required(path, present);
        return nulls || absent || overrides.isOptional(path) ? new Shape.OptionalOf(shape) : shape;
    }

    private Shape required(String path, int[] nodes) {
        String type = overrides.type(path);
        return switch (type) {
            case "" -> guess(path, nodes);
            case "list" -> list(path, all(Kind.LIST, path, nodes));
            case "tuple" -> tuple(path, all(Kind.LIST, path, nodes));
            case "map" -> map(path, all(Kind.OBJECT, path, nodes));
            case "record" -> record(path, all(Kind.OBJECT, path, nodes));
            case "enum" -> leaves.enumeration(path, nodes, overrides.constants(path));
            default -> {
                if (!ValueTypes.NAMES.contains(type)) {
                    yield leaves.require(path, nodes, type);
                }
                valueTypes.put(path, leaves.valueType(path, nodes, type));
                yield Shape.Scalar.TEXT;
            }
        };
    }

    private Shape guess(String path, int[] nodes) {
        if (nodes.length == 0) {
            return Shape.Scalar.TEXT;
        }
        if (areObjects(path, nodes)) {
            return mapOrRecord(path, nodes);
        }
        requireAlike(path, nodes);
        return switch (tape.kind(nodes[0])) {
            case LIST -> listOrTuple(path, nodes);

            default -> leaves.guess(path, nodes);
        };
    }

    /** PHP writes an empty object as an empty list. */
    private boolean areObjects(String path, int[] nodes) {
        long objects = Arrays.stream(nodes)
                .filter(node -> tape.kind(node) == Kind.OBJECT)
                .count();
        long empty = Arrays.stream(nodes)
                .filter(node -> tape.kind(node) == Kind.LIST && tape.count(node) == 0)
                .count();
        if (objects == 0 || objects + empty < nodes.length) {
            return false;
        } else if (empty > 0) {
            notes.at(path, "[] is taken for an empty object, as there is an object elsewhere");
        }
        return true;
    }

    private Shape listOrTuple(String path, int[] lists) {
        Supplier<Shape> tuple = () -> {
            notes.at(path, "a tuple, because its items differ in type");
            return tuple(path, lists);
        };
        return attempt(() -> list(path, lists), conflict -> {
            int most = conflict.path().equals(path + "[]") ? LONGEST_MIXED_TUPLE : LONGEST_TUPLE;
            if (longest(lists) < 2 || longest(lists) > most) {
                throw conflict;
            }
            return attempt(tuple, unused -> {
                throw conflict;
            });
        });
    }

    private Shape mapOrRecord(String path, int[] objects) {
        Set<String> keys = new HashSet<>();
        for (int i = 0; i < objects.length && keys.size() < KEYS_OF_A_MAP; i++) {
            tape.forEachEntry(objects[i], (key, value) -> {
                if (keys.size() < KEYS_OF_A_MAP) {
                    keys.add(key);
                }
            });
        }

        boolean many = keys.size() >= KEYS_OF_A_MAP;
        boolean byId = keys.size() >= IDS_OF_A_MAP
                && keys.stream().allMatch(key -> ID.matcher(key).matches());
        if (!many && !byId) {
            Shape.Struct struct = record(path, objects);
            List<Shape> held = struct.fields().stream()
                    .map(field -> Shapes.required(field.shape()))
                    .distinct()
                    .toList();
            if (keys.size() >= IDS_OF_A_MAP && held.size() == 1 && held.get(0) instanceof Shape.Struct) {
                notes.at(
                        path,
                        "a record, though its fields are all alike. If its keys are data, say "
                                + TypeOverrides.option(path, "map"));
            }
            return struct;
        }
        Supplier<Shape> map = () -> {
            notes.at(
                    mapPath(path),
                    many
                            ? "a map, because it has hundreds of keys of one type"
                            : "a map, because its keys look like ids. " + TypeOverrides.option(path, "record")
                                    + " makes them fields");
            return map(path, objects);
        };
        return attempt(map, conflict -> record(path, objects));
    }

    private Shape attempt(Supplier<Shape> first, Function<SampleException.Conflict, Shape> second) {
        int mark = notes.mark();
        int fieldsBefore = fields;
        try {
            return first.get();
        } catch (SampleException.Conflict conflict) {
            if (patience < 0) {
                throw conflict;
            }
            notes.rewind(mark);
            fields = fieldsBefore;
            return second.apply(conflict);
        }
    }

    private Shape list(String path, int[] lists) {
        return new Shape.ListOf(shape(path + "[]", tape.contents(lists), false));
    }

    private Shape map(String path, int[] objects) {
        return new Shape.MapOf(shape(mapPath(path) + ".*", tape.contents(objects), false));
    }

    private Shape tuple(String path, int[] lists) {
        Map<String, IntStream.Builder> columns = new LinkedHashMap<>();
        for (int list : lists) {
            int[] items = tape.children(list);
            for (int i = 0; i < items.length; i++) {
                add(columns, "item" + i, items[i], path);
            }
        }
        if (Arrays.stream(lists).anyMatch(list -> tape.count(list) < columns.size())) {
            notes.at(path, "shorter tuples are filled up with null");
        }
        return new Shape.Struct(TypeNames.PENDING, fields(path, columns, lists.length), true);
    }

    private Shape.Struct record(String path, int[] objects) {
        Map<String, IntStream.Builder> columns = new LinkedHashMap<>();
        for (int object : objects) {
            tape.forEachEntry(object, (key, value) -> add(columns, key, value, path));
        }
        if (columns.isEmpty()) {
            notes.at(path, "always {}, so a record with no fields is assumed");
        }
        open.put(path, columns.size());
        try {
            return new Shape.Struct(TypeNames.PENDING, fields(path, columns, objects.length));
        } finally {
            open.remove(path);
        }
    }

    private void add(Map<String, IntStream.Builder> columns, String name, int value, String path) {
        if (!columns.containsKey(name)) {
            String remedy = "If an object's keys are data, say so, as in ";
            if (++fields > MOST_FIELDS) {
                String widest = open.entrySet().stream()
                        .filter(outer -> outer.getValue() > columns.size())
                        .max(Map.Entry.comparingByValue())
                        .map(Map.Entry::getKey)
                        .orElse(path);
                throw new SampleException(
                        tape.line(value),
                        "the message has more than 2,000 fields. " + remedy + TypeOverrides.option(widest, "map"));
            } else if (name.length() > LONGEST_NAME) {
                throw new SampleException(
                        tape.line(value),
                        "a field's name is longer than 1,000 characters. " + remedy
                                + TypeOverrides.option(path, "map"));
            }
        }
        columns.computeIfAbsent(name, unused -> IntStream.builder()).add(value);
    }

    private List<Shape.Field> fields(String path, Map<String, IntStream.Builder> columns, int owners) {
        Identifiers identifiers = new Identifiers();
        List<Shape.Field> members = new ArrayList<>();
        columns.forEach((name, column) -> {
            int[] nodes = column.build().toArray();
            members.add(new Shape.Field(
                    name, identifiers.identifier(name), shape(Shapes.path(path, name), nodes, nodes.length < owners)));
        });
        return members;
    }

    private void requireAlike(String path, int[] nodes) {
        Kind first = tape.kind(nodes[0]);
        for (int node : nodes) {
            Kind kind = tape.kind(node);
            if (!kind.isLike(first)) {
                boolean structural = kind.isContainer() || first.isContainer();
                throw new SampleException.Conflict(
                        path,
                        tape.line(node),
                        (path.isEmpty() ? "the message" : path) + " is " + kind.noun() + " here, but " + first.noun()
                                + " on line " + tape.line(nodes[0])
                                + (structural ? "" : ". " + TypeOverrides.option(path, "text") + " keeps both as text"),
                        structural);
            }
        }
    }

    private int[] all(Kind kind, String path, int[] nodes) {
        if (kind == Kind.OBJECT && areObjects(path, nodes)) {
            return nodes;
        }
        for (int node : nodes) {
            if (tape.kind(node) != kind) {
                throw leaves.misfit(path, node, overrides.type(path), "That type is for " + kind.noun());
            }
        }
        return nodes;
    }

    private int longest(int[] lists) {
        return Arrays.stream(lists).map(tape::count).max().orElse(0);
    }

    private static String mapPath(String path) {
        return path.isEmpty() ? wrapper(Kind.OBJECT) : path;
    }
}
