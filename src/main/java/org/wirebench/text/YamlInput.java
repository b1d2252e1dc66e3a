package org.wirebench.text;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/**
 * The characters that the library scans, in portions that suit it. It copies all of an unfinished value at each read, so
 * the portions grow with the value; and it takes a very short portion for the end of the text.
 */
final class YamlInput extends Reader {
    static final int LARGEST_PORTION = 1 << 19;

    private static final int MOST_VALUE_MEBICHARS = 16;
    private static final int SMALLEST_PORTION = 16;
    private static final int USUAL_PORTION = 1 << 10;
    private static final char NEXT_LINE = 0x85;

    private final Reader in;
    private final JsonFilter json;
    private final char[] raw = new char[USUAL_PORTION];
    private final StringBuilder ready = new StringBuilder();
    private @Nullable YamlException fault;
    private boolean ended;
    private int sinceToken;
    private int line = 1;
    private char previous = '\n';

    YamlInput(Reader in, JsonFilter json) {
        this.in = in;
        this.json = json;
    }

    void tokenSeen() {
        sinceToken = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int wanted = Math.min(length, sinceToken > 4 * USUAL_PORTION ? sinceToken : SMALLEST_PORTION);
        // A whole line is enough, so that a live stream is not kept waiting.
        while (!ended && ready.length() < wanted && (wanted > SMALLEST_PORTION || !endsLine())) {
            try {
                fill();
            } catch (YamlException e) {
                fault = e; // It waits until the documents before it have been read.
                ended = true;
            }
        }
        if (ready.isEmpty() && fault != null) {
            throw fault;
        } else if (ready.isEmpty()) {
            return -1;
        }
        int count = Math.min(length, ready.length());
        ready.getChars(0, count, buffer, offset);
        ready.delete(0, count);
        return count;
    }

    private boolean endsLine() {
        return !ready.isEmpty() && previous == '\n';
    }

    private void fill() throws IOException {
        if (sinceToken > (MOST_VALUE_MEBICHARS << 20) + LARGEST_PORTION) {
            throw new YamlException(line, "a single value is longer than " + MOST_VALUE_MEBICHARS + " Mi characters");
        }
        int count;
        try {
            count = in.read(raw);
        } catch (CharacterCodingException e) {
            throw new YamlException(line, "from here on, some bytes are not UTF-8 text. Save the file as UTF-8");
        }
        if (count < 0) {
            ended = true;
            json.end();
        }
        for (int i = 0; i < count; i++) {
            add(raw[i]);
        }
        sinceToken += count;
    }

    private void add(char c) {
        int length = ready.length();
        json.copy(c, line, ready);
        if ((c < ' ' || c > '~')
                && ready.length() > length
                && ready.charAt(ready.length() - 1) == c
                && !isReadable(c)) {
            ready.setLength(length);
            throw new YamlException(
                    line,
                    String.format(
                            Locale.ROOT,
                            "there is a control character, U+%04X. Remove it, or write it as \\u%1$04X in double quotes",
                            (int) c));
        }
        line += c == '\r' || (c == '\n' && previous != '\r') ? 1 : 0;
        previous = c;
    }

    // Where it looks for a line break, the library still takes U+0085 for one, as YAML 1.1 did, and would drop it.
    private boolean isReadable(char c) {
        return c == NEXT_LINE
                ? " \t\r\n[{,:".indexOf(previous) < 0
                : StreamReader.isPrintable(c) || Character.isSurrogate(c);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
