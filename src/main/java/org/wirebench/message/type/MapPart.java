package org.wirebench.message.type;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;

/** A map whose keys are text, or travel as text. */
public record MapPart(Part keys, Slot values) implements Part {
    @Override
    public Shape shape(Form form) {
        return new Shape.MapOf(values.shape(form));
    }

    @Override
    public void observe(String path, Object value, Set<String> admitted) {
        Values.map(value).values().forEach(item -> values.observe(path + ".*", item, admitted));
    }

    @Override
    public Object build(JavaType type, Object value) {
        Map<Object, @Nullable Object> map =
                NewContainers.maps(type).apply(Values.map(value).size());
        Values.map(value).forEach((key, item) -> map.put(keys.build(type.argument(0), key), values.build(item)));
        return map;
    }

    @Override
    public Object conform(String path, Value value) {
        if (!(value instanceof Value.Mapping mapping)) {
            throw Part.misfit(path, value, "a map");
        }
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (Value.Entry entry : mapping.entries()) {
            String inner = Shapes.path(path, entry.name());
            String key = (String) keys.conform(inner, new Value.Text(entry.name()));
            if (entries.containsKey(key)) {
                throw Part.misfit(inner, "the key is there twice. Remove one");
            }
            entries.put(key, values.conform(inner, entry.value()));
        }
        return entries;
    }

    @Override
    public Object seeded(Seeding seeding) {
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (int left = seeding.items(); left > 0; left--) {
            entries.put((String) keys.seeded(seeding), values.seeded(seeding.inside()));
        }
        return entries;
    }

    @Override
    public void admitNulls(String path, Value value, Set<String> admitted) {
        if (value instanceof Value.Mapping mapping) {
            mapping.entries().forEach(entry -> values.admitNulls(path + ".*", entry.value(), admitted));
        }
    }
}
