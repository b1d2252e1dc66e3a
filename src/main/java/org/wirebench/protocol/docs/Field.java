package org.wirebench.protocol.docs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** A row of a field table. The type is what the YAML shows, since a golden file has no classes behind it. */
record Field(String path, String type, String example) {
    private static final String NULL = "null";
    private static final int LONGEST_EXAMPLE = 60;

    /** Every field at every depth. The items of a list share their rows, as in {@code legs[].price}. */
    static List<Field> in(Value body) {
        Map<String, Field> fields = new LinkedHashMap<>();
        addParts("", body, fields);
        return List.copyOf(fields.values());
    }

    private static void addParts(String path, Value value, Map<String, Field> fields) {
        if (value instanceof Value.Typed typed) {
            addParts(path, typed.value(), fields);
        } else if (value instanceof Value.Sequence sequence) {
            sequence.items().forEach(item -> addParts(path + "[]", item, fields));
        } else if (value instanceof Value.Mapping mapping) {
            for (Value.Entry entry : mapping.entries()) {
                String name = path.isEmpty() ? entry.name() : path + "." + entry.name();
                Field field = new Field(name, typeOf(entry.value()), exampleOf(entry.value()));
                fields.merge(name, field, (first, next) -> first.type.equals(NULL) ? next : first);
                addParts(name, entry.value(), fields);
            }
        }
    }

    private static String typeOf(Value value) {
        if (value instanceof Value.Typed typed) {
            return typed.type();
        } else if (value instanceof Value.Sequence sequence) {
            List<String> types =
                    sequence.items().stream().map(Field::typeOf).distinct().toList();
            return types.isEmpty() ? "list" : "list of " + String.join(" or ", types);
        } else if (value instanceof Value.Mapping) {
            return "object";
        } else if (value instanceof Value.Text) {
            return "text";
        } else if (value instanceof Value.Int) {
            return "integer";
        } else if (value instanceof Value.Real) {
            return "float";
        } else if (value instanceof Value.Decimal) {
            return "decimal";
        } else if (value instanceof Value.Bool) {
            return "boolean";
        }
        return value instanceof Value.Binary ? "bytes" : NULL;
    }

    private static String exampleOf(Value value) {
        if (hasFields(value)) {
            return "";
        }
        String yaml = value instanceof Value.Null ? NULL : YamlWriter.inline(value);
        return yaml.codePointCount(0, yaml.length()) <= LONGEST_EXAMPLE
                ? yaml
                : yaml.substring(0, yaml.offsetByCodePoints(0, LONGEST_EXAMPLE)) + "\u2026";
    }

    private static boolean hasFields(Value value) {
        return value instanceof Value.Mapping
                || (value instanceof Value.Typed typed && hasFields(typed.value()))
                || (value instanceof Value.Sequence list
                        && list.items().stream().anyMatch(Field::hasFields));
    }
}
