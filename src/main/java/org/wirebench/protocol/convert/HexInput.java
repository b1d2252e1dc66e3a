package org.wirebench.protocol.convert;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.UnicodeText;

/** The bytes that a hex dump shows, read a line at a time. */
final class HexInput extends InputStream {
    private final BufferedReader lines;
    private final HexLines dump = new HexLines();
    private ByteBuffer pending = ByteBuffer.allocate(0);
    private long line;

    HexInput(InputStream in) {
        lines = new BufferedReader(UnicodeText.reader(in));
    }

    @Override
    public int read() throws IOException {
        return fill() ? pending.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        } else if (!fill()) {
            return -1;
        }
        int count = Math.min(length, pending.remaining());
        pending.get(buffer, offset, count);
        return count;
    }

    private boolean fill() throws IOException {
        while (!pending.hasRemaining()) {
            String text = nextLine();
            if (text == null) {
                return false;
            }
            line++;
            try {
                pending = ByteBuffer.wrap(dump.bytes(text));
            } catch (IllegalArgumentException e) {
                throw new BadStreamException(BadStreamException.line(line), String.valueOf(e.getMessage()));
            }
        }
        return true;
    }

    private @Nullable String nextLine() throws IOException {
        try {
            return lines.readLine();
        } catch (CharacterCodingException e) {
            throw new BadStreamException(
                    BadStreamException.line(line + 1), "here or further on, the dump is not text. Save it as UTF-8");
        }
    }
}
