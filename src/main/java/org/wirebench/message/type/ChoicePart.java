package org.wirebench.message.type;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;

/**
 * A place that holds one of several classes. Its shape has an optional field for each, of which one has a value.
 *
 * @param options by the name of the class
 */
public record ChoicePart(String name, Map<String, Slot> options) implements Part {
    @Override
    public Shape.Struct shape(Form form) {
        return new StructPart(name, Object.class, options).shape(form);
    }

    /** A tag such as {@code !Filled} names the class. Without one, it is the first that the value fits. */
    @Override
    public Object conform(String path, Value value) {
        List<String> causes = new ArrayList<>();
        for (String option : candidates(value)) {
            try {
                return Collections.singletonMap(
                        option, requireNonNull(options.get(option)).conform(path, value));
            } catch (BadInputException e) {
                causes.add("As " + option + ", " + e.getMessage());
            }
        }
        throw Part.misfit(
                path, "it fits none of its classes. " + String.join(" ", causes).replaceFirst("\\.$", ""));
    }

    @Override
    public Object seeded(Seeding seeding) {
        String option = List.copyOf(options.keySet()).get(seeding.random().nextInt(options.size()));
        return Collections.singletonMap(
                option, requireNonNull(options.get(option)).part().seeded(seeding));
    }

    @Override
    public void admitNulls(String path, Value value, Set<String> admitted) {
        if (candidates(value).size() == 1) {
            requireNonNull(options.get(candidates(value).get(0))).admitNulls(path, value, admitted);
        }
    }

    @Override
    public void observe(String path, Object value, Set<String> admitted) {
        options.forEach((option, slot) ->
                slot.observe(Shapes.path(path, option), Values.map(value).get(option), admitted));
    }

    @Override
    public Object build(JavaType type, Object value) {
        return options.entrySet().stream()
                .map(option -> option.getValue().build(Values.map(value).get(option.getKey())))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("none of the classes of " + name + " has a value"));
    }

    private List<String> candidates(Value value) {
        String tag = value instanceof Value.Typed typed ? typed.type().replaceFirst(".*[.$]", "") : "";
        return options.containsKey(tag) ? List.of(tag) : List.copyOf(options.keySet());
    }
}
