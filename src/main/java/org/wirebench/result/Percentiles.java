package org.wirebench.result;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;

/** Nanoseconds at each {@link Percentile}, keyed as in {@code run.json}; null where unresolved. */
public record Percentiles(@JsonValue Map<String, @Nullable Long> byKey) {
    public static final Percentiles NONE = from(percentile -> null);

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Percentiles {}

    public static Percentiles of(Histogram histogram) {
        return from(percentile -> percentile.valueIn(histogram));
    }

    public static Percentiles from(Function<Percentile, @Nullable Long> source) {
        Map<String, @Nullable Long> values = new LinkedHashMap<>();
        for (Percentile percentile : Percentile.values()) {
            values.put(percentile.key(), source.apply(percentile));
        }
        return new Percentiles(Collections.unmodifiableMap(values));
    }

    public @Nullable Long at(Percentile percentile) {
        return byKey.get(percentile.key());
    }
}
