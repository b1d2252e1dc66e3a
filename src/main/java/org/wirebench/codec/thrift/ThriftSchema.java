package org.wirebench.codec.thrift;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.wirebench.codec.support.SchemaNames;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** A shape in Thrift's IDL. A container cannot hold null there, so an optional element is a struct of one field. */
final class ThriftSchema {
    // The IDL's own words, then those that Thrift's compiler refuses for the sake of some language.
    private static final Set<String> RESERVED = Set.of("""
            async binary bool const cpp_include cpp_type exception i16 i32 i64 i8 include list map namespace oneway
            optional required senum service set slist string struct typedef union uuid xsd_all xsd_attrs xsd_nillable
            xsd_optional
            BEGIN END alias and args as begin clone declare def del delete dynamic elif elseif elsif end enddeclare
            endfor endforeach endif endswitch endwhile ensure except exec foreach from function global in inline is
            lambda module next nil not or pass print raise redo register rescue retry self sizeof then undef unless
            unsigned until use var virtual when with xor yield""".split("\\s+"));

    private final StringBuilder text = new StringBuilder();
    private final Identifiers typeNames = new Identifiers();
    private final Map<Shape, String> declared = new HashMap<>();

    private ThriftSchema() {}

    static String of(Shape.Struct message) {
        ThriftSchema schema = new ThriftSchema();
        Shapes.structs(message).forEach(struct -> schema.typeNames.typeName(struct.name()));
        Shapes.enumerations(message).forEach(enumeration -> schema.typeNames.typeName(enumeration.name()));
        schema.typeOf(message);
        return schema.text.toString().stripTrailing() + "\n";
    }

    /** The fields of a struct or of an optional element's wrapper. They are numbered from 1. */
    static List<Shape.Field> fieldsOf(Shape shape) {
        return shape instanceof Shape.Struct struct ? struct.fields() : List.of(new Shape.Field("value", shape));
    }

    /** Declares what it names first, as Thrift requires. */
    private String typeOf(Shape shape) {
        if (shape instanceof Shape.ListOf list) {
            return "list<" + typeOf(list.element()) + ">";
        } else if (shape instanceof Shape.MapOf map) {
            return "map<string, " + typeOf(map.value()) + ">";
        } else if (shape instanceof Shape.Scalar scalar) {
            return switch (scalar) {
                case BOOL -> "bool";
                case INT8 -> "i8";
                case INT16 -> "i16";
                case INT32 -> "i32";
                case INT64 -> "i64";
                case FLOAT, DOUBLE -> "double";
                case TEXT -> "string";
                case BYTES -> "binary";
            };
        }
        String name = declared.get(shape);
        if (name == null) {
            name = shape instanceof Shape.Enumeration enumeration ? declareEnum(enumeration) : declareStruct(shape);
            declared.put(shape, name);
        }
        return name;
    }

    private String declareEnum(Shape.Enumeration enumeration) {
        String name = safe(enumeration.name());
        text.append("enum " + name + " {\n");
        int number = 0;
        for (String constant : SchemaNames.constants(
                enumeration, word -> RESERVED.contains(word) || word.equals("value") || word.equals("org"))) {
            text.append("  " + constant + " = " + number++ + ",\n");
        }
        text.append("}\n\n");
        return name;
    }

    private String declareStruct(Shape shape) {
        StringBuilder body = new StringBuilder();
        int id = 1;
        SchemaNames names = new SchemaNames("meta_data_map struct_desc");
        for (Shape.Field field : fieldsOf(shape)) {
            body.append("  " + id++ + ": " + (field.shape() instanceof Shape.OptionalOf ? "optional " : ""))
                    .append(typeOf(Shapes.required(field.shape())) + " "
                            + safe(names.claim(field.identifier(), derived(field.shape()))) + ";\n");
        }
        String name = shape instanceof Shape.Struct struct
                ? safe(struct.name())
                : typeNames.typeName("optional " + typeOf(Shapes.required(shape)));
        text.append("struct " + name + " {\n" + body + "}\n\n");
        return name;
    }

    /** What Thrift's Java calls a field's other members. */
    private static String derived(Shape field) {
        Shape shape = Shapes.required(field);
        return "%_is_set %_field_desc set_%"
                + (shape instanceof Shape.ListOf
                        ? " %_size %_iterator"
                        : shape instanceof Shape.MapOf ? " %_size" : "");
    }

    private static String safe(String name) {
        return RESERVED.contains(name) ? name + "_" : name;
    }
}
