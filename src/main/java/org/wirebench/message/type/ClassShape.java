package org.wirebench.message.type;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;

/** The shape of a user's class, and values that fit it. */
public final class ClassShape {
    private static final int POOL_SIZE = 1024;
    private static final int FIELDS_IN_POOL = 100_000;

    private final StructPart message;
    private final Shape.Struct shape;
    private final List<String> notes;

    private final Map<String, Class<?>> textTypes;

    ClassShape(StructPart message, List<String> notes, Map<String, Class<?>> textTypes) {
        this.message = message;
        this.textTypes = textTypes;
        this.shape = message.shape(Form.TEXT);
        this.notes = List.copyOf(notes);
    }

    public Shape.Struct shape() {
        return shape;
    }

    public StructPart message() {
        return message;
    }

    /** The class at each path whose text stands for another type. */
    public Map<String, Class<?>> textTypes() {
        return textTypes;
    }

    /** An instance that holds these values. Throws {@link IllegalArgumentException} if the class refuses them. */
    public Object build(Map<String, @Nullable Object> values) {
        try {
            return message.build(JavaType.of(message.type()), values);
        } catch (IllegalArgumentException e) {
            throw e;
        } catch (RuntimeException | LinkageError e) {
            throw new IllegalArgumentException(
                    "cannot make a " + message.type().getName() + ": " + Objects.requireNonNullElse(e.getCause(), e),
                    e);
        }
    }

    /** A made-up message with a value in every optional. */
    public Map<String, @Nullable Object> ordinary() {
        return Values.map(message.seeded(new Seeding(new Random(1), false, Seeding.MOST_ITEMS)));
    }

    /** Where the shape is not simply the class's own, a sentence each. */
    public List<String> notes() {
        return notes;
    }

    /** A given message as a payload's values. Throws {@link BadInputException}, with path and cause, if it does not fit. */
    public Map<String, @Nullable Object> conform(Value given) {
        return Values.map(message.conform("", Slot.untyped(given)));
    }

    /** Made-up messages, fewer of them for a wide shape. The first has a value in every optional. */
    public List<Map<String, @Nullable Object>> seeded(long seed) {
        AtomicInteger parts = new AtomicInteger();
        Shapes.visit(shape, (path, part) -> parts.incrementAndGet());
        Random random = new Random(seed);
        return IntStream.range(0, Math.min(POOL_SIZE, 1 + FIELDS_IN_POOL / parts.get()))
                .mapToObj(i -> Values.map(message.seeded(new Seeding(random, i > 0, Seeding.MOST_ITEMS))))
                .toList();
    }
}
