package org.wirebench.codec.dsljson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.dslplatform.json.BinaryConverter;
import com.dslplatform.json.BoolConverter;
import com.dslplatform.json.DslJson;
import com.dslplatform.json.JsonReader;
import com.dslplatform.json.JsonWriter;
import com.dslplatform.json.NumberConverter;
import com.dslplatform.json.runtime.CollectionAnalyzer;
import com.dslplatform.json.runtime.MapAnalyzer;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Codec;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** The compiled converters, over one reused writer and reader. */
final class DslJsonCodec<M> implements Codec<M> {
    private final Class<M> type;
    private final Shape.Struct shape;
    private final DslJson<Object> json;
    private final JsonWriter.WriteObject<M> encoder;
    private final JsonReader.ReadObject<M> decoder;
    private final JsonReader<Object> reader;
    private JsonWriter writer;

    DslJsonCodec(Class<M> type, GeneratedClasses classes) {
        this.type = type;
        shape = classes.shape();
        // Of the run-time analysers, only those for nested collections: a class without a converter is an error.
        json = new DslJson<>(new DslJson.Settings<>()
                .includeServiceLoader(type.getClassLoader())
                .resolveWriter(CollectionAnalyzer.WRITER)
                .resolveReader(CollectionAnalyzer.READER)
                .resolveWriter(MapAnalyzer.WRITER)
                .resolveReader(MapAnalyzer.READER)
                .limitStringBuffer(Integer.MAX_VALUE));
        encoder = requireNonNull(json.tryFindWriter(type), "DSL-JSON's processor wrote no encoder");
        decoder = requireNonNull(json.tryFindReader(type), "DSL-JSON's processor wrote no decoder");
        writer = json.newWriter();
        reader = json.newReader();
    }

    @Override
    public void encode(M message) {
        writer.reset();
        encoder.write(writer, message);
    }

    @Override
    public M decode() throws IOException {
        rewind();
        return requireNonNull(decoder.read(reader));
    }

    @Override
    public @Nullable FieldReader fieldReader(Shape.Field field) throws NoSuchFieldException {
        if (shape.tuple()) {
            return null;
        }
        byte[] name = field.name().getBytes(UTF_8);
        FieldReader value = valueReader(field);
        return into -> {
            if (find(name)) {
                value.read(into);
            } else {
                into.set(null);
            }
        };
    }

    @Override
    public int size() {
        return writer.size();
    }

    @Override
    public void copyTo(ByteBuffer target) {
        target.put(writer.getByteBuffer(), 0, size());
    }

    @Override
    public void load(ByteBuffer source) {
        int length = source.remaining();
        if (length >= writer.getByteBuffer().length) {
            writer = json.newWriter(length + 1);
        }
        writer.reset();
        if (source.hasArray()) {
            writer.writeRaw(source.array(), source.arrayOffset() + source.position(), length);
            source.position(source.limit());
        } else {
            // The writer can only be advanced by writing to it, so the bytes are written onto themselves.
            source.get(writer.getByteBuffer(), 0, length);
            writer.writeRaw(writer.getByteBuffer(), 0, length);
        }
    }

    private void rewind() throws IOException {
        reader.process(writer.getByteBuffer(), size()).getNextToken();
    }

    /** False if the field is absent or null. */
    private boolean find(byte[] name) throws IOException {
        rewind();
        if (reader.last() != '{') {
            throw reader.newParseError("Expecting '{' to start the message");
        }
        while (reader.getNextToken() == '"') {
            reader.fillNameWeakHash();
            boolean found = reader.wasLastName(name);
            reader.getNextToken();
            if (found) {
                return !reader.wasNull();
            } else if (reader.skip() != ',') {
                break;
            }
        }
        reader.checkObjectEnd();
        return false;
    }

    private FieldReader valueReader(Shape.Field field) throws NoSuchFieldException {
        if (!(Shapes.required(field.shape()) instanceof Shape.Scalar scalar)) {
            JsonReader.ReadObject<?> constant = requireNonNull(
                    json.tryFindReader(type.getField(field.identifier()).getType()));
            return into -> into.set(constant.read(reader));
        }
        return switch (scalar) {
            case BOOL -> into -> into.set(BoolConverter.deserialize(reader));
            case INT8, INT16, INT32 -> into -> into.set(NumberConverter.deserializeInt(reader));
            case INT64 -> into -> into.set(NumberConverter.deserializeLong(reader));
            case FLOAT -> into -> into.set(NumberConverter.deserializeFloat(reader));
            case DOUBLE -> into -> into.set(NumberConverter.deserializeDouble(reader));
            case TEXT -> into -> into.set(reader.readString());
            case BYTES -> into -> into.set(BinaryConverter.deserialize(reader));
        };
    }
}
