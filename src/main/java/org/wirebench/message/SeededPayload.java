package org.wirebench.message;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A built-in payload of small messages, each drawn from a seeded source. */
record SeededPayload(String id, String summary, Shape.Struct shape, Function<SizedValues, List<Object>> fields)
        implements Payload {
    private static final int POOL_SIZE = 1024;

    @Override
    public Map<String, @Nullable Object> sample() {
        return message(new SizedValues(0));
    }

    @Override
    public List<Map<String, @Nullable Object>> pool(long seed) {
        SizedValues draws = new SizedValues(seed);
        return Stream.generate(() -> message(draws)).limit(POOL_SIZE).toList();
    }

    private Map<String, @Nullable Object> message(SizedValues draws) {
        return SizedValues.struct(shape, fields.apply(draws).toArray());
    }
}
