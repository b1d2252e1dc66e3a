package org.wirebench.codec.fix;

import java.nio.ByteBuffer;
import java.nio.channels.GatheringByteChannel;
import java.nio.channels.ReadableByteChannel;
import org.wirebench.codec.support.HeapBuffer;

/** Stands where a FIX connection's socket would. Each write replaces the buffer's content, and there is nothing to read. */
record BufferChannel(HeapBuffer buffer) implements ReadableByteChannel, GatheringByteChannel {
    @Override
    public long write(ByteBuffer[] parts, int offset, int count) {
        int size = 0;
        for (int i = offset; i < offset + count; i++) {
            int length = parts[i].remaining();
            buffer.ensureCapacity(size + length);
            parts[i].get(buffer.array(), size, length);
            size += length;
        }
        buffer.setSize(size);
        return size;
    }

    @Override
    public long write(ByteBuffer[] parts) {
        return write(parts, 0, parts.length);
    }

    @Override
    public int write(ByteBuffer part) {
        return (int) write(new ByteBuffer[] {part});
    }

    @Override
    public int read(ByteBuffer target) {
        return -1;
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}
}
