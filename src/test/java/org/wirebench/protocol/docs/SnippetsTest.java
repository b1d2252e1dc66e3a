package org.wirebench.protocol.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wirebench.protocol.docs.Pages.CLOSE;
import static org.wirebench.protocol.docs.Pages.OPEN;
import static org.wirebench.protocol.docs.Pages.PAIR;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnippetsTest {
    private Pages pages;

    @BeforeEach
    void writeAGoldenFile(@TempDir Path folder) throws IOException {
        pages = Pages.in(folder);
    }

    @Test
    void aCheckNamesEachStaleSnippetAndChangesNothing() throws IOException {
        String text = PAIR + "\n" + PAIR;
        Path page = pages.write("a.md", text);
        assertThatThrownBy(() -> pages.snippets().check(page))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("a.md:1: snippet Demo/order is stale", "a.md:4: snippet Demo/order");
        assertThat(Files.readString(page)).isEqualTo(text);
    }

    @Test
    void bytesOutsideTheMarkersStay() throws IOException {
        // A BOM, three kinds of line ending, a line break that Markdown does not know, and no final newline.
        byte[] before = ("\uFEFF# Caf\u00E9 \r\n\r\u0085\u00FF\n\n" + OPEN + " \r\n").getBytes(UTF_8);
        byte[] after = (CLOSE + "\t\n\u00C3").getBytes(UTF_8);
        Path page = Files.write(pages.folder().resolve("a.md"), before);
        Files.write(page, after, StandardOpenOption.APPEND);
        assertThat(pages.filled(page)).contains("Zürich\"\r\n");
        assertThat(Files.readAllBytes(page)).startsWith(before).endsWith(after);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aMarkerMayFollowABom(Charset charset) throws IOException {
        Path page = Files.writeString(pages.folder().resolve("b.md"), "\uFEFF" + PAIR, charset);
        pages.filled(page);
        assertThat(Files.readString(page, charset)).isEqualTo("\uFEFF" + pages.filled("a.md", PAIR));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <!-- snippet: Demo/ordr -->~END            | 1 | The nearest is 'Demo/order'
            ~OPEN~text                                 | 2 | not closed
            OPEN~OPEN~END                              | 1 | not closed
            OPEN~```~END~prose~OPEN~```~END            | 1 | before line 3
            text~~END                                  | 3 | no snippet is open
            text OPEN                                  | 1 | a line of its own
            text {/* snippet: Demo/order */}           | 1 | a line of its own
            OPENEND                                    | 1 | a line of its own
            <!-- snippet: -->~END                      | 1 | no key
            <!-- snippet: Demo/order +table -->~END    | 1 | unknown option '+table'
            <!-- snippet: ../outside -->~END           | 1 | leads out of
            <!-- snippet: /outside -->~END             | 1 | leads out of
            <!-- snippet: Demo/broken -->~END          | 1 | broken.yaml:1:
            """)
    void badInputIsLocatedAndNoFileChanges(String layout, int line, String cause) throws IOException {
        pages.write("outside.yaml", "--- !!meta-data\nnote: private\n");
        pages.write("golden/Demo/broken.yaml", "--- !!data\nid: 1\n");
        String text = layout.replace("~", "\n").replace("OPEN", OPEN).replace("END", CLOSE);
        Path good = pages.write("good.md", PAIR);
        Path bad = pages.write("bad.md", text);
        assertThatThrownBy(() -> pages.snippets().update(good, bad))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("bad.md:" + line + ": ", cause);
        assertThat(Files.readString(good)).isEqualTo(PAIR);
        assertThat(Files.readString(bad)).isEqualTo(text);
    }

    @Test
    void aFailedWriteUndoesTheEarlierOnes() throws IOException {
        Path first = pages.write("a.md", PAIR);
        Path second = pages.write("b.md", PAIR);
        Revision revision = Revision.of(
                List.of(first, second), new TranscriptIndex(pages.folder().resolve("golden")), note -> {});
        Files.delete(second);
        Files.createDirectory(second);
        assertThatThrownBy(revision::save).hasMessageContainingAll("cannot write", "b.md");
        assertThat(Files.readString(first)).isEqualTo(PAIR);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkCannotLeadOutOfTheGoldenFolder() throws IOException {
        Files.createSymbolicLink(pages.folder().resolve("golden/Demo/link.yaml"), pages.write("outside.yaml", ""));
        assertThatThrownBy(() -> pages.filled("a.md", PAIR.replace("order", "link")))
                .hasMessageContaining("leads out of");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDocumentKeepsItsLinkAndPermissions() throws IOException {
        Path page =
                Files.setPosixFilePermissions(pages.write("a.md", PAIR), PosixFilePermissions.fromString("rwxr-----"));
        Path link = Files.createSymbolicLink(pages.folder().resolve("link.md"), Path.of("a.md"));
        pages.filled(link);
        assertThat(link).isSymbolicLink();
        assertThat(Files.readString(page)).contains("An order");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(page)))
                .isEqualTo("rwxr-----");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "X-UTF-32LE-BOM"})
    void aPageInAnotherEncodingIsRefusedAndNoFileChanges(Charset charset) throws IOException {
        Path good = pages.write("good.md", PAIR);
        byte[] bytes = ("Caf\u00E9\n\n" + PAIR).getBytes(charset);
        Path bad = Files.write(pages.folder().resolve("bad.md"), bytes);
        assertThatThrownBy(() -> pages.snippets().update(good, bad))
                .hasMessageContainingAll("bad.md", "Save it as UTF-8");
        assertThat(good).hasContent(PAIR);
        assertThat(bad).hasBinaryContent(bytes);
    }

    @ParameterizedTest
    @CsvSource({
        "a.md, 'text~~    <!-- snippet: gone -->~~```~    <!-- snippet: fenced -->~```'",
        "a.md, '!!! note~~        <!-- snippet: gone -->'",
        "a.adoc, 'text~~  // snippet: gone~~----~  // snippet: fenced~----'"
    })
    void aMarkerThatOnlyItsIndentMakesAnExampleGetsANote(String name, String layout) throws IOException {
        List<String> notes = new ArrayList<>();
        Path page = pages.write(name, layout.replace('~', '\n'));
        assertThat(Revision.of(List.of(page), new TranscriptIndex(pages.folder()), notes::add)
                        .snippets())
                .isZero();
        assertThat(notes).singleElement().asString().contains(name + ":3: ", "indented as code");
    }
}
