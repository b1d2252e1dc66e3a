package org.wirebench.codec.sbe;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.wirebench.codec.glue.SelfTagged;
import org.wirebench.message.Shape;
import uk.co.real_logic.sbe.PrimitiveType;

/** What the codecs for a user's own SBE schema share. */
public abstract class UserSchemaCodec<M> extends FlyweightCodec<M> implements SelfTagged {
    /** Where the next block, group or data starts. */
    protected int at;

    private final WireNumber templateField;
    private final int template;

    protected UserSchemaCodec(Shape.Struct shape, int offset, PrimitiveType type, ByteOrder order, int template) {
        super(shape);
        this.templateField = new WireNumber(offset, type, order);
        this.template = template;
    }

    @Override
    public final boolean wrote(ByteBuffer message) {
        ByteOrder order = message.order();
        boolean mine = templateField.read(message, message.position()).intValue() == template;
        message.order(order);
        return mine;
    }

    /** Moves on by {@code length} bytes, and returns where they start. */
    protected final int take(int length) {
        at += length;
        return at - length;
    }

    protected static int atMost(long most, int size) {
        if (size > most) {
            throw new IllegalArgumentException("the schema has room for " + most + " there, not " + size);
        }
        return size;
    }

    /** Fills the rest of the field with zeros. */
    protected final void putFixed(int offset, int length, int size, byte[] bytes) {
        memory.putBytes(offset, bytes, 0, atMost(length, size));
        for (int i = size; i < length; i++) {
            memory.putByte(offset + i, (byte) 0);
        }
    }

    protected final StringBuilder fixedText(StringBuilder into, int offset, int length) {
        int end = 0;
        while (end < length && memory.getByte(offset + end) != 0) {
            end++;
        }
        return text(into, offset, end);
    }

    protected final byte[] bytes(int offset, int length) {
        byte[] bytes = newBytes(length);
        memory.getBytes(offset, bytes);
        return bytes;
    }
}
