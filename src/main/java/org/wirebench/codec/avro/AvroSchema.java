package org.wirebench.codec.avro;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.JsonProperties;
import org.apache.avro.Schema;
import org.apache.avro.SchemaFormatter;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.support.SchemaNames;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** A shape as an Avro schema. */
final class AvroSchema {
    private final @Nullable String namespace;
    private final Map<String, Schema> named = new HashMap<>();

    private AvroSchema(@Nullable String namespace) {
        this.namespace = namespace;
    }

    /** The schema for people. */
    static String exported(Shape.Struct message) {
        return SchemaFormatter.format("json/pretty", new AvroSchema(null).of(message)) + "\n";
    }

    /**
     * The same schema with field {@code n} called {@code fn}, and an underscore after each type's name. No name reaches
     * the wire, and some, such as {@code ENCODER}, clash with what Avro's compiler writes.
     */
    static Schema compiled(Shape message, String namespace) {
        return new AvroSchema(namespace).of(message);
    }

    private Schema of(Shape shape) {
        if (shape instanceof Shape.OptionalOf optional) {
            return Schema.createUnion(Schema.create(Schema.Type.NULL), of(optional.value()));
        } else if (shape instanceof Shape.ListOf list) {
            return Schema.createArray(of(list.element()));
        } else if (shape instanceof Shape.MapOf map) {
            return Schema.createMap(of(map.value()));
        } else if (shape instanceof Shape.Enumeration enumeration) {
            return named.computeIfAbsent(enumeration.name(), name -> enumeration(enumeration));
        } else if (shape instanceof Shape.Struct struct) {
            Schema schema = named.get(struct.name());
            if (schema == null) {
                schema = record(struct);
                named.put(struct.name(), schema);
            }
            return schema;
        }
        return Schema.create(
                switch ((Shape.Scalar) shape) {
                    case BOOL -> Schema.Type.BOOLEAN;
                    case INT8, INT16, INT32 -> Schema.Type.INT;
                    case INT64 -> Schema.Type.LONG;
                    case FLOAT -> Schema.Type.FLOAT;
                    case DOUBLE -> Schema.Type.DOUBLE;
                    case TEXT -> Schema.Type.STRING;
                    case BYTES -> Schema.Type.BYTES;
                });
    }

    private Schema enumeration(Shape.Enumeration enumeration) {
        List<String> symbols = new ArrayList<>();
        enumeration.constants().forEach(constant -> symbols.add(namespace == null ? constant : "C" + symbols.size()));
        return Schema.createEnum(typeName(enumeration.name()), null, namespace, symbols);
    }

    private Schema record(Shape.Struct struct) {
        List<Schema.Field> fields = new ArrayList<>();
        SchemaNames names = new SchemaNames("encoder decoder class_schema specific_data");
        for (Shape.Field field : struct.fields()) {
            String name = namespace == null
                    ? names.claim(
                            field.identifier(),
                            Shapes.required(field.shape()) instanceof Shape.Struct ? "%_builder" : "")
                    : "f" + fields.size();
            Object fallback = field.shape() instanceof Shape.OptionalOf ? JsonProperties.NULL_VALUE : null;
            fields.add(new Schema.Field(name, of(field.shape()), null, fallback));
        }
        return Schema.createRecord(typeName(struct.name()), null, namespace, false, fields);
    }

    private String typeName(String name) {
        return namespace == null ? name : name + "_";
    }
}
