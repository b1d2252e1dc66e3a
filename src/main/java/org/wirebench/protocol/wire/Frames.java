package org.wirebench.protocol.wire;

import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.SelectableChannel;
import java.util.Optional;

/** Moves whole size-prefixed documents over a channel that may deliver them in any pieces. */
public final class Frames {
    private static final int FIRST_BUFFER_BYTES = 8192;

    private final ByteChannel channel;
    private final int maxBytes;

    public Frames(ByteChannel channel, int maxBytes) {
        if (channel instanceof SelectableChannel selectable && !selectable.isBlocking()) {
            throw new IllegalArgumentException("the channel must block. Call configureBlocking(true)");
        } else if (maxBytes < 1) {
            throw new IllegalArgumentException("the size limit must be positive, not " + maxBytes);
        }
        this.channel = channel;
        this.maxBytes = maxBytes;
    }

    public void requireFits(byte[] document) {
        requireWithinLimit(document.length - SizePrefix.BYTES);
    }

    /** Returns the number of bytes written. */
    public int write(byte[] document) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(document);
        while (buffer.hasRemaining()) {
            channel.write(buffer);
        }
        return document.length;
    }

    /** The next document with its prefix, or empty if the stream ends before it starts. */
    public Optional<byte[]> read() throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(SizePrefix.BYTES);
        if (!fill(buffer)) {
            if (buffer.position() == 0) {
                return Optional.empty();
            }
            throw cutShort(buffer.position(), SizePrefix.BYTES, "length prefix");
        }
        int length = length(buffer.array());
        int total = SizePrefix.BYTES + length;
        // The buffer grows with what arrives, so that announcing a long message costs the receiver nothing.
        while (buffer.capacity() < total) {
            int capacity = (int) Math.min(total, Math.max(FIRST_BUFFER_BYTES, 2L * buffer.capacity()));
            buffer = ByteBuffer.allocate(capacity).put(buffer.flip());
            if (!fill(buffer)) {
                throw cutShort(buffer.position() - SizePrefix.BYTES, length, "body");
            }
        }
        return Optional.of(buffer.array());
    }

    private int length(byte[] prefix) throws IOException {
        try {
            int length = SizePrefix.length(prefix);
            requireWithinLimit(length);
            return length;
        } catch (IllegalArgumentException e) {
            // Nothing says where the next message starts.
            channel.close();
            throw new ProtocolException(e.getMessage());
        }
    }

    private void requireWithinLimit(int length) {
        if (length > maxBytes) {
            throw new IllegalArgumentException("a message of " + length + " bytes is over the limit of " + maxBytes
                    + ". If it is genuine, raise maxBytes at both ends");
        }
    }

    private boolean fill(ByteBuffer buffer) throws IOException {
        while (buffer.hasRemaining()) {
            if (channel.read(buffer) < 0) {
                return false;
            }
        }
        return true;
    }

    private static EOFException cutShort(int got, int expected, String part) {
        return new EOFException(
                "the peer closed mid-message, after " + got + " of the " + expected + " bytes of its " + part);
    }
}
