package org.wirebench.codec.fastjson2;

import com.alibaba.fastjson2.JSONReader;
import com.alibaba.fastjson2.JSONWriter;
import com.alibaba.fastjson2.reader.ObjectReaderProvider;
import com.alibaba.fastjson2.writer.ObjectWriterProvider;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.HeapCodec;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.Shared;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** What {@code JSONB.writeTo} and {@code JSONB.parseObject} do, with the look-ups done once. */
final class JsonbCodecs {
    private JsonbCodecs() {}

    static <M> Support forShape(Class<M> type, Shape.Struct shape) {
        return support(type, type, type, false, Shapes.holdsNullsInMap(shape));
    }

    static @Nullable Support forObjects(ObjectType type) {
        return type.isMix()
                        || type.hasCycles()
                        || namesItsClass(type.messageClass())
                        || ObjectTypes.holdsSubclasses(type)
                ? null
                : support(
                        Object.class,
                        type.genericType(),
                        type.messageClass(),
                        ObjectTypes.hasHiddenFields(type),
                        type.classes().stream().anyMatch(Map.class::isAssignableFrom));
    }

    private static <M> Support support(Class<M> messageClass, Type type, Class<?> raw, boolean byField, boolean nulls) {
        Shared<Resolved> shared = new Shared<>(() -> {
            JSONWriter.Context writing =
                    new JSONWriter.Context(new ObjectWriterProvider(), JSONWriter.Feature.LargeObject);
            JSONReader.Context reading =
                    new JSONReader.Context(new ObjectReaderProvider(), JSONReader.Feature.DisableReferenceDetect);
            writing.config(JSONWriter.Feature.FieldBased, byField);
            writing.config(JSONWriter.Feature.WriteNulls, nulls);
            reading.config(JSONReader.Feature.FieldBased, byField);
            return Resolved.of(writing, reading, type, raw);
        });
        return new Support.Supported<>(
                messageClass,
                () -> {
                    Resolved resolved = shared.get();
                    return new HeapCodec<M>(
                            (message, buffer) -> {
                                try (JSONWriter writer = JSONWriter.ofJSONB(resolved.writing())) {
                                    resolved.writer().writeJSONB(writer, message, null, null, 0);
                                    writer.flushTo(buffer.rewrite());
                                }
                            },
                            buffer -> {
                                try (JSONReader reader =
                                        JSONReader.ofJSONB(buffer.array(), 0, buffer.size(), resolved.reading())) {
                                    Object message = resolved.reader().readJSONBObject(reader, type, null, 0);
                                    buffer.requireWithin(reader.getOffset());
                                    return messageClass.cast(message);
                                }
                            });
                },
                new Traits(true, false, false, 0, false));
    }

    /** Under Jackson's annotation for that, it writes a class's name and then refuses to read it. */
    private static boolean namesItsClass(Class<?> type) {
        return type.isAnnotationPresent(JsonTypeInfo.class)
                || Stream.concat(Stream.of(type.getInterfaces()), Stream.ofNullable(type.getSuperclass()))
                        .anyMatch(JsonbCodecs::namesItsClass);
    }
}
