package org.wirebench.protocol.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsciiDocMarkupTest {
    private static final String PAIR = "// snippet: Demo/order +fields +diagram\n// endSnippet\n";

    private Pages pages;

    @BeforeEach
    void writeAGoldenFile(@TempDir Path folder) throws IOException {
        pages = Pages.in(folder);
    }

    @Test
    void usesAsciiDocBlocks() throws IOException {
        assertThat(pages.filled("a.ADOC", PAIR))
                .containsSubsequence(
                        "*An order*\n",
                        "[mermaid]\n....\nsequenceDiagram\n",
                        "The client asks.\n",
                        "*Received* Ack\n\n[source,yaml]\n----\n--- !!data\nok: true\n----\n",
                        "[%header]\n|===\n| Name | Type | Example\n| ok | boolean | true\n|===\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "----\n@----\n",
                "......\n....\n@......\n",
                "////\n@////\n",
                "```adoc\n@```\n",
                "[source]\n--\n\n@--\n",
                "[source]\ntext\n@"
            })
    void aMarkerInAVerbatimBlockIsAnExample(String layout) throws IOException {
        String example = layout.replace("@", PAIR) + "\n";
        assertThat(pages.filled("a.adoc", example + PAIR)).startsWith(example).containsOnlyOnce("*An order*");
    }

    @Test
    void anUnderlinedTitleOpensNoBlock() throws IOException {
        assertThat(pages.filled("a.adoc", "Orders\n------\n\n" + PAIR)).contains("*An order*");
    }

    @Test
    void aSnippetStaysInItsListItem() throws IOException {
        assertThat(pages.filled("a.adoc", ". One\n+\n" + PAIR + ". Two\n"))
                .contains("+diagram\n+\n--\n*An order*")
                .endsWith("|===\n--\n// endSnippet\n. Two\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            // endSnippet => &#47;/ endSnippet
            include::a[] => include&#58;&#58;a&#91;&#93;
            NOTE: {a} | *b* => NOTE&#58; &#123;a&#125; &#124; &#42;b&#42;
            1. +++<b> => 1&#46; &#43;&#43;&#43;&#60;b&#62;
            Plain text: it stays; as is. => Plain text: it stays; as is.
            """)
    void aNoteStaysText(String note, String written) throws IOException {
        pages.sayEverywhere(note);
        assertThat(pages.filled("a.adoc", PAIR)).contains("\n\n" + written + "\n\n");
    }
}
