package org.wirebench.protocol.convert;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import org.wirebench.protocol.binary.BinaryException;
import org.wirebench.protocol.binary.BinaryReader;
import org.wirebench.protocol.binary.RawBytes;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;

/** Documents that each follow four little-endian bytes: a not-complete bit, a meta-data bit and a 30-bit length. */
final class PrefixedSource implements Source {
    static final int MAX_LENGTH = 64 << 20;
    static final int META_DATA = 1 << 30;

    private static final int NOT_COMPLETE = 1 << 31;
    private static final int END_OF_DATA = NOT_COMPLETE | META_DATA;
    private static final int PREFIX = Integer.BYTES;

    private final BufferedInputStream in;
    private final boolean raw;
    private final boolean padded;
    private long start;
    private long end;
    private boolean mayBeAligned = true;
    private boolean firstUnaligned;

    PrefixedSource(BufferedInputStream in, boolean raw, boolean padded) {
        this.in = in;
        this.raw = raw;
        this.padded = padded;
    }

    @Override
    public String place() {
        return BadStreamException.offset(start);
    }

    @Override
    public Optional<Message> next() throws IOException {
        boolean wasAligned = mayBeAligned;
        start = end + skipAlignment();
        firstUnaligned = wasAligned && !mayBeAligned;
        byte[] bytes = in.readNBytes(PREFIX);
        int prefix = littleEndian(Arrays.copyOf(bytes, PREFIX), 0);
        if (prefix == 0 || prefix == END_OF_DATA) {
            expectOnlyZeros();
            return Optional.empty();
        } else if (bytes.length < PREFIX) {
            throw bad("truncated: the input ends inside a size prefix");
        }
        int length = length(prefix);
        byte[] body = in.readNBytes(length); // This grows as bytes arrive, so a false length costs nothing.
        if (body.length < length) {
            throw bad("truncated: the document takes " + length + " bytes, but only " + body.length + " follow");
        }
        end = start + PREFIX + length;
        return Optional.of(message((prefix & META_DATA) != 0, ByteBuffer.wrap(body)));
    }

    private int length(int prefix) {
        int length = prefix & ~END_OF_DATA;
        if (length > MAX_LENGTH) {
            throw bad("the size prefix says " + length + " bytes, over the limit of 64 MiB."
                    + " Check that the input is size-prefixed Chronicle Wire documents");
        } else if ((prefix & NOT_COMPLETE) != 0) {
            throw bad("the document is marked as not complete: its writer had not finished it");
        }
        return length;
    }

    private Message message(boolean metaData, ByteBuffer body) {
        try {
            Optional<Value> binary = raw ? Optional.empty() : BinaryReader.readUnlessRaw(body, /* typedUuids= */ true);
            if (binary.isPresent()) {
                return new Message(metaData, withoutList(binary.get()), Message.Kind.BINARY, Optional.of(body));
            }
            Optional<Value> text = raw ? Optional.empty() : TextBody.readUnlessRaw(body);
            return text.isPresent()
                    ? Message.ofText(metaData, text.get())
                    : new Message(metaData, RawBytes.at(start, body), Message.Kind.RAW, Optional.of(body));
        } catch (BinaryException e) {
            throw corrupt("binary", e, BadStreamException.offset(start + PREFIX + e.offset()));
        } catch (YamlException e) {
            throw corrupt("text", e, "its line " + e.line());
        }
    }

    /** A document that is one typed object has the same bytes as a list of it, and is far more common. */
    private static Value withoutList(Value body) {
        return body instanceof Value.Sequence list
                        && list.items().size() == 1
                        && list.items().get(0) instanceof Value.Typed typed
                        && typed.value() instanceof Value.Mapping
                ? typed
                : body;
    }

    private BadStreamException corrupt(String kind, RuntimeException cause, String where) {
        return bad("cannot read this " + kind + " document at " + where + ": " + cause.getMessage()
                + ". 'convert --raw' shows its bytes");
    }

    /**
     * A wire with {@code usePadding(true)} starts each prefix at a multiple of four, after a gap of zeros. A length's
     * own low byte can be zero as well, so the zeros are a gap only if a likely prefix follows them, and only while
     * every prefix so far has been aligned. In a reused buffer the gap holds old bytes, and only {@code padded} can tell.
     */
    private int skipAlignment() throws IOException {
        int gap = (int) (-end & (PREFIX - 1));
        if (gap == 0 || !mayBeAligned) {
            return 0;
        } else if (padded) {
            return in.readNBytes(gap).length;
        }
        in.mark(2 * PREFIX);
        byte[] next = in.readNBytes(gap + PREFIX);
        in.reset();
        if (next.length == gap + PREFIX && Arrays.equals(next, 0, gap, new byte[gap], 0, gap)) {
            int prefix = littleEndian(next, gap);
            if (prefix == END_OF_DATA || (prefix != 0 && (prefix & ~META_DATA) >>> 24 == 0)) {
                in.skipNBytes(gap);
                return gap;
            }
        }
        mayBeAligned = false;
        return 0;
    }

    /** A file that was mapped or allocated ahead ends in zeros. Anything else there would be lost in silence. */
    private void expectOnlyZeros() throws IOException {
        byte[] buffer = new byte[1024];
        long offset = start + PREFIX;
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            for (int i = 0; i < count; i++) {
                if (buffer[i] != 0) {
                    throw bad("this prefix marks the end of the documents, yet there is data at "
                            + BadStreamException.offset(offset + i));
                }
            }
            offset += count;
        }
    }

    private static int littleEndian(byte[] bytes, int at) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(at);
    }

    private BadStreamException bad(String cause) {
        return new BadStreamException(
                place(),
                cause
                        + (firstUnaligned
                                ? ". If the wire pads its documents to four bytes, use 'convert --padded'"
                                : ""));
    }
}
