package org.wirebench.codec.msgpack;

import java.io.IOException;
import java.util.List;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.buffer.ArrayBufferInput;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.FieldValue;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** One packer and one unpacker, both reused. A generated subclass makes the calls for its message. */
public abstract class MsgpackCodec<M> extends BufferedCodec<M, HeapBuffer> {
    private final Shape.Struct shape;
    private final MessagePacker packer;
    private final ArrayBufferInput input = new ArrayBufferInput(new byte[0]);
    private final NameUnpacker unpacker = new NameUnpacker(input);
    private final boolean arrays;

    protected MsgpackCodec(boolean arrays, Shape.Struct shape) {
        super(new HeapBuffer());
        this.arrays = arrays;
        this.shape = shape;
        packer = MessagePack.newDefaultPacker(buffer.rewrite());
    }

    protected abstract void pack(MessagePacker out, M message) throws IOException;

    protected abstract M unpack(NameUnpacker in) throws IOException;

    @Override
    public final void encode(M message) throws IOException {
        buffer.rewrite();
        packer.clear(); // An encoding that threw may have left bytes in it.
        pack(packer, message);
        packer.flush();
    }

    @Override
    public final M decode() throws IOException {
        return unpack(reread());
    }

    @Override
    public final FieldReader fieldReader(Shape.Field field) {
        return new MsgpackFieldReader(field);
    }

    private NameUnpacker reread() throws IOException {
        input.reset(buffer.array(), 0, buffer.size());
        unpacker.reset(input);
        return unpacker;
    }

    private final class MsgpackFieldReader implements FieldReader {
        private final EncodedNames name;
        private final List<String> constants;
        private final int place;
        private final Shape.Scalar kind;

        MsgpackFieldReader(Shape.Field field) {
            name = new EncodedNames(field.name());
            constants = arrays && Shapes.required(field.shape()) instanceof Shape.Enumeration enumeration
                    ? enumeration.constants()
                    : List.of();
            place = shape.fields().indexOf(field);
            kind = Shapes.required(field.shape()) instanceof Shape.Scalar scalar ? scalar : Shape.Scalar.TEXT;
        }

        @Override
        public void read(FieldValue into) throws IOException {
            NameUnpacker in = reread();
            if (!seek(in) || in.tryUnpackNil()) {
                into.set(null);
                return;
            }
            switch (kind) {
                case BOOL -> into.set(in.unpackBoolean());
                case INT8, INT16, INT32, INT64 -> into.set(in.unpackLong());
                case FLOAT, DOUBLE -> into.set(in.unpackDouble());
                case TEXT -> into.set(constants.isEmpty() ? in.unpackString() : constants.get(in.unpackInt()));
                case BYTES -> into.set(in.readPayload(in.unpackBinaryHeader()));
            }
        }

        private boolean seek(NameUnpacker in) throws IOException {
            if (arrays || shape.tuple()) {
                int length = in.unpackArrayHeader();
                in.skipValue(Math.min(place, length));
                return place < length;
            }
            for (int left = in.unpackMapHeader(); left > 0; left--) {
                if (in.unpackName(name, 0) == 0) {
                    return true;
                }
                in.skipValue();
            }
            return false;
        }
    }
}
