package org.wirebench.message;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Whether the keys of a payload's maps are a vocabulary, like the names of fields, or data that seldom comes again. */
public final class MapKeys {
    // Well inside the tables of names that libraries keep.
    private static final int LARGEST_VOCABULARY = 1_000;

    private final Set<String> distinct = new HashSet<>();
    private long uses;

    private MapKeys() {}

    /** True too where there is no map. A key that comes again only because the pool does has not recurred. */
    public static boolean recur(Shape.Struct shape, Supplier<List<Map<String, @Nullable Object>>> pool) {
        MapKeys keys = new MapKeys();
        if (Shapes.holdsMap(shape)) {
            pool.get().forEach(message -> keys.count(shape, message));
        }
        return keys.distinct.size() <= LARGEST_VOCABULARY && keys.uses >= 2L * keys.distinct.size();
    }

    private void count(Shape declared, @Nullable Object value) {
        Shape shape = Shapes.required(declared);
        if (value == null || distinct.size() > LARGEST_VOCABULARY) {
            return;
        }
        if (shape instanceof Shape.Struct struct) {
            struct.fields()
                    .forEach(field -> count(field.shape(), Values.map(value).get(field.name())));
        } else if (shape instanceof Shape.ListOf list) {
            Values.list(value).forEach(item -> count(list.element(), item));
        } else if (shape instanceof Shape.MapOf map) {
            uses += Values.map(value).size();
            distinct.addAll(Values.map(value).keySet());
            Values.map(value).values().forEach(item -> count(map.value(), item));
        }
    }
}
