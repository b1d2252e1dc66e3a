package org.wirebench.fork;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.SeededValues;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;

/**
 * Finds the value that makes a codec throw. A codec that carries ordinary values of a shape, and throws when one of them
 * is replaced by the user's, has met a limit of its format. That is no failure, and the field can be named.
 */
final class RefusedValue {
    private static final int MOST_TRIES = 2_000;

    private final Predicate<Map<String, @Nullable Object>> throwsOn;
    private int tries;

    private RefusedValue(Predicate<Map<String, @Nullable Object>> throwsOn) {
        this.throwsOn = throwsOn;
    }

    /** The field and its value; empty when no single value explains it. */
    static Optional<String> find(
            Shape.Struct shape,
            Map<String, @Nullable Object> message,
            Predicate<Map<String, @Nullable Object>> throwsOn) {
        if (throwsOn.test(Values.map(ordinary(shape))) || !throwsOn.test(message)) {
            return Optional.empty();
        }
        return Optional.of(new RefusedValue(throwsOn).narrow("", shape, message, Values::map));
    }

    /** {@code value} is known to throw in the ordinary message that {@code around} builds; looks for the part of it that does. */
    private String narrow(String path, Shape shape, @Nullable Object value, Around around) {
        Shape part = Shapes.required(shape);
        List<Suspect> suspects = new ArrayList<>();
        if (value != null && part instanceof Shape.Struct struct) {
            for (Shape.Field field : struct.fields()) {
                suspects.add(new Suspect(
                        Shapes.path(path, field.name()),
                        field.shape(),
                        Values.map(value).get(field.name()),
                        inner -> {
                            Map<String, @Nullable Object> fields = Values.map(ordinary(struct));
                            fields.put(field.name(), inner);
                            return around.build(fields);
                        }));
            }
        } else if (value != null && part instanceof Shape.ListOf list) {
            Values.list(value)
                    .forEach(item -> suspects.add(new Suspect(
                            path + "[" + suspects.size() + "]",
                            list.element(),
                            item,
                            inner -> around.build(Collections.singletonList(inner)))));
        } else if (value != null && part instanceof Shape.MapOf map) {
            Values.map(value)
                    .forEach((key, item) -> suspects.add(new Suspect(
                            Shapes.path(path, key),
                            map.value(),
                            item,
                            inner -> around.build(Collections.singletonMap("key", inner)))));
        }
        for (Suspect suspect : suspects) {
            if (tries++ < MOST_TRIES && throwsOn.test(suspect.around().build(suspect.value()))) {
                return narrow(suspect.path(), suspect.shape(), suspect.value(), suspect.around());
            }
        }
        return (path.isEmpty() ? "" : path + ": ") + "it cannot hold " + Values.show(value);
    }

    private static @Nullable Object ordinary(Shape shape) {
        return SeededValues.withoutNulls(0).value(shape);
    }

    private interface Around {
        Map<String, @Nullable Object> build(@Nullable Object part);
    }

    private record Suspect(
            String path, Shape shape, @Nullable Object value, Around around) {}
}
