package org.wirebench.codec.sbe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.UncheckedIOException;
import org.agrona.ExpandableDirectByteBuffer;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.message.Shape;

/**
 * What the generated SBE codecs share. Text is written through one reused array, because the flyweights' own methods for
 * UTF-8 allocate for every string.
 */
public abstract class FlyweightCodec<M> extends BufferedCodec<M, AgronaBuffer> {
    protected static final byte[] NO_BYTES = {};

    protected final ExpandableDirectByteBuffer memory;
    /** The text last given to {@link #stage}. Read it after that call, which may replace it. */
    protected byte[] staged = new byte[256];

    private final Shape.Struct shape;

    protected FlyweightCodec(Shape.Struct shape) {
        this(shape, new ExpandableDirectByteBuffer(4096));
    }

    private FlyweightCodec(Shape.Struct shape, ExpandableDirectByteBuffer memory) {
        super(new AgronaBuffer(memory));
        this.memory = memory;
        this.shape = shape;
    }

    /** A reader for the field at this index in the message's shape. */
    protected abstract @Nullable FieldReader readerOf(int index);

    @Override
    public final @Nullable FieldReader fieldReader(Shape.Field field) {
        return readerOf(shape.fields().indexOf(field));
    }

    protected final void endAt(int limit) {
        buffer.setSize(limit);
    }

    /** The bounds checks end at the memory's capacity, and an earlier message may lie before that. */
    protected final void requireWithin(int limit) {
        if (limit < 0 || limit > buffer.size()) {
            throw new UncheckedIOException(new EOFException("the buffer ends inside the message"));
        }
    }

    /** Puts {@code text} in {@link #staged} as UTF-8, and returns how many bytes that took. */
    protected final int stage(StringBuilder text) {
        int length = text.length();
        byte[] bytes = grown(length);
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c > 0x7F) {
                return stageEncoded(text.toString());
            }
            bytes[i] = (byte) c;
        }
        return length;
    }

    // An overload, not a CharSequence, so that each loop sees one class.
    protected final int stage(String text) {
        int length = text.length();
        byte[] bytes = grown(length);
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c > 0x7F) {
                return stageEncoded(text);
            }
            bytes[i] = (byte) c;
        }
        return length;
    }

    /** {@link #staged}, with room for text of this length from the buffer. */
    protected final byte[] room(int length) {
        requireWithin(length);
        return grown(length);
    }

    protected final byte[] newBytes(int length) {
        requireWithin(length);
        return new byte[length];
    }

    /** Null, for data whose {@code skipped} bytes only held its place. */
    protected final <T> @Nullable T absent(Class<T> type, int skipped) {
        requireWithin(skipped);
        return null;
    }

    protected final String stagedString(int length) {
        return new String(staged, 0, length, UTF_8);
    }

    protected final StringBuilder text(StringBuilder into, int offset, int length) {
        requireWithin(length);
        requireWithin(offset + length);
        BufferText.read(memory, offset, length, into);
        return into;
    }

    /** For the text that a flyweight has just skipped, and that ends at its limit. */
    protected final StringBuilder skippedText(StringBuilder into, int length, int limit) {
        return text(into, limit - length, length);
    }

    private int stageEncoded(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        System.arraycopy(bytes, 0, grown(bytes.length), 0, bytes.length);
        return bytes.length;
    }

    private byte[] grown(int length) {
        if (length > staged.length) {
            staged = new byte[Math.max(length, staged.length * 2)];
        }
        return staged;
    }
}
