package org.wirebench.message.type;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;

/** A place that holds a part: a field, a list's element or a map's value. */
public final class Slot {
    private final Part part;
    private final JavaType declared;
    private final JavaType held;
    private final boolean primitive;
    private boolean optional;

    /** {@code held} is what an {@code Optional} holds, and else {@code declared}. */
    Slot(Part part, JavaType declared, JavaType held, boolean optional) {
        this.part = part;
        this.declared = declared;
        this.held = held;
        this.optional = optional;
        primitive = declared.raw().isPrimitive();
    }

    public Part part() {
        return part;
    }

    public Class<?> declared() {
        return declared.raw();
    }

    public JavaType held() {
        return held;
    }

    public boolean isOptional() {
        return optional;
    }

    /** Whether it is an {@code Optional}, or one of the three for numbers. */
    public boolean isWrapped() {
        return !declared.equals(held);
    }

    void observe(String path, @Nullable Object value, Set<String> admitted) {
        if (value == null && !optional && !primitive) {
            optional = true;
            admitted.add(path);
        } else if (value != null && !isNullOptional(value)) {
            part.observe(path, value, admitted);
        }
    }

    @Nullable
    Object build(@Nullable Object value) {
        if (isNullOptional(value)) {
            return null;
        }
        Object built = value == null ? null : part.build(held, value);
        return isWrapped() ? Optionals.wrap(declared.raw(), built) : built;
    }

    private boolean isNullOptional(@Nullable Object value) {
        return isWrapped() && ObjectValues.NULL_OPTIONAL.equals(value);
    }

    /** The class decides the type, so a tag such as {@code !Order} says nothing more. */
    static Value untyped(Value value) {
        return value instanceof Value.Typed typed ? untyped(typed.value()) : value;
    }

    Shape shape(Form form) {
        return optional ? new Shape.OptionalOf(part.shape(form)) : part.shape(form);
    }

    @Nullable
    Object conform(String path, Value given) {
        Value value = untyped(given);
        if (!(value instanceof Value.Null)) {
            return part.conform(path, part instanceof ChoicePart ? given : value);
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
        part.admitNulls(path, part instanceof ChoicePart ? given : value, admitted);
    }
}
