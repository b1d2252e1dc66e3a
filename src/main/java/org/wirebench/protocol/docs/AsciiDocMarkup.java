package org.wirebench.protocol.docs;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** AsciiDoc as Asciidoctor reads it. Markers are line comments. */
final class AsciiDocMarkup implements Markup {
    /** A delimiter, a directive or a callout. */
    private static final Pattern ACTIVE_IN_CODE = Pattern.compile("(?m)^----$|^\\\\?\\w+::|<!?(--)?(\\d+|\\.)(--)?>$");

    private static final Pattern VERBATIM_DELIMITER = Pattern.compile("-{4,}|\\.{4,}|/{4,}|\\+{4,}|```(?!`).*");
    private static final Pattern VERBATIM_STYLE = Pattern.compile("\\[(source|listing|literal|comment|pass)\\b.*]");
    private static final Pattern LIST_LINE = Pattern.compile("\\+\\s*|\\s*(\\*+|\\.+|-|\\d+\\.) .*");
    private static final Pattern SYNTAX = Pattern.compile(String.join(
            "|",
            "[*_`#^~+\\[\\]{}<>|\\\\&]",
            "^[\\p{Punct}\u2022]", // Most blocks and lists start so,
            "(?<=^\\w{1,9})[.)](?= )", // and numbered lists so.
            "(?<![a-z\\d]):|:(?! )", // Admonitions, macros and description lists.
            "(?<!\\p{Alnum});",
            "-(?=-)|\\.(?=\\.\\.)|\\((?=\\(|C\\)|R\\)|TM\\))")); // Dashes, ellipses, index terms and symbols.

    @Override
    public Optional<String> comment(String line) {
        return line.startsWith("//") ? Optional.of(line.substring(2)) : Optional.empty();
    }

    @Override
    public BitSet liveLines(Page page, IntConsumer indented) {
        List<String> lines = page.lines().stream().map(String::stripTrailing).toList();
        BitSet live = new BitSet();
        String closer = null;
        boolean styled = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (closer != null) {
                closer = line.equals(closer) ? null : closer;
            } else if (VERBATIM_DELIMITER.matcher(line).matches() && !underlinesTitle(lines, i)) {
                closer = line.startsWith("`") ? "```" : line;
                styled = false;
            } else if (styled && !line.matches("\\[.*]|\\.\\S.*|")) {
                // The style makes an open block verbatim, or else a paragraph, which a blank line ends.
                closer = line.equals("--") ? line : "";
                styled = false;
            } else {
                styled |= VERBATIM_STYLE.matcher(line).matches();
                live.set(i);
                if (line.startsWith(" ") || line.startsWith("\t")) {
                    indented.accept(i);
                }
            }
        }
        return live;
    }

    private static boolean underlinesTitle(List<String> lines, int i) {
        return i > 0
                && lines.get(i).matches("-+|\\++")
                && lines.get(i - 1).matches("[\\p{L}\\d].*")
                && Math.abs(lines.get(i).length() - lines.get(i - 1).length()) < 2
                && (i == 1 || lines.get(i - 2).matches("\\[\\[.*|\\[#.*|//.*|"));
    }

    @Override
    public String endMarker() {
        return "// endSnippet";
    }

    // Character references: a backslash only escapes where the syntax would have matched, and shows elsewhere.
    @Override
    public String escape(String text) {
        return SYNTAX.matcher(text).replaceAll(c -> "&#" + c.group().codePointAt(0) + ";");
    }

    @Override
    public String bold(String escaped) {
        return "*" + escaped + "*";
    }

    // Text values are quoted and on one line, so none can look like the delimiter, a callout or a directive.
    @Override
    public String yaml(String code) {
        return "[source,yaml]\n----\n" + code + "\n----";
    }

    @Override
    public Optional<String> code(String language, String code) {
        return Optional.of("[source," + language + "]\n----\n" + code + "\n----")
                .filter(block -> !ACTIVE_IN_CODE.matcher(code).find());
    }

    @Override
    public String mermaid(String code) {
        return "[mermaid]\n....\n" + code + "\n....";
    }

    @Override
    public String table(List<List<String>> rows) {
        return rows.stream()
                .map(row -> "| " + String.join(" | ", row))
                .collect(Collectors.joining("\n", "[%header]\n|===\n", "\n|==="));
    }

    @Override
    public List<String> layOut(List<String> blocks, List<String> page, int open) {
        boolean inList = open > 0 && LIST_LINE.matcher(page.get(open - 1)).matches();
        String text =
                inList ? "+\n--\n" + String.join("\n\n", blocks) + "\n--" : "\n" + String.join("\n\n", blocks) + "\n\n";
        return text.lines().toList();
    }
}
