package org.wirebench.message.type;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.text.Value;

/** A place that holds a part: a field, a list's element or a map's value. */
final class Slot {
    private final Part part;
    private final boolean primitive;
    private boolean optional;

    Slot(Part part, boolean optional, boolean primitive) {
        this.part = part;
        this.optional = optional;
        this.primitive = primitive;
    }

    /** The class decides the type, so a tag such as {@code !Order} says nothing more. */
    static Value untyped(Value value) {
        return value instanceof Value.Typed typed ? untyped(typed.value()) : value;
    }

    Shape shape() {
        return optional ? new Shape.OptionalOf(part.shape()) : part.shape();
    }

    @Nullable
    Object conform(String path, Value given) {
        Value value = untyped(given);
        if (!(value instanceof Value.Null)) {
            return part.conform(path, value);
        } else if (optional) {
            return null;
        }
        throw Part.misfit(
                path,
                "it is null or absent. Give it a value, or " + (primitive ? "box its type" : "mark it @Nullable"));
    }

    @Nullable
    Object seeded(Seeding seeding) {
        return optional && seeding.nulls() && seeding.random().nextInt(4) == 0 ? null : part.seeded(seeding);
    }

    void admitNulls(String path, Value given, Set<String> admitted) {
        Value value = untyped(given);
        if (value instanceof Value.Null && !optional && !primitive) {
            optional = true;
            admitted.add(path);
        }
        part.admitNulls(path, value, admitted);
    }
}
