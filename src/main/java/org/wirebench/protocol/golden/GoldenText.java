package org.wirebench.protocol.golden;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** A golden file's text, as lines that count and the comments and blank lines around them. */
final class GoldenText {
    /** Starts a literal block, in which a # is text. */
    private static final Pattern BLOCK = Pattern.compile("\\w+: \\|-?");

    private final List<Line> lines = new ArrayList<>();
    private final BitSet inBlocks = new BitSet();
    private final String tail;
    private final String newLine;

    GoldenText(String text) {
        newLine = text.contains("\r\n") ? "\r\n" : "\n";
        StringBuilder above = new StringBuilder();
        boolean inBlock = false;
        for (String line : text.lines().toList()) {
            inBlock = inBlock && (line.isBlank() || line.startsWith("  "));
            if (inBlock && !line.isBlank()) {
                inBlocks.set(lines.size());
                lines.add(new Line(above.toString(), line, ""));
                above.setLength(0);
            } else if (line.isBlank() || line.stripLeading().startsWith("#")) {
                above.append(line).append(newLine);
            } else {
                int end = endOfContent(line);
                lines.add(new Line(above.toString(), line.substring(0, end), line.substring(end)));
                above.setLength(0);
                inBlock = BLOCK.matcher(line.substring(0, end)).matches();
            }
        }
        tail = above.toString();
    }

    List<String> content() {
        return lines.stream().map(Line::content).toList();
    }

    /** The new text with this one's comments and line endings. The comments of a deleted line move down. */
    String rewrittenAs(String text) {
        GoldenText next = new GoldenText(text);
        List<String> wanted = next.content();
        StringBuilder waiting = new StringBuilder();
        StringBuilder out = new StringBuilder();
        for (AbstractDelta<String> delta :
                DiffUtils.diff(content(), wanted, new LineDiff(), null, true).getDeltas()) {
            int from = delta.getSource().getPosition();
            List<Line> old = lines.subList(from, from + delta.getSource().size());
            List<String> fresh = delta.getTarget().getLines();
            for (int i = 0; i < Math.max(old.size(), fresh.size()); i++) {
                Line line = i < old.size() ? old.get(i) : new Line("", "", "");
                String rest = i < fresh.size()
                        ? fresh.get(i) + line.beside()
                        : line.beside().strip();
                int index = delta.getTarget().getPosition() + Math.min(i, fresh.size());
                if (next.inBlocks.get(index)) {
                    // A comment would end the block or become a part of it, so it waits.
                    (line.above() + line.beside())
                            .lines()
                            .filter(comment -> !comment.isBlank())
                            .forEach(comment -> waiting.append(comment.strip()).append(newLine));
                    out.append(i < fresh.size() ? fresh.get(i) + newLine : "");
                } else {
                    String above = waiting + line.above();
                    waiting.setLength(0);
                    out.append(next.inBlocks.get(Math.max(0, index - 1)) ? unindented(above) : above)
                            .append(rest)
                            .append(rest.isEmpty() ? "" : newLine);
                }
            }
        }
        return out.toString() + waiting + (next.inBlocks.get(Math.max(0, wanted.size() - 1)) ? unindented(tail) : tail);
    }

    private static String unindented(String comments) {
        return comments.replaceAll("(?m)^\\h+", "");
    }

    private static int endOfContent(String line) {
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (quoted && c == '\\') {
                i++;
            } else if (c == '"') {
                quoted = !quoted;
            } else if (!quoted && c == '#' && i > 0 && Character.isWhitespace(line.charAt(i - 1))) {
                return line.substring(0, i).stripTrailing().length();
            }
        }
        return line.length();
    }

    private record Line(String above, String content, String beside) {}
}
