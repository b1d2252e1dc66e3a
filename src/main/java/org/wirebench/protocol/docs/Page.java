package org.wirebench.protocol.docs;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.wirebench.text.UnicodeText;

/** A document as lines of text, which can be saved again as it was saved before. */
final class Page {
    private static final Pattern LINE = Pattern.compile("([^\r\n]*+)(\r\n|\r|\n|\\z)");

    private final Path path;
    private final byte[] bytes;
    private final String text;
    private final List<Line> lines = new ArrayList<>();

    private Page(Path path, byte[] bytes) throws IOException {
        this.path = path;
        this.bytes = bytes;
        text = UnicodeText.of(bytes);
        Matcher line = LINE.matcher(text);
        while (line.find() && line.end() > line.start()) {
            if (line.group(1).indexOf(0) >= 0) {
                throw new SnippetException(path, lines.size(), "a NUL byte, so this is not text. Save it as UTF-8.");
            }
            lines.add(new Line(line.start(), line.group(1), line.group(2)));
        }
    }

    static Page read(Path path) {
        try {
            return new Page(path, Files.readAllBytes(path));
        } catch (CharacterCodingException e) {
            throw notUnicode(path);
        } catch (IOException e) {
            throw new SnippetException("read", path, e);
        }
    }

    Path path() {
        return path;
    }

    /** Without their endings. */
    List<String> lines() {
        return lines.stream().map(Line::text).toList();
    }

    /** The page's bytes with these edits, which are in order. New lines end as their opening marker's line does. */
    byte[] with(List<Edit> edits) {
        StringBuilder out = new StringBuilder();
        int kept = 0;
        for (Edit edit : edits) {
            Marker marker = edit.marker();
            out.append(text, kept, lines.get(marker.open() + 1).offset());
            String ending = lines.get(marker.open()).ending();
            edit.lines().forEach(line -> out.append(line).append(ending));
            kept = lines.get(marker.close()).offset();
        }
        return encode(out.append(text, kept, text.length()).toString());
    }

    /** In the encoding that gives the old bytes back. Whatever came before them is the byte order mark. */
    private byte[] encode(String edited) {
        for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            byte[] old = text.getBytes(charset);
            int start = bytes.length - old.length;
            if (start >= 0 && Arrays.equals(bytes, start, bytes.length, old, 0, old.length)) {
                ByteArrayOutputStream out = new ByteArrayOutputStream();
                out.write(bytes, 0, start);
                out.writeBytes(edited.getBytes(charset));
                return out.toByteArray();
            }
        }
        throw notUnicode(path);
    }

    private static SnippetException notUnicode(Path path) {
        return new SnippetException(path + " is neither UTF-8 nor UTF-16. Save it as UTF-8.");
    }

    /** New lines for the inside of a marker. */
    record Edit(Marker marker, List<String> lines) {}

    private record Line(int offset, String text, String ending) {}
}
