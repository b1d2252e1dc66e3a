package org.wirebench.codec.flatbuffers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.flatbuffers.ArrayReadWriteBuf;
import com.google.flatbuffers.FlexBuffers;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.message.Shape;

/** One reused builder, whose array is the buffer. A generated subclass makes the calls for its message. */
public abstract class FlexCodec<M> extends BufferedCodec<M, HeapBuffer> {
    private final FlexWriter writer = new FlexWriter();
    private final Shape.Struct shape;

    protected FlexCodec(Shape.Struct shape) {
        super(new HeapBuffer());
        this.shape = shape;
    }

    protected abstract void write(FlexWriter out, M message);

    protected abstract M read(FlexBuffers.Reference in);

    @Override
    public final void encode(M message) {
        writer.takeKey();
        writer.builder.clear();
        write(writer, message);
        writer.builder.finish();
        buffer.setBytes(writer.builder.getBuffer().data());
        buffer.setSize(writer.builder.getBuffer().writePosition());
    }

    @Override
    public final M decode() {
        return read(root());
    }

    @Override
    public final FieldReader fieldReader(Shape.Field field) {
        byte[] name = field.name().getBytes(UTF_8);
        int place = shape.fields().indexOf(field);
        return into -> {
            FlexBuffers.Reference value = shape.tuple()
                    ? root().asVector().get(place)
                    : name.length == 0 ? root().asMap().get("") : root().asMap().get(name);
            if (value.isBoolean()) {
                into.set(value.asBoolean());
            } else if (value.isIntOrUInt()) {
                into.set(value.asLong());
            } else if (value.isFloat()) {
                into.set(value.asFloat());
            } else {
                into.set(value.isNull() ? null : value.isBlob() ? value.asBlob().getBytes() : value.asString());
            }
        };
    }

    private FlexBuffers.Reference root() {
        return FlexBuffers.getRoot(new ArrayReadWriteBuf(buffer.array(), buffer.size()));
    }
}
