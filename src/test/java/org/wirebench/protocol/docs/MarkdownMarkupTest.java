package org.wirebench.protocol.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.protocol.docs.Pages.CLOSE;
import static org.wirebench.protocol.docs.Pages.OPEN;
import static org.wirebench.protocol.docs.Pages.PAIR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownMarkupTest {
    private Pages pages;

    @BeforeEach
    void writeAGoldenFile(@TempDir Path folder) throws IOException {
        pages = Pages.in(folder);
    }

    @Test
    void showsNotesAsProseAndEachMessageUnderItsDirection() throws IOException {
        assertThat(pages.filled("a.md", OPEN + "\nold\n" + CLOSE + "\n")).isEqualTo("""
                <!-- snippet: Demo/order -->

                **An order**

                The client asks.

                **Sent** Order

                <!-- prettier-ignore -->
                ```yaml
                --- !!data
                id: 1
                venue: "Zürich"
                ```

                **Received** Ack

                <!-- prettier-ignore -->
                ```yaml
                --- !!data
                ok: true
                ```

                <!-- endSnippet -->
                """);
    }

    @Test
    void addsADiagramOnRequest() throws IOException {
        assertThat(pages.filled("a.md", PAIR.replace("order", "order +diagram")))
                .contains("```mermaid\nsequenceDiagram\n", "Client->>Service: Order\n    Service-->>Client: Ack\n```")
                .doesNotContain("| Name |");
    }

    @Test
    void tabulatesNestedFieldsOnceForEachKindOfMessage() throws IOException {
        pages.write("golden/Demo/order.yaml", """
                --- !!meta-data
                sent: Order
                --- !!data
                legs: [ { price: null }, { price: 1.5, firm: true } ]
                tags: [ a, 2 ]
                """.repeat(2));
        assertThat(pages.filled("a.md", PAIR.replace("order", "order +fields"))).containsOnlyOnce("""
                | Name | Type | Example |
                |---|---|---|
                | legs | list of object |  |
                | legs\\[\\].price | float | 1.5 |
                | legs\\[\\].firm | boolean | true |
                | tags | list of text or integer | \\[ a, 2 \\] |
                """);
    }

    @Test
    void aMarkerInAFenceIsAnExample() throws IOException {
        Path page = pages.copyFixture("marker-in-fence.md");
        String before = Files.readString(page);
        assertThat(pages.filled(page)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"    @\n", "Write `@`.\n", "<pre>\n@\n</pre>\n", "> ```\n> @\n", "````\n```\n@\n```\n````\n"})
    void soIsOneInOtherCode(String layout) throws IOException {
        String page = layout.replace("@", OPEN);
        assertThat(pages.filled("a.md", page)).isEqualTo(page);
    }

    @Test
    void aSnippetStaysInItsListItemAndKeepsCrlfAndOutgrowsBackticks() throws IOException {
        pages.write("golden/Demo/fenced.yaml", "--- !!meta-data\nsent: Code\n--- !!data\ntext: \"```\"\n");
        String page = pages.filled(pages.copyFixture("crlf-list.md"));
        assertThat(page).contains("\r\n   ````yaml\r\n").doesNotContainPattern("(?<!\r)\n");
        assertThat(html(page)).containsOnlyOnce("<ol>").containsSubsequence("<li>", "```", "</li>", "Wait for");
    }

    @ParameterizedTest
    @CsvSource({
        "'> ', '> ', blockquote",
        "'>', '>', blockquote",
        "'- ', '  ', li",
        "'-\t', '\t', li",
        "'> 10. ', '>     ', li"
    })
    void aSnippetStaysInItsContainer(String first, String next, String element) throws IOException {
        String page = pages.filled("a.md", first + OPEN + "\n" + next + CLOSE + "\n");
        assertThat(html(page))
                .containsOnlyOnce("<" + element + ">")
                .containsSubsequence(OPEN, ">--- !!data\nok: true\n</code>", CLOSE, "</" + element + ">");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLOSE,
                OPEN,
                "<script>x</script>",
                "a | b \\",
                "# one",
                "1. one",
                "- one",
                "---",
                "```",
                "~~~",
                "*a* _b_ `c`",
                "[a](b) ![c](d)",
                "[a]: b",
                "&amp; $1",
                "> quote",
                "{a}",
                "import x",
                "export y"
            })
    void aNoteStaysText(String note) throws IOException {
        pages.sayEverywhere(note);
        String text = note.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        assertThat(html(pages.filled("a.md", PAIR.replace("order", "order +fields +diagram") + "\nAfter.\n")))
                .contains("<p><strong>" + text + "</strong></p>", "<p>" + text + "</p>")
                .endsWith(CLOSE + "\n<p>After.</p>\n");
    }

    @Test
    void aValueCannotAddATableCellOrADiagramStatement() throws IOException {
        pages.sayEverywhere("a|b;\n%%c");
        assertThat(pages.filled("a.md", PAIR.replace("order", "order +fields +diagram")))
                .contains("| a\\|b; %%c | text | \"a\\|b;\\\\n%%c\" |\n", "Service: a#124;b#59; #37;#37;c\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "=== \"Tab\"~~    @",
                "===+ \"Tab\"~    @",
                "text~~!!! example \"Title\"~~    text~~    @",
                "???+ note~~\t@",
                "!!! note~~    === \"Tab\"~~        @",
                "!!! note~~    - item~~        @"
            })
    void aSnippetStaysInItsMkDocsBlock(String layout) throws IOException {
        String indent = layout.substring(layout.lastIndexOf('~') + 1, layout.indexOf('@'));
        String page = layout.replace('~', '\n').replace("@", OPEN + "\n" + indent + CLOSE + "\n");
        assertThat(pages.filled("a.md", page))
                .contains("\n\n" + indent + "```yaml\n" + indent + "--- !!data\n")
                .doesNotContain("prettier");
    }

    @ParameterizedTest
    @CsvSource({
        "a.md, '!!! note~~    ```~    <!-- snippet: gone -->~    ```'",
        "a.mdx, '<Tabs>~      ```~      {/* snippet: gone */}~      ```~</Tabs>'",
        "a.mdx, '- ```~  {/* snippet: gone */}~  ```'",
        "a.mdx, 'Write `{/* snippet: gone */}`.'"
    })
    void codeHoldsExamplesInEveryDialect(String name, String layout) throws IOException {
        String page = layout.replace('~', '\n');
        assertThat(pages.filled(name, page)).isEqualTo(page);
    }

    @ParameterizedTest
    @CsvSource({"a.mdx, ''", "a.mdx, '      '", "docusaurus.md, ''"})
    void mdxMarkersAreFilledAndTextIsNotRun(String name, String indent) throws IOException {
        pages.sayEverywhere("import {x} from 'y'");
        String pair = "{/* snippet: Demo/order */}\n{/*endSnippet*/}".indent(indent.length());
        assertThat(pages.filled(name, "<Tab>\n\n" + pair + "</Tab>\n"))
                .contains(
                        "\n" + indent + "&#105;mport \\{x\\} from 'y'\n",
                        "\n" + indent + "{/* prettier-ignore */}\n" + indent + "```yaml\n")
                .doesNotContain("<!--");
    }

    @Test
    void prettierIsKeptOffCodeAndTablesButASnippetIsCurrentWithoutTheHints() throws IOException {
        String page = pages.filled("a.md", PAIR.replace("order", "order +fields"));
        assertThat(page).contains("ignore -->\n| Name").doesNotContain("\n\n```", "\n\n|");
        String bare = page.replace("<!-- prettier-ignore -->\n", "");
        assertThat(pages.filled("b.md", bare)).isEqualTo(bare);
    }

    private static String html(String markdown) {
        return HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown));
    }
}
