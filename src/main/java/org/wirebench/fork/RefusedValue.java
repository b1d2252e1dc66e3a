package org.wirebench.fork;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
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
            Map<String, @Nullable Object> ordinary,
            Map<String, @Nullable Object> message,
            Predicate<Map<String, @Nullable Object>> throwsOn) {
        if (throwsOn.test(ordinary) || !throwsOn.test(message)) {
            return Optional.empty();
        }
        return Optional.of(new RefusedValue(throwsOn).narrow(new Suspect("", shape, ordinary, message, Values::map)));
    }

    /** Its value is known to throw in an ordinary message; looks for the part of it that does. */
    private String narrow(Suspect whole) {
        for (Suspect suspect : partsOf(whole)) {
            if (tries++ < MOST_TRIES && throwsOn.test(suspect.around().build(suspect.value()))) {
                return narrow(suspect);
            }
        }
        return (whole.path().isEmpty() ? "" : whole.path() + ": ") + "it cannot hold " + Values.show(whole.value());
    }

    private static List<Suspect> partsOf(Suspect whole) {
        Shape shape = Shapes.required(whole.shape());
        List<Suspect> parts = new ArrayList<>();
        if (shape instanceof Shape.Struct struct
                && whole.value() instanceof Map<?, ?> values
                && whole.ordinary() instanceof Map<?, ?> ordinary) {
            for (Shape.Field field : struct.fields()) {
                parts.add(new Suspect(
                        Shapes.path(whole.path(), field.name()),
                        field.shape(),
                        ordinary.get(field.name()),
                        values.get(field.name()),
                        inner -> {
                            Map<@Nullable Object, @Nullable Object> fields = new LinkedHashMap<>(ordinary);
                            fields.put(field.name(), inner);
                            return whole.around().build(fields);
                        }));
            }
        } else if (shape instanceof Shape.ListOf list
                && whole.value() instanceof List<?> items
                && whole.ordinary() instanceof List<?> ordinary
                && !ordinary.isEmpty()) {
            items.forEach(item -> parts.add(new Suspect(
                    whole.path() + "[" + parts.size() + "]",
                    list.element(),
                    ordinary.get(0),
                    item,
                    inner -> whole.around().build(Collections.singletonList(inner)))));
        } else if (shape instanceof Shape.MapOf map
                && whole.value() instanceof Map<?, ?> entries
                && whole.ordinary() instanceof Map<?, ?> ordinary
                && !ordinary.isEmpty()) {
            Map.Entry<?, ?> usual = ordinary.entrySet().iterator().next();
            entries.forEach((key, item) -> parts.add(new Suspect(
                    Shapes.path(whole.path(), String.valueOf(key)),
                    map.value(),
                    usual.getValue(),
                    item,
                    inner -> whole.around().build(Collections.singletonMap(usual.getKey(), inner)))));
        }
        return parts;
    }

    private interface Around {
        Map<String, @Nullable Object> build(@Nullable Object part);
    }

    /** {@code around} builds an ordinary message with another value in place of {@code ordinary}. */
    private record Suspect(
            String path,
            Shape shape,
            @Nullable Object ordinary,
            @Nullable Object value,
            Around around) {}
}
