package org.wirebench.codec.flatbuffers;

import com.google.flatbuffers.FlatBufferBuilder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.wirebench.codec.Codec;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.FieldValue;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** What the generated FlatBuffers codecs share: the builder, the finished message, and reading one field of it. */
public abstract class FlatCodec<M> implements Codec<M> {
    protected final FlatBufferBuilder builder = new FlatBufferBuilder();
    /** The message runs from its position to the end of its array. */
    protected ByteBuffer bb = ByteBuffer.allocate(0);

    private final Shape.Struct shape;
    private ByteBuffer loaded = bb;

    protected FlatCodec(Shape.Struct shape) {
        this.shape = shape;
    }

    @SuppressWarnings("ReferenceEquality")
    protected final void finish(int root) {
        builder.finish(root);
        ByteBuffer finished = builder.dataBuffer();
        if (bb != finished) { // Storing a reference costs a GC barrier.
            bb = finished;
        }
    }

    /** Where the offset at {@code position} points. */
    protected final int indirect(int position) {
        return position + bb.getInt(position);
    }

    protected static int[] atLeast(int[] offsets, int length) {
        return offsets.length >= length ? offsets : new int[Math.max(length, offsets.length * 2)];
    }

    @Override
    public final FieldReader fieldReader(Shape.Field field) {
        int vtableOffset = FlatLayout.vtableOffset(shape.fields().indexOf(field));
        Shape type = Shapes.required(field.shape());
        boolean absentIsNull = field.shape() instanceof Shape.OptionalOf || !FlatScalar.holds(type);
        TableView root = new TableView();
        ValueAt value = valueAt(type, root);
        return into -> {
            int position = root.at(indirect(bb.position()), bb).find(vtableOffset);
            if (position == 0 && absentIsNull) {
                into.set(null);
            } else {
                value.read(position, into);
            }
        };
    }

    private ValueAt valueAt(Shape type, TableView root) {
        if (type instanceof Shape.Enumeration enumeration) {
            String[] names = enumeration.constants().toArray(String[]::new);
            return FlatScalar.of(type) == FlatScalar.BYTE
                    ? (p, into) -> into.set(names[p == 0 ? 0 : bb.get(p)])
                    : (p, into) -> into.set(names[p == 0 ? 0 : bb.getShort(p)]);
        }
        return switch ((Shape.Scalar) type) {
            case BOOL -> (p, into) -> into.set(p != 0 && bb.get(p) != 0);
            case INT8 -> (p, into) -> into.set(p == 0 ? 0L : bb.get(p));
            case INT16 -> (p, into) -> into.set(p == 0 ? 0L : bb.getShort(p));
            case INT32 -> (p, into) -> into.set(p == 0 ? 0L : bb.getInt(p));
            case INT64 -> (p, into) -> into.set(p == 0 ? 0L : bb.getLong(p));
            case FLOAT -> (p, into) -> into.set(p == 0 ? 0.0 : bb.getFloat(p));
            case DOUBLE -> (p, into) -> into.set(p == 0 ? 0.0 : bb.getDouble(p));
            case TEXT -> (p, into) -> into.set(root.string(p));
            case BYTES -> (p, into) -> into.set(root.bytes(p));
        };
    }

    @Override
    public final int size() {
        return bb.remaining();
    }

    @Override
    public final void copyTo(ByteBuffer target) {
        target.put(bb.array(), bb.position(), bb.remaining());
    }

    /** The runtime reads text from the array and ignores the limit, so the message ends where the array does. */
    @Override
    public final void load(ByteBuffer source) {
        int length = source.remaining();
        if (length > loaded.capacity()) {
            loaded =
                    ByteBuffer.allocate(Math.max(length, loaded.capacity() * 2)).order(ByteOrder.LITTLE_ENDIAN);
        }
        int start = loaded.capacity() - length;
        source.get(loaded.array(), start, length);
        bb = loaded.position(start);
    }

    /** Reads the value at a position, or the default at position 0. */
    private interface ValueAt {
        void read(int position, FieldValue into);
    }
}
