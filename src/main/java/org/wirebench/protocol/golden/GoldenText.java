package org.wirebench.protocol.golden;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.List;

/** A golden file's text, as lines that count and the comments and blank lines around them. */
final class GoldenText {
    private final List<Line> lines = new ArrayList<>();
    private final String tail;
    private final String newLine;

    GoldenText(String text) {
        newLine = text.contains("\r\n") ? "\r\n" : "\n";
        StringBuilder above = new StringBuilder();
        for (String line : text.lines().toList()) {
            if (line.isBlank() || line.stripLeading().startsWith("#")) {
                above.append(line).append(newLine);
            } else {
                int end = endOfContent(line);
                lines.add(new Line(above.toString(), line.substring(0, end), line.substring(end)));
                above.setLength(0);
            }
        }
        tail = above.toString();
    }

    List<String> content() {
        return lines.stream().map(Line::content).toList();
    }

    /** The new text with this one's comments and line endings. The comments of a deleted line move down. */
    String rewrittenAs(String text) {
        List<String> wanted = new GoldenText(text).content();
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
                out.append(line.above()).append(rest).append(rest.isEmpty() ? "" : newLine);
            }
        }
        return out + tail;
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
