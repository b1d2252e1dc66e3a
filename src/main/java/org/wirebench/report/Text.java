package org.wirebench.report;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes any text, a user's included, show as itself on a terminal or in Markdown. */
final class Text {
    private static final Pattern ANSI_SEQUENCE = Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]");
    private static final Pattern CONTROLS =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{FFFE}\\x{FFFF}]+");
    private static final Pattern INLINE_MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|~&$]");
    private static final Pattern BLOCK_MARKUP = Pattern.compile("^(\\d*)([-+.)]|#+)(?= )");
    private static final char MICRO_SIGN = 0xB5;

    private Text() {}

    /** One line, with nothing that a terminal would obey. */
    static String printable(String text) {
        return CONTROLS.matcher(ANSI_SEQUENCE.matcher(text).replaceAll("")).replaceAll(" ");
    }

    /** As {@link #printable}, with Java escapes beyond ASCII, so that unlike values look unlike on any console. */
    static String ascii(String text) {
        StringBuilder ascii = new StringBuilder();
        printable(text)
                .replace(MICRO_SIGN + "s", "us")
                .chars()
                .forEach(
                        c -> ascii.append(c < 0x80 ? Character.toString(c) : String.format(Locale.ROOT, "\\u%04X", c)));
        return ascii.toString();
    }

    /** Safe as a paragraph, a list item or a table cell. */
    static String markdown(String text) {
        String inline = INLINE_MARKUP.matcher(printable(text).strip()).replaceAll("\\\\$0");
        return BLOCK_MARKUP.matcher(inline).replaceFirst("$1\\\\$2");
    }

    /** ASCII lines of at most {@code width}, each ended by a newline. All but the first are indented. */
    static String wrap(String text, int width) {
        return wrap("", ascii(text), "  ", width);
    }

    /** Breaks at spaces, or inside a word that fills a line. {@code lead} starts the first line, and {@code hanging} the others. */
    static String wrap(String lead, String text, String hanging, int width) {
        StringBuilder lines = new StringBuilder();
        String indent = lead;
        String rest = text.strip();
        while (!rest.isEmpty()) {
            int room = width - indent.length();
            int end = rest.length() <= room ? rest.length() : rest.lastIndexOf(' ', room);
            if (end < 0) {
                end = room;
            }
            lines.append(indent).append(rest.substring(0, end).stripTrailing()).append('\n');
            rest = rest.substring(end).stripLeading();
            indent = hanging;
        }
        return lines.toString();
    }

    /** {@code a, b and c}. */
    static String series(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
