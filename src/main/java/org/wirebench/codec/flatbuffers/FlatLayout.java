package org.wirebench.codec.flatbuffers;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Which tables and inline structs hold a message, and where the bytes of each go. */
final class FlatLayout {
    static final int OFFSET_SIZE = 4;

    final Shape.Struct message;

    private final Identifiers names = new Identifiers();
    private final Map<Shape, Shape.Struct> holders = new HashMap<>();
    private final Set<Shape.Struct> types = new LinkedHashSet<>();
    private final Set<String> inline = new HashSet<>();

    FlatLayout(Shape.Struct message) {
        this.message = message;
        Shapes.structs(message).forEach(struct -> names.typeName(struct.name()));
        Shapes.enumerations(message).forEach(enumeration -> names.typeName(enumeration.name()));
        declare(message, message.name());
    }

    /** Every table and struct, each after those that it uses. */
    Set<Shape.Struct> types() {
        return types;
    }

    /** Whether it is a FlatBuffers struct: only scalars, stored in place with no vtable. */
    boolean isInline(Shape shape) {
        return shape instanceof Shape.Struct struct && inline.contains(struct.name());
    }

    /** Whether a vector's elements need a table around them: a vector holds no vector and no null. */
    static boolean isWrapped(Shape collection) {
        if (collection instanceof Shape.ListOf list) {
            Shape element = list.element();
            return !(FlatScalar.holds(element) || element == Shape.Scalar.TEXT || element instanceof Shape.Struct);
        }
        return true;
    }

    /** What the vector for a list or a map holds. */
    Shape elementOf(Shape collection) {
        return isWrapped(collection) ? requireNonNull(holders.get(collection)) : ((Shape.ListOf) collection).element();
    }

    /** The bytes that a value takes in its table or vector. */
    int size(Shape shape) {
        if (isInline(shape)) {
            int[] offsets = offsets((Shape.Struct) shape);
            return offsets[offsets.length - 1];
        }
        return alignment(shape);
    }

    int alignment(Shape shape) {
        if (isInline(shape)) {
            return ((Shape.Struct) shape)
                    .fields().stream()
                            .mapToInt(field -> alignment(field.shape()))
                            .max()
                            .orElseThrow();
        }
        return FlatScalar.holds(shape) ? FlatScalar.of(shape).size : OFFSET_SIZE;
    }

    /** Where each field of an inline struct starts, and then its size. */
    int[] offsets(Shape.Struct struct) {
        int[] offsets = new int[struct.fields().size() + 1];
        int end = 0;
        for (int i = 0; i < struct.fields().size(); i++) {
            int size = FlatScalar.of(struct.fields().get(i).shape()).size;
            offsets[i] = roundUp(end, size);
            end = offsets[i] + size;
        }
        offsets[offsets.length - 1] = roundUp(end, alignment(struct));
        return offsets;
    }

    /** Where a table's vtable keeps the field at this index. */
    static int vtableOffset(int index) {
        return 4 + 2 * index;
    }

    private static int roundUp(int value, int unit) {
        return (value + unit - 1) / unit * unit;
    }

    private void declare(Shape declared, String hint) {
        Shape shape = Shapes.required(declared);
        if (shape instanceof Shape.Struct struct && !types.contains(struct)) {
            struct.fields().forEach(field -> declare(field.shape(), field.identifier()));
            types.add(struct);
            if (!struct.name().equals(message.name())
                    && !struct.fields().isEmpty()
                    && struct.fields().stream().allMatch(field -> FlatScalar.holds(field.shape()))) {
                inline.add(struct.name());
            }
        } else if (shape instanceof Shape.ListOf list) {
            declare(list.element(), hint);
            if (isWrapped(list)) {
                hold(list, hint + "Item", List.of(new Shape.Field("value", list.element())));
            }
        } else if (shape instanceof Shape.MapOf map) {
            declare(map.value(), hint);
            hold(
                    map,
                    hint + "Entry",
                    List.of(new Shape.Field("key", Shape.Scalar.TEXT), new Shape.Field("value", map.value())));
        }
    }

    private void hold(Shape collection, String name, List<Shape.Field> fields) {
        types.add(holders.computeIfAbsent(collection, unused -> new Shape.Struct(names.typeName(name), fields)));
    }
}
