package org.wirebench.message.type;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.Names;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;
import org.wirebench.text.Value;

/** A record or plain class, with its fields in order. */
public record StructPart(String name, Class<?> type, Map<String, Slot> fields) implements Part {
    @Override
    public Shape.Struct shape(Form form) {
        Identifiers identifiers = new Identifiers();
        List<Shape.Field> members = new ArrayList<>();
        fields.forEach(
                (field, slot) -> members.add(new Shape.Field(field, identifiers.identifier(field), slot.shape(form))));
        return new Shape.Struct(name, members, type.isAnnotationPresent(FeedName.Tuple.class));
    }

    @Override
    public void observe(String path, Object value, Set<String> admitted) {
        fields.forEach((field, slot) ->
                slot.observe(Shapes.path(path, field), Values.map(value).get(field), admitted));
    }

    @Override
    public Object build(JavaType declared, Object value) {
        List<@Nullable Object> members = new ArrayList<>();
        fields.forEach((field, slot) -> members.add(slot.build(Values.map(value).get(field))));
        return Members.of(type).create(members);
    }

    @Override
    public Object conform(String path, Value value) {
        if (!(value instanceof Value.Mapping mapping)) {
            throw Part.misfit(path, value, "an object");
        }
        Map<String, Value> given = new HashMap<>();
        for (Value.Entry entry : mapping.entries()) {
            String inner = Shapes.path(path, entry.name());
            if (!fields.containsKey(entry.name())) {
                String nearest =
                        fields.isEmpty() ? "" : ". The nearest is " + Names.nearest(entry.name(), fields.keySet());
                throw Part.misfit(inner, name + " has no such field" + nearest);
            } else if (given.put(entry.name(), entry.value()) != null) {
                throw Part.misfit(inner, "the field is there twice. Remove one");
            }
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        fields.forEach((field, slot) ->
                values.put(field, slot.conform(Shapes.path(path, field), given.getOrDefault(field, Value.NULL))));
        return values;
    }

    @Override
    public Object seeded(Seeding seeding) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        fields.forEach((field, slot) -> values.put(field, slot.seeded(seeding)));
        return values;
    }

    @Override
    public void admitNulls(String path, Value value, Set<String> admitted) {
        if (value instanceof Value.Mapping mapping) {
            Map<String, Value> given = new HashMap<>();
            mapping.entries().forEach(entry -> given.put(entry.name(), entry.value()));
            fields.forEach((field, slot) ->
                    slot.admitNulls(Shapes.path(path, field), given.getOrDefault(field, Value.NULL), admitted));
        }
    }
}
