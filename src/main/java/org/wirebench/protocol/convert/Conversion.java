package org.wirebench.protocol.convert;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.wirebench.text.Dialect;

/**
 * Copies documents from one stream to another.
 *
 * @param hex whether the input is a hex dump
 * @param raw whether to leave documents uninterpreted
 * @param padded whether every size prefix is at a multiple of four, whatever lies in the gaps
 * @param dialect how to read the input if it is a text file
 * @param notes is told, a line at a time, what may not have come out as it was meant
 */
public record Conversion(
        Output output, boolean hex, boolean raw, boolean padded, Dialect dialect, Consumer<String> notes) {
    private static final int SMALLEST_BUFFER = 1 << 10;
    private static final int LARGEST_BUFFER = 1 << 16;

    public void run(InputStream from, OutputStream to) throws IOException {
        // A call that logs one short message should not pay for a file's buffers.
        int size = from instanceof ByteArrayInputStream ? SMALLEST_BUFFER : LARGEST_BUFFER;
        OutputStream out = new BufferedOutputStream(to, size);
        try {
            copy(source(new BufferedInputStream(new FlushingInput(from, out), size)), out);
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        } finally {
            out.flush();
        }
    }

    private Source source(BufferedInputStream in) throws IOException {
        if (hex) {
            return new PrefixedSource(new BufferedInputStream(new HexInput(in)), raw, padded);
        }
        return !raw && YamlSource.recognises(in) ? new YamlSource(in, dialect) : new PrefixedSource(in, raw, padded);
    }

    private void copy(Source source, OutputStream out) throws IOException {
        ConversionWarnings doubts = new ConversionWarnings(notes);
        try {
            boolean more = true;
            while (more) {
                more = copyOne(source, out, doubts);
            }
        } catch (OutOfMemoryError e) {
            // Only one document is held, and it became garbage when copyOne unwound.
            throw new BadStreamException(
                    source.place(), "the document does not fit in memory. Give java a larger heap with -Xmx");
        } finally {
            doubts.finish();
        }
    }

    private boolean copyOne(Source source, OutputStream out, ConversionWarnings doubts) throws IOException {
        Optional<Message> message = source.next();
        if (message.isPresent()) {
            try {
                out.write(output.encode(message.get()));
            } catch (IllegalArgumentException e) {
                throw new BadStreamException(source.place(), String.valueOf(e.getMessage()));
            }
            if (!raw) {
                doubts.check(message.get(), output, source::place);
            }
        }
        return message.isPresent();
    }

    /** Shows what has been converted before it waits for more, so that a live stream can be followed. */
    private static final class FlushingInput extends FilterInputStream {
        private final OutputStream out;

        FlushingInput(InputStream in, OutputStream out) {
            super(in);
            this.out = out;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            out.flush();
            return in.read(buffer, offset, length);
        }

        @Override
        public int available() {
            return 0; // A named pipe's stream can throw here, and the answer is only a hint.
        }
    }
}
