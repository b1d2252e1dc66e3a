package org.wirebench.codec.flatbuffers;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import org.wirebench.codec.support.SchemaNames;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Writes the .fbs schema that describes the generated code's bytes. */
final class FlatSchema {
    private static final Pattern WORD_BREAK = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])");
    // What Java and C++ tables have, and the parameter before the fields in each create method.
    private static final String MEMBERS =
            "builder get_byte_buffer get_class hash_code to_string notify notify_all wait clone finalize";
    private static final Set<String> ENUM_MEMBERS = Set.of("MIN", "MAX", "names");

    private FlatSchema() {}

    static String of(Shape.Struct message, FlatLayout layout) {
        StringBuilder out = new StringBuilder();
        for (Shape.Enumeration enumeration : Shapes.enumerations(message)) {
            out.append("enum " + enumeration.name() + " : " + FlatScalar.of(enumeration).schemaName + " { ")
                    .append(String.join(", ", SchemaNames.constants(enumeration, ENUM_MEMBERS::contains)))
                    .append(" }\n\n");
        }
        for (Shape.Struct type : layout.types()) {
            out.append(layout.isInline(type) ? "struct " : "table ")
                    .append(type.name())
                    .append(" {\n");
            Map<String, String> names = namesOf(type);
            for (Shape.Field field : type.fields()) {
                Shape shape = Shapes.required(field.shape());
                boolean nullable = field.shape() instanceof Shape.OptionalOf && FlatScalar.holds(shape);
                out.append("  " + names.get(field.identifier()) + ": " + typeOf(shape, layout)
                        + (nullable ? " = null;\n" : ";\n"));
            }
            out.append("}\n\n");
        }
        return out.append("root_type ").append(message.name()).append(";\n").toString();
    }

    /** The schema's name for each identifier. */
    static Map<String, String> namesOf(Shape.Struct type) {
        SchemaNames scope = new SchemaNames(MEMBERS);
        Map<String, String> names = new HashMap<>();
        for (Shape.Field field : type.fields()) {
            String name = snakeCase(field);
            names.put(
                    field.identifier(),
                    scope.claim(SourceVersion.isKeyword(name) ? name + "_field" : name, derived(field.shape())));
        }
        return names;
    }

    /** What flatc calls a field's other members and parameters. */
    private static String derived(Shape field) {
        Shape shape = Shapes.required(field);
        if (FlatScalar.holds(shape)) {
            return field instanceof Shape.OptionalOf ? "has_%" : "";
        }
        return shape instanceof Shape.Struct
                ? "%_offset"
                : "%_offset %_length %_vector %_byte_vector %_as_byte_buffer %_in_byte_buffer";
    }

    /** The style that flatc asks for. It also keeps a field from having a type's name, which flatc refuses. */
    private static String snakeCase(Shape.Field field) {
        return WORD_BREAK.matcher(field.identifier()).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    private static String typeOf(Shape shape, FlatLayout layout) {
        if (shape instanceof Shape.Struct struct) {
            return struct.name();
        } else if (shape instanceof Shape.Enumeration enumeration) {
            return enumeration.name();
        } else if (shape == Shape.Scalar.TEXT) {
            return "string";
        } else if (shape == Shape.Scalar.BYTES) {
            return "[ubyte]";
        }
        return FlatScalar.holds(shape)
                ? FlatScalar.of(shape).schemaName
                : "[" + typeOf(layout.elementOf(shape), layout) + "]";
    }
}
