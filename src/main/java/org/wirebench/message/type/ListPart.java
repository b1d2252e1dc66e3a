package org.wirebench.message.type;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;

/** An array or a collection; {@code distinct} for a set. */
public record ListPart(Slot element, boolean distinct) implements Part {
    @Override
    public Shape shape(Form form) {
        return new Shape.ListOf(element.shape(form));
    }

    @Override
    public void observe(String path, Object value, Set<String> admitted) {
        Values.list(value).forEach(item -> element.observe(path + "[]", item, admitted));
    }

    @Override
    public Object build(JavaType type, Object value) {
        List<@Nullable Object> items = Values.list(value);
        if (type.raw().isArray()) {
            Object array = Array.newInstance(type.raw().getComponentType(), items.size());
            IntStream.range(0, items.size()).forEach(i -> Array.set(array, i, element.build(items.get(i))));
            return array;
        }
        Collection<@Nullable Object> collection =
                NewContainers.collections(type).apply(items.size());
        items.forEach(item -> collection.add(element.build(item)));
        return collection;
    }

    @Override
    public Object conform(String path, Value value) {
        if (!(value instanceof Value.Sequence sequence)) {
            throw Part.misfit(path, value, "a list");
        }
        List<@Nullable Object> items = new ArrayList<>();
        Set<@Nullable Object> seen = new HashSet<>();
        for (Value given : sequence.items()) {
            String inner = path + "[" + items.size() + "]";
            Object item = element.conform(inner, given);
            if (distinct && !seen.add(item)) {
                throw Part.misfit(inner, "it repeats an earlier item, and the class has a set. Remove it");
            }
            items.add(item);
        }
        return items;
    }

    @Override
    public Object seeded(Seeding seeding) {
        List<@Nullable Object> items = new ArrayList<>();
        for (int left = seeding.items(); left > 0; left--) {
            Object item = element.seeded(seeding.inside());
            if (!distinct || !items.contains(item)) {
                items.add(item);
            }
        }
        return items;
    }

    @Override
    public void admitNulls(String path, Value value, Set<String> admitted) {
        if (value instanceof Value.Sequence sequence) {
            sequence.items().forEach(item -> element.admitNulls(path + "[]", item, admitted));
        }
    }
}
