package org.wirebench.protocol.value;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.wirebench.text.SpelledDocument;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;

/**
 * A file of calls in the layout of Chronicle's YamlTester, cut into its documents. YAML allows {@code ---} and {@code ...}
 * at the start of a line nowhere else, so that takes no parsing.
 *
 * @param tail the comments after the last document
 */
public record CallFile(List<Piece> pieces, List<String> tail) {
    public static final String IN = "in.yaml";
    public static final String OUT = "out.yaml";
    private static final Pattern START = Pattern.compile("(?s)---(\\s.*)?");
    private static final Pattern END = Pattern.compile("(?s)\\.\\.\\.(\\s.*)?");

    /**
     * One document.
     *
     * @param above the comments and blank lines before it
     * @param lines its own, with the {@code ---} if it has one
     * @param line of the first of those, from 1
     */
    public record Piece(List<String> above, List<String> lines, int line) {
        /** Whether it starts with {@code ---}, as the first reply to each message does. */
        public boolean opens() {
            return START.matcher(lines.get(0)).matches();
        }

        public String text() {
            return String.join("\n", lines) + "\n";
        }

        /** The comments that start a line, above it and in it. */
        public List<String> comments() {
            return Stream.concat(above.stream(), lines.stream())
                    .filter(text -> text.startsWith("#"))
                    .toList();
        }

        /** Throws {@link YamlException}, with the line in the file. */
        public SpelledDocument parse() {
            try {
                SpelledDocument document = new SpelledDocument(text());
                if (!(document.body() instanceof Value.Mapping)) {
                    throw new YamlException(
                            1, "a call is a method's name and its arguments, as in 'halt: [ EURUSD, 5 ]'");
                }
                return document;
            } catch (YamlException e) {
                String cause = Pattern.compile("(?<=starts on line )\\d+")
                        .matcher(String.valueOf(e.getMessage()))
                        .replaceFirst(start -> String.valueOf(inFile(Integer.parseInt(start.group()))));
                throw new YamlException(inFile(e.line()), cause);
            }
        }

        public int inFile(int ownLine) {
            return line + ownLine - 1;
        }
    }

    public static CallFile of(String text) {
        List<String> lines = text.lines().toList();
        List<Piece> pieces = new ArrayList<>();
        List<String> above = new ArrayList<>();
        int next = 0;
        while (next < lines.size()) {
            int start = next++;
            if (isRemark(lines.get(start).stripLeading())) {
                above.add(lines.get(start));
            } else if (!END.matcher(lines.get(start)).matches()) {
                while (next < lines.size()
                        && !START.matcher(lines.get(next)).matches()
                        && !END.matcher(lines.get(next)).matches()) {
                    next++;
                }
                // Where no ... ends a document, the comments before the next --- are about what follows.
                boolean ended =
                        next < lines.size() && END.matcher(lines.get(next)).matches();
                while (!ended && isRemark(lines.get(next - 1))) {
                    next--;
                }
                pieces.add(new Piece(List.copyOf(above), lines.subList(start, next), start + 1));
                above.clear();
            }
        }
        return new CallFile(
                pieces, above.stream().filter(line -> line.startsWith("#")).toList());
    }

    /** The documents, in groups that each {@code ---} starts. */
    public List<List<Piece>> groups() {
        List<List<Piece>> groups = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.opens() || groups.isEmpty()) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(piece);
        }
        return groups;
    }

    private static boolean isRemark(String line) {
        return line.isEmpty() || line.startsWith("#");
    }
}
