package org.wirebench.protocol.golden;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** Which volatile value each placeholder of one transcript stands for. No two stand for the same value. */
final class Placeholders {
    static final Value ANY = new Value.Text("<any>");

    private static final Pattern NUMBERED = Pattern.compile("<\\w+-\\d+>");

    private final Map<Value, Value> values = new HashMap<>();
    private final Map<Value, Value> placeholders = new HashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    private final List<Value> bound = new ArrayList<>();

    static boolean isPlaceholder(Value value) {
        return value.equals(ANY)
                || (value instanceof Value.Text text
                        && NUMBERED.matcher(text.value()).matches());
    }

    static Value allAsAny(Value value) {
        return isPlaceholder(value)
                ? ANY
                : ValueParts.with(
                        value,
                        ValueParts.of(value).stream()
                                .map(Placeholders::allAsAny)
                                .toList());
    }

    /** Named after the field where the value first appears. */
    Value standingFor(Value value, String field) {
        String name = field.isEmpty() ? "value" : field.replaceAll("\\W", "_");
        while (!placeholders.containsKey(value)) {
            bind(new Value.Text("<" + name + "-" + counts.merge(name, 1, Integer::sum) + ">"), value);
        }
        return placeholders.get(value);
    }

    /** Whether the placeholder stands for the value, which it does from now on if both were free. */
    boolean bind(Value placeholder, Value value) {
        if (placeholder.equals(ANY)) {
            return true;
        }
        if (!values.containsKey(placeholder) && !placeholders.containsKey(value)) {
            values.put(placeholder, value);
            placeholders.put(value, placeholder);
            bound.add(placeholder);
        }
        return value.equals(values.get(placeholder));
    }

    /** The placeholder that stands for this value already. */
    Optional<Value> of(Value value) {
        return Optional.ofNullable(placeholders.get(value));
    }

    /** What a placeholder stands for, if it does yet. Anything else stands for itself. */
    Value resolve(Value written) {
        return values.getOrDefault(written, written);
    }

    /** Keeps what {@code match} binds only if it succeeds. */
    boolean attempt(BooleanSupplier match) {
        int before = bound.size();
        boolean matched = match.getAsBoolean();
        while (!matched && bound.size() > before) {
            placeholders.remove(values.remove(bound.remove(bound.size() - 1)));
        }
        return matched;
    }

    /** The value to send. A placeholder that no reply has filled gets a made-up one, the same on every run. */
    Value fill(Value value, JavaType type) {
        if (!isPlaceholder(value)) {
            return value;
        }
        if (values.containsKey(value)) {
            return values.get(value);
        }
        long serial = 1_000_000_001L + values.size();
        Class<?> boxed = type.boxed();
        Value madeUp;
        if (boxed == Long.class || boxed == Integer.class) {
            madeUp = new Value.Int(serial);
        } else if (boxed == Double.class) {
            madeUp = new Value.Real((double) serial);
        } else if (boxed == UUID.class) {
            madeUp = new Value.Text(new UUID(0, serial).toString());
        } else if (boxed == Instant.class || boxed == Date.class) {
            madeUp = new Value.Text(Instant.ofEpochSecond(serial).toString());
        } else if (boxed == Object.class || CharSequence.class.isAssignableFrom(boxed)) {
            madeUp = new Value.Text(Long.toString(serial));
        } else {
            throw new IllegalArgumentException("no earlier reply gave " + YamlWriter.inline(value) + " a value, and a "
                    + type.raw().getSimpleName() + " cannot be made up. Write a value here");
        }
        bind(value, madeUp);
        return madeUp;
    }
}
