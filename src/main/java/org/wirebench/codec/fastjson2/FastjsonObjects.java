package org.wirebench.codec.fastjson2;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.alibaba.fastjson2.JSONReader;
import com.alibaba.fastjson2.JSONWriter;
import com.alibaba.fastjson2.reader.ObjectReader;
import com.alibaba.fastjson2.reader.ObjectReaderProvider;
import com.alibaba.fastjson2.writer.ObjectWriter;
import com.alibaba.fastjson2.writer.ObjectWriterProvider;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.Shared;

/** fastjson2 on a user's own classes. It reads its own annotations on them, and most of Jackson's. */
final class FastjsonObjects extends BufferedCodec<Object, HeapBuffer> {
    private final JSONWriter.Context writing;
    private final JSONReader.Context reading;
    private final Type type;
    private final ObjectWriter<?> objectWriter;
    private final ObjectReader<?> objectReader;

    private FastjsonObjects(Type type, Resolved resolved) {
        super(new HeapBuffer());
        this.type = type;
        writing = resolved.writing();
        reading = resolved.reading();
        objectWriter = resolved.writer();
        objectReader = resolved.reader();
    }

    private static Resolved resolve(ObjectType objects) {
        JSONWriter.Context writing = new JSONWriter.Context(
                new ObjectWriterProvider(), JSONWriter.Feature.WriteByteArrayAsBase64, JSONWriter.Feature.LargeObject);
        JSONReader.Context reading =
                new JSONReader.Context(new ObjectReaderProvider(), JSONReader.Feature.Base64StringAsByteArray);
        boolean tree = Map.class.isAssignableFrom(objects.messageClass());
        boolean byField = ObjectTypes.hasHiddenFields(objects);
        writing.config(JSONWriter.Feature.FieldBased, byField);
        writing.config(JSONWriter.Feature.ReferenceDetection, objects.hasCycles());
        writing.config(
                JSONWriter.Feature.WriteNulls,
                objects.classes().stream()
                        .anyMatch(Map.class::isAssignableFrom)); // Or a map loses an entry whose value is null.
        reading.config(JSONReader.Feature.FieldBased, byField);
        reading.config(JSONReader.Feature.DisableReferenceDetect, !objects.hasCycles());
        reading.config(JSONReader.Feature.UseDoubleForDecimals, tree);
        return Resolved.of(writing, reading, objects.genericType(), objects.messageClass());
    }

    static @Nullable Support support(ObjectType type) {
        Shared<Resolved> resolved = new Shared<>(() -> resolve(type));
        return type.isMix()
                ? null
                : new Support.Supported<>(
                        Object.class,
                        () -> new FastjsonObjects(type.genericType(), resolved.get()),
                        FastjsonProviders.TRAITS);
    }

    @Override
    public void encode(Object message) throws IOException {
        try (JSONWriter writer = JSONWriter.ofUTF8(writing)) {
            writer.setRootObject(message);
            objectWriter.write(writer, message, null, null, 0);
            writer.flushTo(buffer.rewrite());
        }
    }

    @Override
    public Object decode() {
        try (JSONReader reader = JSONReader.of(buffer.array(), 0, buffer.size(), UTF_8, reading)) {
            Object message = objectReader.readObject(reader, type, null, 0);
            reader.handleResolveTasks(message);
            return message;
        }
    }
}
