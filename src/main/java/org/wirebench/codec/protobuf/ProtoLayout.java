package org.wirebench.codec.protobuf;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.read.Corpus;
import org.wirebench.message.read.Reading;
import org.wirebench.message.read.SchemaShapes;

/**
 * A user's message type as a shape, and as a .proto with the same numbers, types, packing and oneofs under the names
 * that {@link ProtobufWalk} expects. A type that no captured message has at some place has no fields there, which is
 * what ends a recursive one.
 */
final class ProtoLayout {
    private final Corpus corpus;
    private final SchemaShapes shapes = new SchemaShapes();
    private final Map<String, String> declarations = new LinkedHashMap<>();

    ProtoLayout(Corpus corpus) {
        this.corpus = corpus;
    }

    /** The name of an enum's constant in the .proto. */
    static String constant(Shape.Enumeration enumeration, int index) {
        return enumeration.name() + "_C" + index;
    }

    String text() {
        return "syntax = \"proto3\";\n" + String.join("", declarations.values());
    }

    /** {@code seen} are the messages that were captured at this place. */
    Reading message(Descriptor type, List<Message> seen, int level) {
        if (level > SchemaShapes.MOST_LEVELS) {
            throw new BadInputException(corpus.file() + ": a message is nested more than " + SchemaShapes.MOST_LEVELS
                    + " levels deep, which is the limit.");
        } else if (seen.stream()
                .anyMatch(message -> !message.getUnknownFields().asMap().isEmpty())) {
            corpus.note("Some messages have fields that " + type.getFullName()
                    + " does not, and those are left out. Is it the right schema and type?");
        }
        Map<String, Reading> fields = new LinkedHashMap<>();
        Map<String, String> byOneof = new LinkedHashMap<>();
        for (FieldDescriptor field : seen.isEmpty() ? List.<FieldDescriptor>of() : type.getFields()) {
            Reading reading = field(field, seen, level);
            fields.put(field.getName(), reading);
            OneofDescriptor oneof = field.getRealContainingOneof();
            byOneof.merge(
                    oneof == null ? "" : "o" + oneof.getIndex(),
                    declaration(field, reading.shape(), fields.size()),
                    String::concat);
        }
        Reading struct = Reading.struct(
                shapes,
                type.getFullName(),
                fields,
                (message, name) -> valueOf((Message) message, type.findFieldByName(name)));
        String name = ((Shape.Struct) struct.shape()).name();
        StringBuilder text = new StringBuilder("message " + name + "_ {\n");
        byOneof.forEach(
                (oneof, lines) -> text.append(oneof.isEmpty() ? lines : "oneof " + oneof + " {\n" + lines + "}\n"));
        declarations.put(name, text + "}\n");
        return struct;
    }

    private Reading field(FieldDescriptor field, List<Message> owners, int level) {
        if (hasTextKeys(field)) {
            FieldDescriptor value = field.getMessageType().findFieldByNumber(2);
            return single(
                            value,
                            owners.stream()
                                    .flatMap(owner -> entries(owner, field).values().stream())
                                    .toList(),
                            level)
                    .inMap();
        }
        List<Object> values = owners.stream()
                .flatMap(owner -> field.isRepeated()
                        ? ((List<?>) owner.getField(field)).stream()
                        : Stream.ofNullable(valueOf(owner, field)))
                .map(Object.class::cast)
                .toList();
        Reading single = single(field, values, level);
        return field.isRepeated() ? single.inList() : mayBeAbsent(field) ? single.optional() : single;
    }

    private Reading single(FieldDescriptor field, List<Object> values, int level) {
        if (field.getType() == FieldDescriptor.Type.GROUP) {
            throw corpus.schemaFault(field.getFullName() + " is a group, which Wirebench does not read");
        }
        return switch (field.getJavaType()) {
            case BOOLEAN -> Reading.of(Shape.Scalar.BOOL);
            case INT -> Reading.of(Shape.Scalar.INT32);
            case LONG -> Reading.of(Shape.Scalar.INT64);
            case FLOAT -> Reading.of(Shape.Scalar.FLOAT);
            case DOUBLE -> Reading.of(Shape.Scalar.DOUBLE);
            case STRING -> Reading.of(Shape.Scalar.TEXT);
            case BYTE_STRING -> new Reading(Shape.Scalar.BYTES, bytes -> ((ByteString) bytes).toByteArray());
            case ENUM -> enumeration(field.getEnumType(), values);
            case MESSAGE ->
                message(
                        field.getMessageType(),
                        values.stream().map(Message.class::cast).toList(),
                        level + 1);
        };
    }

    /** A number that was captured and that the schema lacks becomes a constant too. */
    private Reading enumeration(EnumDescriptor type, List<Object> values) {
        Map<Integer, String> names = new TreeMap<>(
                Comparator.<Integer, Boolean>comparing(number -> number != 0).thenComparing(Comparator.naturalOrder()));
        Stream.concat(type.getValues().stream(), values.stream().map(EnumValueDescriptor.class::cast))
                .forEach(value -> names.putIfAbsent(value.getNumber(), value.getName()));
        Shape.Enumeration shape = shapes.enumeration(type.getFullName(), List.copyOf(names.values()));
        StringBuilder text = new StringBuilder(
                "enum " + shape.name() + "_ {\n" + (names.containsKey(0) ? "" : shape.name() + "_NONE = 0;\n"));
        Map<Integer, String> constants = new HashMap<>();
        for (int number : names.keySet()) {
            text.append(constant(shape, constants.size()) + " = " + number + ";\n");
            constants.put(number, shape.constants().get(constants.size()));
        }
        declarations.put(shape.name(), text + "}\n");
        return new Reading(shape, value -> requireNonNull(constants.get(((EnumValueDescriptor) value).getNumber())));
    }

    private static String declaration(FieldDescriptor field, Shape shape, int place) {
        Shape element = ProtoSchema.elementOf(shape);
        FieldDescriptor held = hasTextKeys(field) ? field.getMessageType().findFieldByNumber(2) : field;
        String type = element instanceof Shape.Struct struct
                ? struct.name() + "_"
                : element instanceof Shape.Enumeration enumeration
                        ? enumeration.name() + "_"
                        : held.getType().name().toLowerCase(Locale.ROOT);
        boolean alwaysWritten =
                field.hasPresence() || field.getContainingType().getOptions().getMapEntry();
        String label = field.isRepeated()
                ? "repeated "
                : alwaysWritten && field.getRealContainingOneof() == null ? "optional " : "";
        return (hasTextKeys(field) ? "map<string, " + type + ">" : label + type) + " f" + place + " = "
                + field.getNumber() + (field.isPackable() && !field.isPacked() ? " [packed = false]" : "") + ";\n";
    }

    /** Any other map is a list of its entries, as it is on the wire. */
    private static boolean hasTextKeys(FieldDescriptor field) {
        return field.isMapField()
                && field.getMessageType().findFieldByNumber(1).getType() == FieldDescriptor.Type.STRING;
    }

    private static boolean mayBeAbsent(FieldDescriptor field) {
        return field.hasPresence()
                && !field.isRequired()
                && !field.getContainingType().getOptions().getMapEntry();
    }

    private static @Nullable Object valueOf(Message owner, FieldDescriptor field) {
        return hasTextKeys(field)
                ? entries(owner, field)
                : mayBeAbsent(field) && !owner.hasField(field) ? null : owner.getField(field);
    }

    private static Map<Object, Object> entries(Message owner, FieldDescriptor map) {
        Map<Object, Object> entries = new LinkedHashMap<>();
        Descriptor type = map.getMessageType();
        for (Object entry : (List<?>) owner.getField(map)) {
            entries.put(
                    ((Message) entry).getField(type.findFieldByNumber(1)),
                    ((Message) entry).getField(type.findFieldByNumber(2)));
        }
        return entries;
    }
}
