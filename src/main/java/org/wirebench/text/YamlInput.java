package org.wirebench.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * The characters that SnakeYAML reads: UTF-8, or UTF-16 with a BOM. SnakeYAML's time grows with the square of a
 * scalar's length, so this stops one that is too long before it can look like a hang.
 */
final class YamlInput extends Reader {
    static final int MAX_SCALAR_CHARS = 2 << 20;

    private final Reader in;
    private long sinceEvent;
    private int line = 1;

    YamlInput(InputStream bytes) {
        in = new UnicodeReader(bytes);
    }

    YamlInput(String text) {
        in = new StringReader(text);
    }

    void eventSeen() {
        sinceEvent = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int read;
        try {
            read = in.read(buffer, offset, length);
        } catch (CharacterCodingException e) {
            throw new YamlException(line, "from here on, some bytes are not UTF-8 text. Save the file as UTF-8");
        }
        for (int i = 0; i < read; i++) {
            line += buffer[offset + i] == '\n' ? 1 : 0;
        }
        sinceEvent += read;
        if (sinceEvent > MAX_SCALAR_CHARS) {
            throw new YamlException(line, "a single value is longer than " + MAX_SCALAR_CHARS + " characters");
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
