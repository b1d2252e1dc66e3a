package org.wirebench.protocol.docs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** CommonMark, with GitHub's tables and diagrams, MkDocs' tabs and admonitions, and MDX's comments. */
final class MarkdownMarkup implements Markup {
    private static final Parser PARSER = Parser.builder()
            .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
            .build();
    private static final Pattern COMMENT = Pattern.compile("(?s)<!--(.*?)-->");
    private static final Pattern COMMENT_LINE = Pattern.compile("(?s)[-+*>.)\\d \t]*+<!--((?>.*?(?=-->)))-->\\h*");
    private static final Pattern VERBATIM_HTML = Pattern.compile("(?i)\\s*<(pre|script|style|textarea)\\b");
    private static final Pattern SYNTAX =
            Pattern.compile("[\\\\`*\\[\\]|~$#{}]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[-+=:]|(?<=^\\d{1,9})[.)](?= |$)");
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private static final Pattern MODULE_STATEMENT = Pattern.compile("^(?=(import|export)\\b).");
    private static final Pattern MDX_COMMENT = Pattern.compile("\\{\\h*/\\*((?:(?!/\\*).)*?)\\*/\\h*}");
    private static final Pattern JSX_OR_INDENT = Pattern.compile("^(?:\\h|[-+*]\\h|\\d++[.)]\\h)++|<(?!!--)");
    private static final Pattern MKDOCS_BLOCK = Pattern.compile("(\\h*+)(?:!!!|\\?{3}\\+?|===[!+]*) *[\\w\"].*");
    private static final String PRETTIER_IGNORE = "prettier-ignore";

    private final boolean mdx;

    MarkdownMarkup(boolean mdx) {
        this.mdx = mdx;
    }

    @Override
    public Optional<String> comment(String line) {
        Matcher comment = COMMENT_LINE.matcher(withHtmlComments(line));
        return comment.matches() ? Optional.of(comment.group(1)) : Optional.empty();
    }

    @Override
    public BitSet liveLines(Page page, IntConsumer indented) {
        List<String> lines = page.lines().stream().map(this::asCommonMark).toList();
        BitSet live = new BitSet();
        PARSER.parse(String.join("\n", lines)).accept(new AbstractVisitor() {
            @Override
            public void visit(HtmlBlock html) {
                if (VERBATIM_HTML.matcher(html.getLiteral()).lookingAt()) {
                    return;
                }
                for (SourceSpan span : html.getSourceSpans()) {
                    String line = lines.get(span.getLineIndex());
                    live.set(span.getLineIndex());
                    if (comment(line).isEmpty()) {
                        refuseMarker(page, span, line);
                    }
                }
            }

            @Override
            public void visit(HtmlInline html) {
                html.getSourceSpans().forEach(span -> refuseMarker(page, span, html.getLiteral()));
            }

            @Override
            public void visit(IndentedCodeBlock code) {
                code.getSourceSpans().forEach(span -> indented.accept(span.getLineIndex()));
            }
        });
        return live;
    }

    /** A line that makes the same lines code in CommonMark as this one does in its own dialect. */
    private String asCommonMark(String line) {
        if (mdx) {
            // Neither an indent nor a tag makes code in MDX.
            return JSX_OR_INDENT.matcher(withHtmlComments(line)).replaceAll("");
        }
        // A tab or an admonition holds what is indented four spaces, as this list item does.
        Matcher block = MKDOCS_BLOCK.matcher(line);
        return block.matches() ? block.group(1) + "-   #" : withHtmlComments(line);
    }

    // Docusaurus reads .md files as MDX too, so either kind of comment may be in either kind of file.
    private static String withHtmlComments(String line) {
        return MDX_COMMENT.matcher(line).replaceAll("<!--$1-->");
    }

    // To pass over it would leave a snippet that is never filled and never stale.
    private static void refuseMarker(Page page, SourceSpan span, String html) {
        if (COMMENT.matcher(html).results().anyMatch(comment -> Marker.isMarker(comment.group(1)))) {
            throw new SnippetException(
                    page.path(),
                    span.getLineIndex(),
                    "a marker needs a line of its own. Move it, or put it in backticks if it is an example.");
        }
    }

    @Override
    public String endMarker() {
        return mdx ? "{/* endSnippet */}" : "<!-- endSnippet -->";
    }

    @Override
    public String escape(String text) {
        String escaped = SYNTAX.matcher(text)
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
        // MDX would run a paragraph that starts so.
        return MODULE_STATEMENT
                .matcher(escaped)
                .replaceAll(first -> "&#" + first.group().codePointAt(0) + ";");
    }

    @Override
    public String bold(String escaped) {
        return "**" + escaped + "**";
    }

    @Override
    public String yaml(String code) {
        return fenced("yaml", code);
    }

    @Override
    public Optional<String> code(String language, String code) {
        return Optional.of(fenced(language, code));
    }

    @Override
    public String mermaid(String code) {
        return fenced("mermaid", code);
    }

    private static String fenced(String language, String code) {
        int longest = BACKTICKS
                .matcher(code)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(Math.max(3, longest + 1));
        return fence + language + "\n" + code + "\n" + fence;
    }

    @Override
    public String table(List<List<String>> rows) {
        List<String> lines = new ArrayList<>();
        rows.forEach(row -> lines.add("| " + String.join(" | ", row) + " |"));
        lines.add(1, "|" + "---|".repeat(rows.get(0).size()));
        return String.join("\n", lines);
    }

    @Override
    public List<String> layOut(List<String> blocks, List<String> page, int open) {
        String marker = page.get(open);
        int start = withHtmlComments(marker).indexOf("<!--");
        // A bullet becomes the indent that continues its item. A quote's '>' takes one space with it.
        String prefix = marker.substring(0, start).replaceAll("[^>\t]", " ").replaceAll(">$", "> ");
        String hint = marker.charAt(start) == '{'
                ? "{/* " + PRETTIER_IGNORE + " */}\n"
                : "<!-- " + PRETTIER_IGNORE + " -->\n";
        // Prettier rewrites YAML and pads tables. It leaves an MkDocs block alone, where a hint would spoil a table.
        boolean hinted = !isInMkDocsBlock(page, open);
        return blocks.stream()
                .map(block -> hinted && (block.startsWith("`") || block.startsWith("|")) ? hint + block : block)
                .collect(Collectors.joining("\n\n", "\n", "\n\n"))
                .lines()
                .map(line -> (prefix + line).stripTrailing())
                .toList();
    }

    private static boolean isInMkDocsBlock(List<String> page, int line) {
        int outermost = line;
        while (outermost > 0
                && (page.get(outermost).isEmpty() || page.get(outermost).charAt(0) <= ' ')) {
            outermost--;
        }
        return MKDOCS_BLOCK.matcher(page.get(outermost)).matches();
    }

    @Override
    public boolean isFormatterHint(String line) {
        return comment(line)
                .filter(text -> text.strip().equals(PRETTIER_IGNORE))
                .isPresent();
    }
}
