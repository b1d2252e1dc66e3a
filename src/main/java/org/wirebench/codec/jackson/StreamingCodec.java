package org.wirebench.codec.jackson;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.message.Shape;

/** A new generator or parser for each message, as Jackson intends. A generated subclass makes the calls. */
public abstract class StreamingCodec<M> extends BufferedCodec<M, HeapBuffer> {
    private final JsonFactory format;
    private final Shape.Struct shape;

    protected StreamingCodec(boolean keysRecur, Shape.Struct shape) {
        super(new HeapBuffer());
        this.shape = shape;
        format = Mappers.json(keysRecur).getFactory();
    }

    protected abstract void write(JsonGenerator out, M message) throws IOException;

    /** The parser is at the message's first token. */
    protected abstract M read(JsonParser in) throws IOException;

    /** JSON has NaN and the infinities in quotes. */
    protected static double readDouble(JsonParser in) throws IOException {
        return in.hasToken(JsonToken.VALUE_STRING) ? Double.parseDouble(in.getText()) : in.getDoubleValue();
    }

    protected static float readFloat(JsonParser in) throws IOException {
        return in.hasToken(JsonToken.VALUE_STRING) ? Float.parseFloat(in.getText()) : in.getFloatValue();
    }

    @Override
    public final void encode(M message) throws IOException {
        try (JsonGenerator out = format.createGenerator(buffer.rewrite())) {
            write(out, message);
        }
    }

    @Override
    public final M decode() throws IOException {
        try (JsonParser in = format.createParser(buffer.array(), 0, buffer.size())) {
            in.nextToken();
            return read(in);
        }
    }

    @Override
    public final FieldReader fieldReader(Shape.Field field) {
        return new StreamingFieldReader(format, buffer, shape.fields().indexOf(field), field.name(), field.shape());
    }
}
