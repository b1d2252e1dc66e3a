package org.wirebench.message.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;

/**
 * A type of a user's schema as a shape.
 *
 * @param toValue makes a payload's value of what the format's generic reader gave. It is never given null
 */
public record Reading(Shape shape, UnaryOperator<Object> toValue) {
    public static Reading of(Shape.Scalar scalar) {
        return new Reading(scalar, read -> read);
    }

    public @Nullable Object valueOf(@Nullable Object read) {
        return read == null ? null : toValue.apply(read);
    }

    public Reading optional() {
        return new Reading(new Shape.OptionalOf(shape), toValue);
    }

    public Reading inList() {
        return new Reading(
                new Shape.ListOf(shape),
                items -> ((List<?>) items).stream().map(this::valueOf).toList());
    }

    public Reading inMap() {
        return new Reading(new Shape.MapOf(shape), read -> {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            ((Map<?, ?>) read).forEach((key, value) -> entries.put(String.valueOf(key), valueOf(value)));
            return entries;
        });
    }

    /** {@code member} gives a field of what was read, by its name. */
    public static Reading struct(
            SchemaShapes shapes,
            String fullName,
            Map<String, Reading> fields,
            BiFunction<Object, String, @Nullable Object> member) {
        Map<String, Shape> held = new LinkedHashMap<>();
        fields.forEach((name, field) -> held.put(name, field.shape));
        return new Reading(shapes.struct(fullName, held), read -> {
            Map<String, @Nullable Object> values = new LinkedHashMap<>();
            fields.forEach((name, field) -> values.put(name, field.valueOf(member.apply(read, name))));
            return values;
        });
    }
}
