package org.wirebench.message;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The form of messages that travel as maps and lists. JSON has one kind of whole number, so their widths do not count. */
public final class TreeForm implements MessageForm<Object> {
    @Override
    public Shape.Struct shape() {
        return UserPayload.NO_SHAPE;
    }

    @Override
    public Object toMessage(Map<String, @Nullable Object> values) {
        return toValues(values);
    }

    @Override
    public Map<String, @Nullable Object> toValues(Object message) {
        return Values.map(copy(message));
    }

    @Override
    public Map<String, @Nullable Object> ordinary(Map<String, @Nullable Object> like) {
        return like;
    }

    private static @Nullable Object copy(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(key, copy(item)));
            return entries;
        } else if (value instanceof List<?> list) {
            List<@Nullable Object> items = new ArrayList<>(list.size());
            list.forEach(item -> items.add(copy(item)));
            return items;
        } else if (value instanceof Long whole && whole.longValue() == whole.intValue()) {
            return whole.intValue();
        }
        return value instanceof byte[] bytes ? bytes.clone() : value;
    }
}
