package org.wirebench.message.read;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.text.Kind;

/** Turns values on a tape into a payload's values, by a shape that is known to hold them. */
final class Binder {
    // A file cannot spell more, but each record also gets a null for every field that only others have.
    private static final int MOST_VALUES = 16 << 20;

    private final Tape tape;
    private long values;

    Binder(Tape tape) {
        this.tape = tape;
    }

    /** How many values have been made so far. */
    long values() {
        return values;
    }

    @Nullable
    Object bind(Shape declared, int node) {
        Shape shape = Shapes.required(declared);
        values++;
        if (tape.kind(node) == Kind.NULL) {
            return null;
        } else if (shape instanceof Shape.Scalar scalar) {
            return requireNonNull(ScalarTypes.convert(tape, node, scalar));
        } else if (shape instanceof Shape.Struct struct) {
            return struct(struct, node);
        } else if (shape instanceof Shape.ListOf list) {
            List<@Nullable Object> items = new ArrayList<>(tape.count(node));
            for (int item : tape.children(node)) {
                items.add(bind(list.element(), item));
            }
            return items;
        } else if (shape instanceof Shape.MapOf map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            tape.forEachEntry(node, (key, value) -> entries.put(key, bind(map.value(), value)));
            return entries;
        }
        return tape.text(node);
    }

    /** With no shape: as maps, lists, and each single value in the usual type for its spelling. */
    @Nullable
    Object bindAsWritten(int node) {
        Kind kind = tape.kind(node);
        values++;
        if (kind == Kind.OBJECT) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            tape.forEachEntry(node, (key, value) -> entries.put(key, bindAsWritten(value)));
            return entries;
        } else if (kind == Kind.LIST) {
            List<@Nullable Object> items = new ArrayList<>(tape.count(node));
            Arrays.stream(tape.children(node)).forEach(item -> items.add(bindAsWritten(item)));
            return items;
        }
        return kind == Kind.NULL
                ? null
                : ScalarTypes.convert(tape, node, new ScalarTypes(tape, new Notes()).guess("", new int[] {node}));
    }

    private Map<String, @Nullable Object> struct(Shape.Struct struct, int node) {
        Map<String, Integer> given = new HashMap<>();
        if (struct.tuple()) {
            for (int item : tape.children(node)) {
                given.put(struct.fields().get(given.size()).name(), item);
            }
        } else {
            tape.forEachEntry(node, given::put);
        }
        values += struct.fields().size() - given.size();
        if (values > MOST_VALUES) {
            throw new SampleException(
                    tape.line(node),
                    "with its absent fields, the message has more than 16 million values. Use a smaller one");
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Shape.Field field : struct.fields()) {
            Integer value = given.get(field.name());
            fields.put(field.name(), value == null ? null : bind(field.shape(), value));
        }
        return fields;
    }
}
