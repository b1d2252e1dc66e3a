package org.wirebench.protocol;

import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.util.Arrays;

/** A channel in memory that gives back what was written. */
final class Loopback implements ByteChannel {
    private ByteBuffer pending = ByteBuffer.allocate(0);

    byte[] pending() {
        return Arrays.copyOfRange(pending.array(), pending.position(), pending.limit());
    }

    @Override
    public int read(ByteBuffer target) {
        if (!pending.hasRemaining()) {
            return -1;
        }
        int count = Math.min(target.remaining(), pending.remaining());
        target.put(pending.slice(pending.position(), count));
        pending.position(pending.position() + count);
        return count;
    }

    @Override
    public int write(ByteBuffer source) {
        int count = source.remaining();
        pending = ByteBuffer.allocate(pending.remaining() + count)
                .put(pending)
                .put(source)
                .flip();
        return count;
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}
}
