package org.wirebench.codec.sbe;

import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import org.agrona.MutableDirectBuffer;
import org.wirebench.codec.support.CodecBuffer;

/** Memory outside the heap for SBE's flyweights, with Agrona's bounds checks on. */
final class AgronaBuffer implements CodecBuffer {
    private final MutableDirectBuffer memory;
    private int size;

    AgronaBuffer(MutableDirectBuffer memory) {
        this.memory = memory;
    }

    void setSize(int size) {
        this.size = size;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void copyTo(ByteBuffer target) {
        // Agrona checks against the target's capacity, not its limit.
        if (target.remaining() < size) {
            throw new BufferOverflowException();
        }
        memory.getBytes(0, target, size);
    }

    @Override
    public void load(ByteBuffer source) {
        int length = source.remaining();
        memory.putBytes(0, source, length);
        size = length;
    }
}
