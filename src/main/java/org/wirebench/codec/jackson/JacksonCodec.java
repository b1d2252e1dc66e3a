package org.wirebench.codec.jackson;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import de.undercouch.bson4jackson.BsonFactory;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.codec.support.Shared;
import org.wirebench.codec.support.StreamBuffer;
import org.wirebench.codec.support.Woodstox;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shape;
import org.wirebench.message.SixField;

/** Data binding through a reader and a writer that are resolved for the message class once. */
final class JacksonCodec<M> extends BufferedCodec<M, StreamBuffer> {
    static final Traits TEXT = new Traits(true, false, false, 0, true);
    static final Traits BINARY = new Traits(true, false, false, 0, false);
    static final Traits BSON = new Traits(true, false, false, Integer.BYTES, false);

    private final ObjectWriter writer;
    private final ObjectReader reader;
    private final Shape.Struct shape;

    JacksonCodec(ObjectMapper mapper, Type type, Shape.Struct shape, StreamBuffer buffer) {
        super(buffer);
        this.shape = shape;
        writer = mapper.writerFor(mapper.constructType(type));
        reader = mapper.readerFor(mapper.constructType(type));
    }

    static Support sixFieldJson(Supplier<StreamBuffer> buffers) {
        return support(SixField.class, Payloads.SIX_FIELD.shape(), () -> Mappers.json(true), buffers, TEXT);
    }

    static Support json(GeneratedClasses classes, Supplier<StreamBuffer> buffers) {
        boolean keysRecur = classes.keysRecur();
        return support(classes, () -> Mappers.json(keysRecur), buffers, TEXT);
    }

    static Support sixFieldBson(Supplier<StreamBuffer> buffers) {
        return support(SixField.class, Payloads.SIX_FIELD.shape(), Mappers.Bson::mapper, buffers, BSON);
    }

    static Support bson(GeneratedClasses classes, Supplier<StreamBuffer> buffers) {
        FieldNames.require(classes.shape(), field -> field.name().indexOf(0) < 0, "a BSON name cannot hold NUL");
        return support(classes, Mappers.Bson::mapper, buffers, BSON);
    }

    static Support cbor(GeneratedClasses classes) {
        boolean keysRecur = classes.keysRecur();
        return support(classes, () -> Mappers.Cbor.mapper(keysRecur), HeapBuffer::new, BINARY);
    }

    static Support smile(GeneratedClasses classes) {
        boolean keysRecur = classes.keysRecur();
        return support(classes, () -> Mappers.Smile.mapper(keysRecur), HeapBuffer::new, BINARY);
    }

    static Support ion(GeneratedClasses classes) {
        return support(classes, Mappers.Ion::mapper, HeapBuffer::new, BINARY);
    }

    static Support xml(GeneratedClasses classes) {
        Shape.Struct shape = classes.shape();
        Woodstox.require(shape);
        return support(classes.plainClass(), shape, () -> XmlMappers.mapper(shape), HeapBuffer::new, TEXT);
    }

    private static Support support(
            GeneratedClasses classes, Supplier<ObjectMapper> mappers, Supplier<StreamBuffer> buffers, Traits traits) {
        return support(
                classes.plainClass(), classes.shape(), () -> Mappers.fitted(mappers.get(), classes), buffers, traits);
    }

    private static <M> Support support(
            Class<M> type,
            Shape.Struct shape,
            Supplier<ObjectMapper> mappers,
            Supplier<StreamBuffer> buffers,
            Traits traits) {
        Shared<ObjectMapper> mapper = new Shared<>(mappers::get);
        return new Support.Supported<>(
                type, () -> new JacksonCodec<>(mapper.get(), type, shape, buffers.get()), traits);
    }

    @Override
    public void encode(M message) throws IOException {
        writer.writeValue(buffer.rewrite(), message);
    }

    @Override
    public M decode() throws IOException {
        // Jackson parses an array in place; from a stream it has to copy first.
        return buffer instanceof HeapBuffer heap
                ? reader.readValue(heap.array(), 0, heap.size())
                : reader.readValue(buffer.reread());
    }

    @Override
    public @Nullable FieldReader fieldReader(Shape.Field field) {
        int place = shape.fields().indexOf(field);
        if (place < 0) {
            return null; // A user's own class decides what its fields are called.
        }
        // A BSON message is always a document, so a tuple's is keyed by place.
        String key =
                shape.tuple() && reader.getFactory() instanceof BsonFactory ? Integer.toString(place) : field.name();
        return new StreamingFieldReader(reader.getFactory(), buffer, place, key, field.shape());
    }
}
