package org.wirebench.codec.fastjson2;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.alibaba.fastjson2.JSONReader;
import com.alibaba.fastjson2.JSONWriter;
import com.alibaba.fastjson2.reader.ObjectReader;
import com.alibaba.fastjson2.reader.ObjectReaderProvider;
import com.alibaba.fastjson2.util.Fnv;
import com.alibaba.fastjson2.writer.ObjectWriter;
import com.alibaba.fastjson2.writer.ObjectWriterProvider;
import java.io.IOException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.FieldValue;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** What {@code JSON.writeTo} and {@code JSON.parseObject} do on UTF-8, with the look-ups done once. */
final class FastjsonCodec<M> extends BufferedCodec<M, HeapBuffer> {
    private final JSONWriter.Context writing;
    private final JSONReader.Context reading;
    private final Class<M> type;
    private final Shape.Struct shape;
    private final ObjectWriter<?> objectWriter;
    private final ObjectReader<?> objectReader;

    FastjsonCodec(Class<M> type, Shape.Struct shape, Resolved resolved) {
        super(new HeapBuffer());
        this.type = type;
        this.shape = shape;
        writing = resolved.writing();
        reading = resolved.reading();
        objectWriter = resolved.writer();
        objectReader = resolved.reader();
    }

    static Resolved resolve(Class<?> type, Shape.Struct shape) throws ClassNotFoundException {
        // Providers of its own, because the global ones would keep each message class, and its loader, for good.
        JSONWriter.Context writing = new JSONWriter.Context(
                new ObjectWriterProvider(), JSONWriter.Feature.WriteByteArrayAsBase64, JSONWriter.Feature.LargeObject);
        JSONReader.Context reading = new JSONReader.Context(
                new ObjectReaderProvider(),
                JSONReader.Feature.Base64StringAsByteArray,
                JSONReader.Feature.DisableReferenceDetect); // "$ref" is a key like any other.
        for (Shape.Struct struct : Shapes.structs(shape)) {
            if (struct.tuple()) {
                takeCommaAfter(
                        Class.forName(type.getPackageName() + "." + struct.name(), true, type.getClassLoader()),
                        reading);
            }
        }
        // Without it, a map loses each entry whose value is null. With it, an absent field is written too.
        writing.config(JSONWriter.Feature.WriteNulls, Shapes.holdsNullsInMap(shape));
        return Resolved.of(writing, reading, type, type);
    }

    @Override
    public void encode(M message) throws IOException {
        try (JSONWriter writer = JSONWriter.ofUTF8(writing)) {
            objectWriter.write(writer, message, null, null, 0);
            writer.flushTo(buffer.rewrite());
        }
    }

    @Override
    public M decode() {
        // With a charset, as in JSON.parseObject, it scans the bytes and takes a faster reader if all are ASCII.
        try (JSONReader reader = JSONReader.of(buffer.array(), 0, buffer.size(), UTF_8, reading)) {
            return type.cast(objectReader.readObject(reader, type, null, 0));
        }
    }

    @Override
    public @Nullable FieldReader fieldReader(Shape.Field field) throws NoSuchFieldException {
        if (shape.tuple()) {
            return null;
        }
        // fastjson2's own readers know a name by this hash alone.
        long hash = Fnv.hashCode64(field.name());
        BiConsumer<JSONReader, FieldValue> value = valueReader(field);
        return into -> {
            // Without a charset there is no such scan, so nothing after the field is touched.
            try (JSONReader reader = JSONReader.of(buffer.array(), 0, buffer.size(), reading)) {
                if (find(reader, hash)) {
                    value.accept(reader, into);
                } else {
                    into.set(null);
                }
            }
        };
    }

    // fastjson2 reads some array-mapped classes up to the bracket, and then takes the comma for the next field's name.
    private static void takeCommaAfter(Class<?> tuple, JSONReader.Context reading) {
        ObjectReader<?> own = reading.getObjectReader(tuple);
        ObjectReader<Object> whole = (reader, fieldType, fieldName, features) -> {
            Object value = own.readObject(reader, fieldType, fieldName, features);
            reader.nextIfComma();
            return value;
        };
        reading.getProvider().register(tuple, whole);
    }

    /** False if the field is absent or null. */
    private static boolean find(JSONReader reader, long hash) throws IOException {
        if (!reader.nextIfObjectStart()) {
            throw new IOException("the message is not a JSON object");
        }
        while (!reader.nextIfObjectEnd()) {
            if (reader.readFieldNameHashCode() == hash) {
                return !reader.nextIfNull();
            }
            reader.skipValue();
        }
        return false;
    }

    private BiConsumer<JSONReader, FieldValue> valueReader(Shape.Field field) throws NoSuchFieldException {
        Class<?> fieldType = type.getField(field.identifier()).getType();
        ObjectReader<?> bound = reading.getObjectReader(fieldType);
        BiConsumer<JSONReader, FieldValue> object =
                (reader, into) -> into.set(bound.readObject(reader, fieldType, null, 0));
        if (!(Shapes.required(field.shape()) instanceof Shape.Scalar scalar)) {
            return object;
        }
        return switch (scalar) {
            case BOOL -> (reader, into) -> into.set(reader.readBoolValue());
            case INT8, INT16, INT32 -> (reader, into) -> into.set(reader.readInt32Value());
            case INT64 -> (reader, into) -> into.set(reader.readInt64Value());
            case FLOAT -> (reader, into) -> into.set(reader.readFloatValue());
            case DOUBLE -> (reader, into) -> into.set(reader.readDoubleValue());
            case TEXT -> (reader, into) -> into.set(reader.readString());
            case BYTES -> object;
        };
    }
}
