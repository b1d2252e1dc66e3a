package org.wirebench.message;

import static org.wirebench.message.Shape.Scalar.DOUBLE;
import static org.wirebench.message.Shape.Scalar.INT32;
import static org.wirebench.message.Shape.Scalar.TEXT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape.Field;
import org.wirebench.message.Shape.ListOf;
import org.wirebench.message.Shape.MapOf;
import org.wirebench.message.Shape.Struct;

/** Maps of lists of maps, from megabytes to hundreds of them. No message is made until one is asked for. */
record StructPayload(String id, int textLength, int listSize, int mapSize, int innerMapSize) implements Payload {
    private static final long POOL_BYTES = 8_000_000;
    private static final Struct SHAPE = new Struct(
            "Bulk",
            List.of(
                    new Field("name", TEXT),
                    new Field("count", INT32),
                    new Field("ratio", DOUBLE),
                    new Field("numbers", new ListOf(INT32)),
                    new Field("labels", new MapOf(TEXT)),
                    new Field("tallies", new MapOf(new MapOf(INT32))),
                    new Field("tables", new MapOf(new ListOf(new MapOf(TEXT))))));

    @Override
    public Struct shape() {
        return SHAPE;
    }

    @Override
    public String summary() {
        return "Maps of lists of maps, about " + Math.round((double) approximateBytes() / 1e6) + " MB";
    }

    /** The last field, beside which the others are nothing. */
    @Override
    public long approximateBytes() {
        return 2L * textLength * innerMapSize * listSize * mapSize;
    }

    @Override
    public Map<String, @Nullable Object> sample() {
        return message(new SizedValues(0));
    }

    @Override
    public List<Map<String, @Nullable Object>> pool(long seed) {
        long size = POOL_BYTES / approximateBytes();
        SizedValues draws = new SizedValues(seed);
        return size < 2
                ? List.of(sample())
                : Stream.generate(() -> message(draws)).limit(size).toList();
    }

    private Map<String, @Nullable Object> message(SizedValues draws) {
        Supplier<Object> text = () -> draws.letters(textLength);
        Supplier<Object> number = () -> draws.between(1, 1_000_000);
        return SizedValues.struct(
                SHAPE,
                text.get(),
                number.get(),
                Double.valueOf(draws.decimal(6)),
                SizedValues.times(listSize, number),
                map(mapSize, draws, text),
                map(mapSize, draws, () -> map(innerMapSize, draws, number)),
                map(mapSize, draws, () -> SizedValues.times(listSize, () -> map(innerMapSize, draws, text))));
    }

    private Map<String, Object> map(int size, SizedValues draws, Supplier<Object> value) {
        Map<String, Object> map = new LinkedHashMap<>();
        while (map.size() < size) {
            map.put(draws.letters(textLength), value.get());
        }
        return map;
    }
}
