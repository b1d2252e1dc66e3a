package org.wirebench.protocol.value;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Protobuf messages, as the fields of their schema. Their Java fields hold caches too. */
final class ProtobufMessages {
    private static final String PACKAGE = "com.google.protobuf.";

    /** No field of a schema can have this name. */
    private static final String UNKNOWN = "unknown fields";

    private ProtobufMessages() {}

    /** A field, as the Java value and type that stand for it. One that can be unset is null while it is. */
    record Part(String name, JavaType type, @Nullable Object value) {}

    /** A message or its builder. */
    static boolean covers(Class<?> type) {
        return ReflectedObject.inherits(type, PACKAGE + "AbstractMessageLite", PACKAGE + "AbstractMessageLite$Builder");
    }

    static boolean isByteString(Class<?> type) {
        return ReflectedObject.inherits(type, PACKAGE + "ByteString");
    }

    static byte[] bytes(Object byteString) {
        return (byte[]) new ReflectedObject(byteString).call("toByteArray").object();
    }

    static Object byteString(Class<?> type, byte[] bytes) {
        return new ReflectedObject(type).call("copyFrom", (Object) bytes).object();
    }

    static List<Part> parts(Object object) {
        if (!ReflectedObject.inherits(
                object.getClass(), PACKAGE + "AbstractMessage", PACKAGE + "AbstractMessage$Builder")) {
            throw new IllegalArgumentException(object.getClass().getName()
                    + " is a lite Protobuf message, which does not describe its fields. Record its toByteArray()");
        }
        ReflectedObject message = new ReflectedObject(object);
        ReflectedObject builder = message.call("getDefaultInstanceForType").call("newBuilderForType");
        Set<ReflectedObject> fields = new LinkedHashSet<>(fields(message));
        ((Map<?, ?>) message.call("getAllFields").object())
                .keySet()
                .forEach(field -> fields.add(new ReflectedObject(field)));
        List<Part> parts = new ArrayList<>();
        for (ReflectedObject field : fields) {
            boolean unset = field.is("hasPresence") && !message.is("hasField", field.object());
            parts.add(new Part(
                    field.is("isExtension") ? "(" + field.text("getFullName") + ")" : field.text("getName"),
                    type(builder, field),
                    unset ? null : plain(message, field)));
        }
        byte[] unknown = bytes(message.call("getUnknownFields").object());
        if (unknown.length > 0) {
            parts.add(new Part(UNKNOWN, JavaType.of(byte[].class), unknown));
        }
        return parts;
    }

    /** The parts that {@link #create} takes for a generated class. */
    static List<Part> blankParts(Class<?> type) {
        List<Part> parts =
                parts(new ReflectedObject(type).call("getDefaultInstance").object());
        parts.add(new Part(UNKNOWN, JavaType.of(byte[].class), null));
        return parts;
    }

    /** A null leaves its field unset. */
    static Object create(Class<?> type, List<@Nullable Object> values) {
        ReflectedObject builder =
                new ReflectedObject(type).call("getDefaultInstance").call("newBuilderForType");
        List<ReflectedObject> fields = fields(builder);
        if (values.get(fields.size()) instanceof byte[] unknown) {
            builder.call("mergeFrom", (Object) unknown);
        }
        List<ReflectedObject> present = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            Object value = values.get(i);
            if (value != null) {
                set(builder, fields.get(i), value);
                present.add(fields.get(i));
            }
        }
        for (ReflectedObject field : present) {
            if (field.is("hasPresence") && !builder.is("hasField", field.object())) {
                throw new IllegalArgumentException(
                        field.text("getName") + " and another field of its oneof are both set");
            }
        }
        return builder.call("build").object();
    }

    private static Object plain(ReflectedObject message, ReflectedObject field) {
        ReflectedObject value = message.call("getField", field.object());
        if (field.is("isMapField")) {
            Map<Object, Object> map = new HashMap<>();
            for (ReflectedObject entry : value.items()) {
                List<ReflectedObject> pair = fields(entry);
                map.put(plain(entry, pair.get(0)), plain(entry, pair.get(1)));
            }
            return map;
        }
        List<Object> items = (field.is("isRepeated") ? value.items() : List.of(value))
                .stream()
                        .map(item -> isEnum(field) ? item.text("getName") : item.object())
                        .toList();
        return field.is("isRepeated") ? items : items.get(0);
    }

    private static void set(ReflectedObject builder, ReflectedObject field, Object value) {
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, item) -> {
                ReflectedObject entry = builder.call("newBuilderForField", field.object());
                set(entry, fields(entry).get(0), key);
                set(entry, fields(entry).get(1), item);
                builder.call(
                        "addRepeatedField", field.object(), entry.call("build").object());
            });
        } else if (value instanceof List<?> items) {
            items.forEach(item -> builder.call("addRepeatedField", field.object(), single(field, item)));
        } else {
            builder.call("setField", field.object(), single(field, value));
        }
    }

    private static Object single(ReflectedObject field, Object value) {
        if (!isEnum(field)) {
            return value;
        }
        ReflectedObject constants = field.call("getEnumType").call("getValues");
        return constants.items().stream()
                .filter(constant -> constant.text("getName").equals(value))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        field.text("getName") + " cannot be " + value + ": the choices are " + constants.object()))
                .object();
    }

    private static JavaType type(ReflectedObject builder, ReflectedObject field) {
        if (field.is("isMapField")) {
            ReflectedObject entry = builder.call("newBuilderForField", field.object());
            return new JavaType(
                    Map.class,
                    fields(entry).stream().map(part -> type(entry, part)).toList());
        }
        JavaType single = JavaType.of(
                switch (field.text("getJavaType")) {
                    case "INT" -> Integer.class;
                    case "LONG" -> Long.class;
                    case "FLOAT" -> Float.class;
                    case "DOUBLE" -> Double.class;
                    case "BOOLEAN" -> Boolean.class;
                    case "STRING", "ENUM" -> String.class;
                    case "BYTE_STRING" ->
                        builder.call("buildPartial")
                                .call("toByteString")
                                .object()
                                .getClass();
                    default ->
                        builder.call("newBuilderForField", field.object())
                                .call("getDefaultInstanceForType")
                                .object()
                                .getClass();
                });
        return field.is("isRepeated") ? new JavaType(List.class, List.of(single)) : single;
    }

    private static List<ReflectedObject> fields(ReflectedObject message) {
        return message.call("getDescriptorForType").call("getFields").items();
    }

    private static boolean isEnum(ReflectedObject field) {
        return field.text("getJavaType").equals("ENUM");
    }
}
