package org.wirebench.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/**
 * Turns a file's bytes into text: UTF-8, or the UTF-16 or UTF-32 that a byte order mark announces. The mark is dropped.
 * Bytes that are not such text are a {@link java.nio.charset.CharacterCodingException}, and are never replaced.
 */
public final class UnicodeText {
    private UnicodeText() {}

    public static Reader reader(InputStream bytes) {
        return new YamlUnicodeReader(bytes);
    }

    public static String of(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter(bytes.length);
        reader(new ByteArrayInputStream(bytes)).transferTo(text);
        return text.toString();
    }

    public static String read(Path file) throws IOException {
        return of(Files.readAllBytes(file));
    }
}
