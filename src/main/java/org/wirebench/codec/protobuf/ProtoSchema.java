package org.wirebench.codec.protobuf;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.wirebench.codec.support.SchemaNames;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/**
 * A shape as proto3. Collections and optionals cannot hold each other directly there, so such a part gets a wrapper: a
 * message with that one field.
 */
final class ProtoSchema {
    // protoc renames some other fields by itself, such as serialized_size.
    private static final String MEMBERS = "descriptor default_instance memoized_size memoized_is_initialized"
            + " memoized_hash_code bit_field0 parent_for_children unknown_field_set_builder";

    private final List<Shape.Enumeration> enumerations;
    private final Map<Shape, String> messages = new LinkedHashMap<>();
    private final Identifiers typeNames = new Identifiers();

    ProtoSchema(Shape.Struct message) {
        enumerations = Shapes.enumerations(message);
        List<Shape.Struct> structs = new ArrayList<>(Shapes.structs(message));
        Collections.reverse(structs);
        enumerations.forEach(enumeration -> typeNames.typeName(enumeration.name()));
        for (Shape.Struct struct : structs) {
            typeNames.typeName(struct.name());
            messages.put(struct, struct.name());
        }
        structs.forEach(struct -> struct.fields().forEach(field -> wrapInside(field.shape())));
    }

    /** The structs and the wrapped parts. */
    Set<Shape> messages() {
        return messages.keySet();
    }

    /** A message's fields. They are numbered from 1. */
    static List<Shape.Field> fieldsOf(Shape message) {
        return message instanceof Shape.Struct struct
                ? struct.fields()
                : List.of(new Shape.Field(message instanceof Shape.OptionalOf ? "value" : "values", message));
    }

    /** What a field of this shape holds one or many of. */
    static Shape elementOf(Shape field) {
        if (field instanceof Shape.ListOf list) {
            return list.element();
        }
        return field instanceof Shape.MapOf map ? map.value() : Shapes.required(field);
    }

    /** The schema for people. */
    String exported() {
        return text(false);
    }

    /**
     * The same schema with field {@code n} called {@code fn}. No name reaches the wire, and protoc's Java accessors
     * clash for such pairs as {@code side} and {@code side_value}.
     */
    String compiled() {
        return text(true);
    }

    /** A message's name in {@link #compiled}. */
    String compiledName(Shape message) {
        return nameOf(message) + "_";
    }

    private void wrapInside(Shape field) {
        Shape element = elementOf(field);
        if (!elementOf(element).equals(element) && !messages.containsKey(element)) {
            messages.put(element, typeNames.typeName(describe(element)));
            wrapInside(element);
        }
    }

    private String describe(Shape shape) {
        if (shape instanceof Shape.OptionalOf optional) {
            return "optional " + describe(optional.value());
        } else if (shape instanceof Shape.ListOf || shape instanceof Shape.MapOf) {
            return describe(elementOf(shape)) + (shape instanceof Shape.ListOf ? " list" : " map");
        }
        return nameOf(shape);
    }

    private String text(boolean compiled) {
        StringBuilder out = new StringBuilder("syntax = \"proto3\";\n");
        String suffix = compiled ? "_" : "";
        for (Shape message : messages()) {
            out.append("\nmessage " + nameOf(message) + suffix + " {\n");
            int number = 1;
            SchemaNames names = new SchemaNames(MEMBERS);
            for (Shape.Field field : fieldsOf(message)) {
                String name =
                        compiled ? "f" + number : names.claim(snakeCase(field.identifier()), derived(field.shape()));
                out.append("  " + declaration(field.shape(), suffix) + " " + name + " = " + number++ + ";\n");
            }
            out.append("}\n");
        }
        // The constants of all enums share one scope with the types.
        Set<String> taken = new HashSet<>();
        messages.values().forEach(name -> taken.add(name.toLowerCase(Locale.ROOT)));
        enumerations.forEach(enumeration -> taken.add(enumeration.name().toLowerCase(Locale.ROOT)));
        for (Shape.Enumeration enumeration : enumerations) {
            out.append("\nenum " + enumeration.name() + suffix + " {\n");
            for (int i = 0; i <= enumeration.constants().size(); i++) {
                String constant =
                        i == 0 ? "unspecified" : enumeration.constants().get(i - 1);
                String name = snakeCase(enumeration.name()) + "_" + snakeCase(constant);
                // In Java, each also has a number that ends in _VALUE.
                while (taken.contains(name.replace("_", "") + "value") || !taken.add(name.replace("_", ""))) {
                    name += i;
                }
                taken.add(name.replace("_", "") + "value");
                out.append("  " + name.toUpperCase(Locale.ROOT) + " = " + i + ";\n");
            }
            out.append("}\n");
        }
        return out.toString();
    }

    /** What protoc's Java and C++ call a field's other members. */
    private static String derived(Shape field) {
        Shape element = elementOf(field);
        String byType = element == Shape.Scalar.TEXT
                ? "%_bytes mutable_% release_%"
                : element instanceof Shape.Scalar
                        ? "mutable_%"
                        : element instanceof Shape.Enumeration
                                ? "%_value %_value_list %_value_map %_value_or_default %_value_or_throw"
                                : "has_% mutable_% release_% %_builder %_or_builder %_field_builder %_builder_list %_or_builder_list";
        String byNumber = field instanceof Shape.MapOf
                ? " %_count %_size %_map %_or_default %_or_throw mutable_%"
                : field instanceof Shape.ListOf
                        ? " %_count %_size %_list all_% add_% mutable_%"
                        : field instanceof Shape.OptionalOf ? " has_%" : "";
        return "%_field_number clear_% set_% " + byType + byNumber;
    }

    private String declaration(Shape field, String suffix) {
        Shape element = elementOf(field);
        String type = nameOf(element);
        if (!(element instanceof Shape.Scalar)) {
            // A map field "x" declares a nested XEntry, which would hide a type of that name.
            type = (type.endsWith("Entry") ? "." : "") + type + suffix;
        }
        if (field instanceof Shape.MapOf) {
            return "map<string, " + type + ">";
        }
        return (field instanceof Shape.ListOf ? "repeated " : field instanceof Shape.OptionalOf ? "optional " : "")
                + type;
    }

    private String nameOf(Shape shape) {
        if (shape instanceof Shape.Scalar scalar) {
            return switch (scalar) {
                case BOOL -> "bool";
                case INT8, INT16, INT32 -> "int32";
                case INT64 -> "int64";
                case FLOAT -> "float";
                case DOUBLE -> "double";
                case TEXT -> "string";
                case BYTES -> "bytes";
            };
        }
        return shape instanceof Shape.Enumeration enumeration
                ? enumeration.name()
                : requireNonNull(messages.get(shape));
    }

    private static String snakeCase(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
    }
}
