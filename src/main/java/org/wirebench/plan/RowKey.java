package org.wirebench.plan;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.registry.Registry;

/** What tells one row of a run from the others: a codec and its conditions.
 *
 * @param variant which build, version or JDK, where the user chose any
 */
public record RowKey(String codec, @Nullable String variant, Map<Condition, String> conditions) {
    public RowKey {
        Map<Condition, String> ordered = new EnumMap<>(Condition.class);
        ordered.putAll(conditions);
        conditions = Collections.unmodifiableMap(ordered);
    }

    /** Back to back. */
    public static RowKey of(String codec, String payload, String op, String via, String gc) {
        return new RowKey(
                codec,
                null,
                Map.of(Condition.PAYLOAD, payload, Condition.OP, op, Condition.VIA, via, Condition.GC, gc));
    }

    /** A null value takes the condition away. */
    public RowKey with(Condition condition, @Nullable Object value) {
        Map<Condition, String> changed = new HashMap<>(conditions);
        changed.compute(condition, (unused, old) -> value == null ? null : value.toString());
        return new RowKey(codec, variant, changed);
    }

    public RowKey withCodec(String id) {
        return new RowKey(id, null, conditions);
    }

    public RowKey withVariant(@Nullable String name) {
        return new RowKey(codec, name, conditions);
    }

    /** What reports call the row, among those with its conditions. */
    public String name() {
        return variant == null ? codec : codec + "@" + variant;
    }

    /** The key of the control that ran under the same conditions. */
    public RowKey control() {
        return withCodec(Registry.NOOP);
    }

    public boolean isControl() {
        return codec.equals(Registry.NOOP);
    }

    public String payload() {
        return requireNonNull(conditions.get(Condition.PAYLOAD));
    }

    public String op() {
        return requireNonNull(conditions.get(Condition.OP));
    }

    public String via() {
        return requireNonNull(conditions.get(Condition.VIA));
    }

    public String gc() {
        return requireNonNull(conditions.get(Condition.GC));
    }

    /** Messages a second, or null for back to back. */
    public @Nullable Long rate() {
        return (Long) Condition.RATE.typed(conditions.get(Condition.RATE));
    }

    /** The codec, any variant and every condition, by their names in {@code run.json}. */
    public Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("codec", codec);
        if (variant != null) {
            fields.put("variant", variant);
        }
        for (Condition condition : Condition.values()) {
            fields.put(condition.id(), condition.typed(conditions.get(condition)));
        }
        return fields;
    }

    /** The conditions in words. */
    public String title() {
        return Stream.of(Condition.values())
                .map(condition -> condition.describe(conditions.get(condition)))
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
    }

    /** The name of the row's files. */
    public String slug() {
        return (name() + "_" + String.join("_", conditions.values())).replace(':', '-');
    }
}
