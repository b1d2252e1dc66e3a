package org.wirebench.result;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;

/** An {@link Interval} for each {@link Percentile}, keyed as in {@code run.json}; null where there is none. */
public record Intervals(@JsonValue Map<String, @Nullable Interval> byKey) {
    public static final Intervals NONE = from(percentile -> null);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Intervals {}

    public static Intervals from(Function<Percentile, @Nullable Interval> source) {
        Map<String, @Nullable Interval> values = new LinkedHashMap<>();
        for (Percentile percentile : Percentile.values()) {
            values.put(percentile.key(), source.apply(percentile));
        }
        return new Intervals(Collections.unmodifiableMap(values));
    }

    public @Nullable Interval at(Percentile percentile) {
        return byKey.get(percentile.key());
    }
}
