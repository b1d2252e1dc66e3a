package org.wirebench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the generated regions of a document equal to what the code produces. */
public final class GeneratedDocs {
    private static final String END = "<!-- end generated -->";

    private GeneratedDocs() {}

    /**
     * Fails unless {@code content} is what lies between {@code <!-- generated: name -->} and the next end marker. Under
     * {@code -Ddocs.update=true} it rewrites that region instead. Blank lines around the content and the file's line
     * endings do not count, and the line endings are kept.
     */
    public static void check(Path file, String name, String content) {
        // Tests run in two JVMs, and several keep regions of one page.
        try (FileChannel turn = FileChannel.open(Path.of("target", "docs.lock"), CREATE, WRITE)) {
            turn.lock();
            check(file, name, content, Boolean.getBoolean("docs.update"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void check(Path file, String name, String content, boolean update) throws IOException {
        String saved = Files.readString(file, UTF_8);
        String text = saved.replace("\r\n", "\n");
        String begin = "<!-- generated: " + name + " -->";
        int marker = text.indexOf(begin);
        int from = marker + begin.length();
        int to = marker < 0 ? -1 : text.indexOf(END, from);
        if (to < 0 || text.substring(from, to).contains("<!-- generated: ")) {
            throw new AssertionError(file.toAbsolutePath() + " needs a line " + begin + " followed by a line " + END);
        }
        String expected = trimBlankLines(content.replace("\r\n", "\n"));
        if (update) {
            String updated = text.substring(0, from) + "\n\n" + expected + "\n\n" + text.substring(to);
            Files.writeString(file, saved.contains("\r\n") ? updated.replace("\n", "\r\n") : updated, UTF_8);
        } else {
            assertThat(trimBlankLines(text.substring(from, to)))
                    .as("'%s' in %s is stale; run the tests with -Ddocs.update=true", name, file.toAbsolutePath())
                    .isEqualTo(expected);
        }
    }

    private static String trimBlankLines(String text) {
        return text.replaceFirst("\\A\\n+", "").stripTrailing();
    }
}
