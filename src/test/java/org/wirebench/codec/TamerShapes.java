package org.wirebench.codec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.StoredPayload;
import org.wirebench.message.Values;

/** Easier versions of a payload, for the codecs that refuse it and would otherwise go untested. */
final class TamerShapes {
    private TamerShapes() {}

    static Payload plainNames(Payload payload) {
        return new StoredPayload(
                payload.id() + "-plain",
                (Shape.Struct) shape(payload.shape()),
                payload.pool(1).stream()
                        .map(message -> Values.map(value(payload.shape(), message)))
                        .toList());
    }

    private static Shape shape(Shape shape) {
        if (shape instanceof Shape.Struct struct) {
            return new Shape.Struct(
                    struct.name(),
                    struct.fields().stream()
                            .map(field -> new Shape.Field(field.identifier(), shape(field.shape())))
                            .toList(),
                    struct.tuple());
        } else if (shape instanceof Shape.ListOf list) {
            return new Shape.ListOf(shape(list.element()));
        } else if (shape instanceof Shape.MapOf map) {
            return new Shape.MapOf(shape(map.value()));
        }
        return shape instanceof Shape.OptionalOf optional ? new Shape.OptionalOf(shape(optional.value())) : shape;
    }

    private static Object value(Shape declared, Object value) {
        Shape shape = Shapes.required(declared);
        Map<String, Object> entries = new LinkedHashMap<>();
        if (value == null || Shapes.isSingleValue(shape)) {
            return value;
        } else if (shape instanceof Shape.ListOf list) {
            return Values.list(value).stream()
                    .map(item -> value(list.element(), item))
                    .toList();
        } else if (shape instanceof Shape.MapOf map) {
            Values.map(value).forEach((key, item) -> entries.put(key, value(map.value(), item)));
        } else {
            ((Shape.Struct) shape)
                    .fields()
                    .forEach(field -> entries.put(
                            field.identifier(),
                            value(field.shape(), Values.map(value).get(field.name()))));
        }
        return entries;
    }

    /** Only the message's own single values, less bytes, for a format that holds nothing else. Empty if it has none. */
    static Optional<Payload> flat(Payload payload) {
        List<Shape.Field> fields = payload.shape().fields().stream()
                .filter(field ->
                        Shapes.isSingleValue(field.shape()) && Shapes.required(field.shape()) != Shape.Scalar.BYTES)
                .toList();
        List<Map<String, Object>> pool = payload.pool(1).stream()
                .map(message -> {
                    Map<String, Object> kept = new LinkedHashMap<>();
                    fields.forEach(field -> kept.put(field.name(), message.get(field.name())));
                    return kept;
                })
                .toList();
        return fields.isEmpty()
                ? Optional.empty()
                : Optional.of(new StoredPayload(
                        payload.id() + "-flat", new Shape.Struct(payload.shape().name(), fields), pool));
    }
}
