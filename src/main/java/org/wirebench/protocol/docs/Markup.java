package org.wirebench.protocol.docs;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;

/** What differs between Markdown and AsciiDoc. A block is lines joined by LF, with none at its end. */
sealed interface Markup permits MarkdownMarkup, AsciiDocMarkup {
    static Markup of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "md", "markdown", "mdown", "mkd" -> new MarkdownMarkup(/* mdx= */ false);
            case "mdx" -> new MarkdownMarkup(/* mdx= */ true);
            case "adoc", "asciidoc", "asc" -> new AsciiDocMarkup();
            default ->
                throw new SnippetException(
                        file + " is neither Markdown nor AsciiDoc. Name files that end in .md, .mdx or .adoc.");
        };
    }

    /** The text of the comment that is all of this line, if it is one. */
    Optional<String> comment(String line);

    /**
     * The lines, from 0, on which a marker is meant, rather than shown as an example.
     *
     * @param indented is told each line that is an example only because of its indent
     */
    BitSet liveLines(Page page, IntConsumer indented);

    String endMarker();

    /** One line of anyone's text, in a form that shows it as it is. */
    String escape(String text);

    String bold(String escaped);

    String yaml(String code);

    /** Anyone's lines in a code block. Empty if this markup would act on one of them. */
    Optional<String> code(String language, String code);

    String mermaid(String code);

    /** The first row is the header. Cells are already escaped. */
    String table(List<List<String>> rows);

    /** The lines to put after the marker on line {@code open}, so that they stay in its list item or quote. */
    List<String> layOut(List<String> blocks, List<String> page, int open);

    /** Whether the line speaks only to a formatter, so that a snippet says the same without it. */
    default boolean isFormatterHint(String line) {
        return false;
    }
}
