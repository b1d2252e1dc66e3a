package org.wirebench.protocol.convert;

import java.util.Base64;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.Value;

/** Reads back the objects that {@link JsonWriter} makes of what JSON lacks. Any other object stays as it is. */
final class JsonForms {
    static final String META_DATA = "@meta-data";
    static final String DOUBLE = "@double";
    static final String BASE64 = "@base64";
    static final String TYPE = "@type";
    static final String VALUE = "@value";
    static final String ENTRIES = "@entries";

    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private JsonForms() {}

    static Message message(Value body) {
        Value metaData = only(META_DATA, body);
        return Message.ofText(metaData != null, restored(metaData == null ? body : metaData));
    }

    /** Whether an object of these fields could be taken for one of the forms. */
    static boolean resemble(List<Value.Entry> entries) {
        return entries.size() == 1
                ? Set.of(META_DATA, DOUBLE, BASE64, ENTRIES)
                        .contains(entries.get(0).name())
                : isTyped(entries);
    }

    private static boolean isTyped(List<Value.Entry> entries) {
        return entries.size() == 2
                && entries.get(0).name().equals(TYPE)
                && entries.get(1).name().equals(VALUE);
    }

    private static Value restored(Value value) {
        if (value instanceof Value.Sequence list) {
            return new Value.Sequence(
                    list.items().stream().map(JsonForms::restored).toList());
        } else if (only(DOUBLE, value) instanceof Value.Text text && NOT_FINITE.contains(text.value())) {
            return new Value.Real(Double.parseDouble(text.value()));
        } else if (only(BASE64, value) instanceof Value.Text text) {
            try {
                return Value.Binary.of(Base64.getDecoder().decode(text.value()));
            } catch (IllegalArgumentException notBase64) {
                return value;
            }
        } else if (only(ENTRIES, value) instanceof Value.Sequence pairs
                && pairs.items().stream()
                        .allMatch(item -> item instanceof Value.Sequence pair
                                && pair.items().size() == 2)) {
            return new Value.Mapping(pairs.items().stream()
                    .map(pair -> ((Value.Sequence) pair).items())
                    .map(pair -> new Value.Entry(restored(pair.get(0)), restored(pair.get(1))))
                    .toList());
        } else if (value instanceof Value.Mapping mapping) {
            List<Value.Entry> entries = mapping.entries();
            return isTyped(entries)
                            && entries.get(0).value() instanceof Value.Text type
                            && !type.value().isEmpty()
                    ? new Value.Typed(type.value(), restored(entries.get(1).value()))
                    : new Value.Mapping(entries.stream()
                            .map(entry -> new Value.Entry(entry.key(), restored(entry.value())))
                            .toList());
        }
        return value;
    }

    private static @Nullable Value only(String name, Value value) {
        return value instanceof Value.Mapping mapping && mapping.entries().size() == 1
                ? mapping.get(name).orElse(null)
                : null;
    }
}
