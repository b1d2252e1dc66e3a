package org.wirebench.message.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.wirebench.BadInputException;
import org.wirebench.text.UnicodeText;

/** A sample file's characters. */
final class FileText {
    private static final int MOST_MEBIBYTES = 16;
    private static final char UNDECODABLE = 0xFFFD;

    private FileText() {}

    static String read(Path file, String remedy) {
        try (InputStream in = Files.newInputStream(file)) {
            return decode(in.readNBytes((MOST_MEBIBYTES << 20) + 1));
        } catch (IOException e) {
            throw BadInputException.cannot("read " + file, e, remedy);
        }
    }

    private static String decode(byte[] bytes) throws IOException {
        if (bytes.length > MOST_MEBIBYTES << 20) {
            String text = new String(bytes, UTF_8);
            throw new SampleException(
                    line(text, text.length()),
                    "the file passes " + MOST_MEBIBYTES + " MiB here. Keep fewer or smaller messages");
        }
        try {
            String text = UnicodeText.of(bytes);
            if (text.indexOf(0) >= 0) {
                throw new SampleException(
                        line(text, text.indexOf(0)),
                        "a NUL byte: this is binary, or UTF-16 with no BOM. Save it as JSON or YAML in UTF-8");
            }
            return text;
        } catch (CharacterCodingException e) {
            String text = new String(bytes, UTF_8);
            throw new SampleException(
                    line(text, text.indexOf(UNDECODABLE)), "some bytes are not UTF-8 text. Save the file as UTF-8");
        }
    }

    private static int line(String text, int index) {
        return 1
                + (int) text.chars()
                        .limit(Math.max(index, 0))
                        .filter(c -> c == '\n')
                        .count();
    }
}
