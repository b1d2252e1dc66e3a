package org.wirebench.codec.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing byte array. The JDK's byte array streams would charge the codec a lock for each call. */
public final class HeapBuffer implements StreamBuffer {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;

    private final Output output = new Output();
    private final Input input = new Input();
    private byte[] array = new byte[256];
    private int size;
    private byte @Nullable [] loadedCopy;

    /** The content is the first {@link #size} bytes. The array is valid until the content changes. */
    public byte[] array() {
        return array;
    }

    /** For a library that reads only a whole array, and writes by {@link #setBytes}. What is loaded is copied once. */
    public byte[] wholeArray() {
        if (array.length == size) {
            return array;
        }
        if (loadedCopy == null) {
            loadedCopy = Arrays.copyOf(array, size);
        }
        return loadedCopy;
    }

    /** For a library that checks against the array's end, where an earlier message may lie before that. */
    public void requireWithin(int read) throws EOFException {
        if (read > size) {
            throw new EOFException("the buffer ends inside the message");
        }
    }

    /** For a library that has written straight into {@link #array}. */
    public void setSize(int written) {
        size = written;
    }

    /** Makes {@code text} the content, for libraries that produce characters. The bytes are a new array each time. */
    public void setText(String text) {
        setBytes(text.getBytes(UTF_8));
    }

    /** Makes {@code bytes} the content, with no copy. */
    public void setBytes(byte[] bytes) {
        array = bytes;
        size = bytes.length;
    }

    public String text() {
        return new String(array, 0, size, UTF_8);
    }

    @Override
    public OutputStream rewrite() {
        size = 0;
        return output;
    }

    @Override
    public InputStream reread() {
        input.position = 0;
        return input;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void copyTo(ByteBuffer target) {
        target.put(array, 0, size);
    }

    @Override
    public void load(ByteBuffer source) {
        int length = source.remaining();
        ensureCapacity(length);
        source.get(array, 0, length);
        size = length;
        loadedCopy = null;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > array.length) {
            int doubled = (int) Math.min(2L * array.length, LARGEST_ARRAY);
            array = Arrays.copyOf(array, Math.max(capacity, doubled));
        }
    }

    private final class Output extends OutputStream {
        @Override
        public void write(int value) {
            ensureCapacity(Math.addExact(size, 1));
            array[size++] = (byte) value;
        }

        @Override
        public void write(byte[] source, int offset, int length) {
            ensureCapacity(Math.addExact(size, length));
            System.arraycopy(source, offset, array, size, length);
            size += length;
        }
    }

    private final class Input extends InputStream {
        private int position;

        @Override
        public int read() {
            return position < size ? Byte.toUnsignedInt(array[position++]) : -1;
        }

        @Override
        public int read(byte[] target, int offset, int length) {
            if (length > 0 && position >= size) {
                return -1;
            }
            int count = Math.min(length, available());
            System.arraycopy(array, position, target, offset, count);
            position += count;
            return count;
        }

        @Override
        public int available() {
            return size - position;
        }
    }
}
