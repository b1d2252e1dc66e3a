package org.wirebench.codec.chronicle;

import java.io.EOFException;
import java.util.List;
import net.openhft.chronicle.bytes.Bytes;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.PackedOrder;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Puts a length prefix before fields that a subclass writes straight to Chronicle Bytes, in {@link PackedOrder}. */
public abstract class BytesCodec<M> extends BufferedCodec<M, ChronicleBuffer> {
    protected final Bytes<?> bytes = buffer.bytes();
    private final boolean stopBit;
    private final Shape.Struct shape;

    protected BytesCodec(boolean stopBit, Shape.Struct shape) {
        super(new ChronicleBuffer());
        this.stopBit = stopBit;
        this.shape = shape;
    }

    static boolean hasStopBitForm(Shape shape) {
        return shape == Shape.Scalar.INT16
                || shape == Shape.Scalar.INT32
                || shape == Shape.Scalar.INT64
                || shape == Shape.Scalar.DOUBLE;
    }

    /** As in the published layout, an enum of two is a boolean, which is true for the first. Any other is its ordinal. */
    static boolean isBoolean(Shape.Enumeration enumeration) {
        return enumeration.constants().size() == 2;
    }

    protected abstract void write(M message);

    protected abstract M read();

    @Override
    public final void encode(M message) {
        Bytes<?> bytes = this.bytes; // Or it is read, and its class checked, after each access.
        bytes.clear();
        bytes.writeSkip(Integer.BYTES);
        write(message);
        bytes.writeInt(0, (int) bytes.writePosition() - Integer.BYTES);
    }

    @Override
    public final M decode() throws EOFException {
        open();
        return read();
    }

    @Override
    public final @Nullable FieldReader fieldReader(Shape.Field field) {
        if (!shape.fields().contains(field)) {
            return null; // A user's Marshallable has a layout of its own.
        }
        List<Shape.Field> order = PackedOrder.of(shape);
        Runnable skip = ValueSkipper.onBytes(bytes, stopBit).over(order.subList(0, order.indexOf(field)));
        FieldReader value = valueReader(Shapes.required(field.shape()));
        boolean optional = field.shape() instanceof Shape.OptionalOf;
        return into -> {
            open();
            skip.run();
            if (optional && !bytes.readBoolean()) {
                into.set(null);
            } else {
                value.read(into);
            }
        };
    }

    private void open() throws EOFException {
        Bytes<?> bytes = this.bytes;
        ChronicleBuffer.rewind(bytes);
        if (bytes.readInt() > bytes.readRemaining()) {
            throw new EOFException("the buffer holds less than its length prefix says");
        }
    }

    private FieldReader valueReader(Shape single) {
        if (single instanceof Shape.Enumeration enumeration) {
            String[] names = enumeration.constants().toArray(String[]::new);
            if (isBoolean(enumeration)) {
                return into -> into.set(names[bytes.readBoolean() ? 0 : 1]);
            }
            return PackedOrder.width(single) == Byte.BYTES
                    ? into -> into.set(names[bytes.readUnsignedByte()])
                    : into -> into.set(names[bytes.readUnsignedShort()]);
        } else if (stopBit && hasStopBitForm(single)) {
            return single == Shape.Scalar.DOUBLE
                    ? into -> into.set(bytes.readStopBitDouble())
                    : into -> into.set(bytes.readStopBit());
        }
        StringBuilder text = new StringBuilder();
        return switch ((Shape.Scalar) single) {
            case BOOL -> into -> into.set(bytes.readBoolean());
            case INT8 -> into -> into.set(bytes.readByte());
            case INT16 -> into -> into.set(bytes.readShort());
            case INT32 -> into -> into.set(bytes.readInt());
            case INT64 -> into -> into.set(bytes.readLong());
            case FLOAT -> into -> into.set(bytes.readFloat());
            case DOUBLE -> into -> into.set(bytes.readDouble());
            case TEXT -> into -> into.set(bytes.read8bit(text) ? text : null);
            case BYTES -> into -> into.set(ByteArrays.read(bytes));
        };
    }
}
