package org.wirebench.codec.protobuf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import com.google.protobuf.TextFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Exported;
import org.wirebench.codec.Outcomes;
import org.wirebench.codec.TestShapes;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;

class ProtobufIT {
    private static final List<CodecProvider> PROVIDERS = ProtobufProviders.further();

    @TempDir
    Path folder;

    static List<Payload> payloads() {
        List<Payload> payloads = new ArrayList<>(TestShapes.all());
        payloads.add(TestShapes.payload(
                "clashes",
                TestShapes.struct(
                        "Value",
                        "side",
                        new Shape.Enumeration("Side", List.of("UNSPECIFIED", "UNRECOGNIZED")),
                        "sideValue",
                        Shape.Scalar.INT32,
                        "tags",
                        new Shape.MapOf(TestShapes.struct("TagsEntry", "id", Shape.Scalar.INT32)),
                        "tagsCount",
                        Shape.Scalar.INT32,
                        "serializedSize",
                        Shape.Scalar.INT32)));
        return payloads;
    }

    @ParameterizedTest
    @MethodSource("payloads")
    void holdsEveryShapeAndProtocReadsTheSameValues(Payload payload) throws Exception {
        assertThat(Outcomes.of(payload, PROVIDERS, folder))
                .isEqualTo(Map.of("protobuf", "ok", "protobuf-lite", "ok", "protobuf-schemaless", "ok"));

        Exported exported = new Exported(payload, folder);
        String root = payload.shape().name();
        for (Map<String, Object> sent : payload.pool(1).subList(0, 4)) {
            Message typed = decode(exported.schema(root + ".proto"), root, exported.bytes(PROVIDERS.get(0), sent));
            assertThat(Values.difference(sent, element(payload.shape(), typed))).isEmpty();
            Message named = decode(
                    exported.schema(root + ".schemaless.proto"), "Fields", exported.bytes(PROVIDERS.get(2), sent));
            assertThat(Values.difference(sent, named(payload.shape(), named))).isEmpty();
        }
    }

    @Test
    void saysWhatToInstallWhereThereIsNoProtoc() {
        assertThatThrownBy(() -> new Protoc("plan9-mips", folder.toString()).run(folder, new byte[0], "--version"))
                .isInstanceOf(UnsupportedShapeException.class)
                .hasMessageMatching(".*Install protoc \\d+\\.\\d+ and put it on PATH.");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void takesProtocFromThePathOnAnotherPlatform() throws Exception {
        Path program = Files.writeString(folder.resolve("protoc"), "#!/bin/sh\necho \"from PATH $1\"\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();

        assertThat(new Protoc("plan9-mips", folder.toString()).run(folder, new byte[0], "--version"))
                .isEqualTo("from PATH --version\n");
    }

    /** What {@code protoc --decode} printed, parsed back so that it can be compared. */
    private static Message decode(Path schema, String type, byte[] bytes) throws Exception {
        String text = new Protoc()
                .run(
                        schema.getParent(),
                        bytes,
                        "--decode=" + type,
                        schema.getFileName().toString());
        Path set = schema.resolveSibling("descriptors.bin");
        if (!Files.exists(set)) {
            new Protoc()
                    .run(
                            schema.getParent(),
                            new byte[0],
                            "-odescriptors.bin",
                            schema.getFileName().toString());
        }
        Descriptor descriptor = FileDescriptor.buildFrom(
                        FileDescriptorSet.parseFrom(Files.readAllBytes(set)).getFile(0), new FileDescriptor[0])
                .findMessageTypeByName(type);
        DynamicMessage.Builder message = DynamicMessage.newBuilder(descriptor);
        TextFormat.merge(text, message);
        return message.build();
    }

    private static Object element(Shape shape, Object read) {
        if (shape instanceof Shape.Struct struct) {
            Map<String, Object> values = new LinkedHashMap<>();
            struct.fields().forEach(f -> values.put(f.name(), field(f.shape(), (Message) read, values.size() + 1)));
            return values;
        } else if (shape instanceof Shape.Enumeration enumeration) {
            String name = ((EnumValueDescriptor) read).getName();
            String constant = enumeration.constants().get(((EnumValueDescriptor) read).getNumber() - 1);
            assertThat(name).containsIgnoringCase(constant);
            return constant;
        }
        return shape instanceof Shape.Scalar ? single(shape, read) : field(shape, (Message) read, 1);
    }

    private static Object field(Shape shape, Message owner, int number) {
        FieldDescriptor field = owner.getDescriptorForType().findFieldByNumber(number);
        Object read = owner.getField(field);
        if (shape instanceof Shape.ListOf list) {
            return ((List<?>) read)
                    .stream().map(e -> element(list.element(), e)).toList();
        } else if (shape instanceof Shape.MapOf map) {
            Map<Object, Object> values = new HashMap<>();
            ((List<?>) read).forEach(e -> values.put(get(e, 1), element(map.value(), get(e, 2))));
            return values;
        }
        return shape instanceof Shape.OptionalOf && !owner.hasField(field)
                ? null
                : element(Shapes.required(shape), read);
    }

    private static Object named(Shape shape, Object fields) {
        Map<Object, Object> values = new HashMap<>();
        if (shape instanceof Shape.Struct struct) {
            struct.fields().forEach(field -> values.put(field.name(), null));
        }
        for (Object entry : (List<?>) get(fields, 1)) {
            Object name = get(entry, 1);
            Shape inner = shape instanceof Shape.Struct struct
                    ? struct.fields().stream()
                            .filter(f -> f.name().equals(name))
                            .findAny()
                            .orElseThrow()
                            .shape()
                    : ((Shape.MapOf) shape).value();
            values.put(name, tagged(Shapes.required(inner), get(entry, 2)));
        }
        return values;
    }

    private static Object tagged(Shape shape, Object value) {
        Object read =
                ((Message) value).getAllFields().values().stream().findAny().orElse(null);
        if (!(read instanceof Message)) {
            return single(shape, read);
        } else if (shape instanceof Shape.ListOf list) {
            return ((List<?>) get(read, 1))
                    .stream()
                            .map(e -> tagged(Shapes.required(list.element()), e))
                            .toList();
        } else if (shape instanceof Shape.Struct struct && struct.tuple()) {
            List<?> items = (List<?>) get(read, 1);
            Map<String, Object> values = new HashMap<>();
            struct.fields().forEach(f -> values.put(f.name(), tagged(f.shape(), items.get(values.size()))));
            return values;
        }
        return named(shape, read);
    }

    private static Object single(Shape shape, Object read) {
        return read instanceof ByteString bytes ? bytes.toByteArray() : Values.single(shape, read);
    }

    private static Object get(Object message, int number) {
        return ((Message) message)
                .getField(((Message) message).getDescriptorForType().findFieldByNumber(number));
    }
}
