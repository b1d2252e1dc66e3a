package org.wirebench.codec.avro;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericFixed;
import org.apache.avro.generic.GenericRecord;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.read.Corpus;
import org.wirebench.message.read.Reading;
import org.wirebench.message.read.SchemaShapes;

/**
 * A user's Avro type as a shape, and as a schema of the same bytes under the names that {@link AvroWalk} expects. A
 * logical type is its underlying one. A record that no captured message has at some place has no fields there, which is
 * what ends a recursive one.
 */
final class AvroLayout {
    private static final String NAMESPACE = "wirebench_namespace";

    private final Corpus corpus;
    private final SchemaShapes shapes = new SchemaShapes();
    private final Map<String, Schema> named = new HashMap<>();
    private String text = "";

    AvroLayout(Corpus corpus) {
        this.corpus = corpus;
    }

    /** What {@link #text} gave, in a package. */
    static Schema parse(String text, String packageName) {
        return new Schema.Parser().parse(text.replace(NAMESPACE, packageName));
    }

    String text() {
        return text;
    }

    /** Anything but a record goes into a record of one field, which adds no byte. */
    Reading message(Schema type, List<Object> seen) {
        Part part = part(type, seen, 1);
        Part whole = type.getType() == Schema.Type.RECORD
                ? part
                : record("Message", Map.of("value", part), (value, name) -> value);
        text = whole.schema().toString();
        return whole.reading();
    }

    private Part part(Schema type, List<Object> seen, int level) {
        if (level > SchemaShapes.MOST_LEVELS) {
            throw new BadInputException(corpus.file() + ": a message is nested more than " + SchemaShapes.MOST_LEVELS
                    + " levels deep, which is the limit.");
        }
        return switch (type.getType()) {
            case BOOLEAN -> primitive(type, Reading.of(Shape.Scalar.BOOL));
            case INT -> primitive(type, Reading.of(Shape.Scalar.INT32));
            case LONG -> primitive(type, Reading.of(Shape.Scalar.INT64));
            case FLOAT -> primitive(type, Reading.of(Shape.Scalar.FLOAT));
            case DOUBLE -> primitive(type, Reading.of(Shape.Scalar.DOUBLE));
            case STRING -> primitive(type, new Reading(Shape.Scalar.TEXT, Object::toString));
            case BYTES ->
                primitive(type, new Reading(Shape.Scalar.BYTES, bytes -> AvroCodec.bytes((ByteBuffer) bytes)));
            case FIXED ->
                new Part(
                        new Reading(Shape.Scalar.BYTES, fixed -> ((GenericFixed) fixed).bytes()),
                        named.computeIfAbsent(
                                "fixed " + type.getFullName(),
                                unused -> Schema.createFixed(
                                        shapes.typeName(type.getName()) + "_", null, NAMESPACE, type.getFixedSize())));
            case ENUM -> enumeration(type);
            case ARRAY -> {
                Part item = part(
                        type.getElementType(),
                        present(seen.stream().flatMap(items -> ((List<?>) items).stream())),
                        level + 1);
                yield new Part(item.reading().inList(), Schema.createArray(item.schema()));
            }
            case MAP -> {
                Part value = part(
                        type.getValueType(),
                        present(seen.stream().flatMap(map -> ((Map<?, ?>) map).values().stream())),
                        level + 1);
                yield new Part(value.reading().inMap(), Schema.createMap(value.schema()));
            }
            case RECORD -> {
                Map<String, Part> fields = new LinkedHashMap<>();
                type.getFields().stream()
                        .filter(field -> !seen.isEmpty() && field.schema().getType() != Schema.Type.NULL)
                        .forEach(field -> fields.put(
                                field.name(),
                                part(
                                        field.schema(),
                                        present(seen.stream().map(record -> ((GenericRecord) record).get(field.pos()))),
                                        level + 1)));
                yield record(type.getFullName(), fields, (record, name) -> ((GenericRecord) record).get(name));
            }
            case UNION -> union(type, seen, level);
            case NULL ->
                throw corpus.schemaFault("it has a list or map of nothing but null, which no other format could carry");
        };
    }

    /** With more than one type beside null, it is a record with an optional field for each. */
    private Part union(Schema type, List<Object> seen, int level) {
        Map<String, Reading> options = new LinkedHashMap<>();
        List<Schema> branches = new ArrayList<>();
        BiPredicate<Object, String> isOf = (value, branch) -> type.getTypes()
                .get(GenericData.get().resolveUnion(type, value))
                .getFullName()
                .equals(branch);
        for (Schema branch : type.getTypes()) {
            if (branch.getType() == Schema.Type.NULL) {
                branches.add(branch);
            } else {
                Part part = part(
                        branch,
                        seen.stream()
                                .filter(value -> isOf.test(value, branch.getFullName()))
                                .toList(),
                        level);
                branches.add(part.schema());
                options.put(branch.getFullName(), part.reading().optional());
            }
        }
        Schema union = Schema.createUnion(branches);
        if (AvroWalk.isNullable(union)) {
            return new Part(options.values().iterator().next(), union);
        }
        Reading choice =
                Reading.struct(shapes, "OneOf", options, (value, branch) -> isOf.test(value, branch) ? value : null);
        return new Part(type.isNullable() ? choice.optional() : choice, union);
    }

    private Part enumeration(Schema type) {
        Shape.Enumeration shape = shapes.enumeration(type.getFullName(), type.getEnumSymbols());
        return new Part(
                new Reading(shape, symbol -> shape.constants().get(type.getEnumOrdinal(symbol.toString()))),
                named.computeIfAbsent(shape.name(), name -> AvroSchema.compiled(shape, NAMESPACE)));
    }

    private Part record(
            String fullName, Map<String, Part> fields, BiFunction<Object, String, @Nullable Object> member) {
        Map<String, Reading> readings = new LinkedHashMap<>();
        List<Schema.Field> renamed = new ArrayList<>();
        fields.forEach((name, field) -> {
            readings.put(name, field.reading());
            renamed.add(new Schema.Field("f" + renamed.size(), field.schema()));
        });
        Reading struct = Reading.struct(shapes, fullName, readings, member);
        return new Part(
                struct,
                named.computeIfAbsent(
                        ((Shape.Struct) struct.shape()).name(),
                        name -> Schema.createRecord(name + "_", null, NAMESPACE, false, renamed)));
    }

    private static Part primitive(Schema type, Reading reading) {
        return new Part(reading, Schema.create(type.getType()));
    }

    private static List<Object> present(Stream<?> values) {
        return values.filter(Objects::nonNull).map(Object.class::cast).toList();
    }

    private record Part(Reading reading, Schema schema) {}
}
