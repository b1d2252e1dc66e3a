package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.Script;
import org.wirebench.text.YamlException;

/** Explains how two transcripts differ: the changed fields, then a diff. */
final class Mismatch {
    private static final int MOST_FIELDS = 10;
    private static final int MOST_DIFF_LINES = 200;
    private static final int CONTEXT_LINES = 3;

    private static final Pattern BLANK = Pattern.compile("[\\s\\p{Z}\\p{Cf}]");

    private Mismatch() {}

    static AssertionFailedError of(String headline, String expected, String actual, String footer) {
        return of(headline, changes(expected, actual), expected, actual, footer);
    }

    /** For files that are no transcripts, whose changes the caller finds. */
    static AssertionFailedError of(
            String headline, List<String> changes, String expected, String actual, String footer) {
        List<String> before = new GoldenText(expected).content();
        List<String> after = new GoldenText(actual).content();
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                "expected", "actual", before, DiffUtils.diff(before, after, new LineDiff()), CONTEXT_LINES);
        Map<String, Long> spellings = diff.stream()
                .skip(2)
                .filter(Mismatch::isChange)
                .map(line -> line.substring(1))
                .distinct()
                .collect(Collectors.groupingBy(Mismatch::ink, Collectors.counting()));
        List<String> shown = diff.stream()
                .map(line -> isChange(line)
                                && (spellings.getOrDefault(ink(line.substring(1)), 0L) > 1
                                        || line.endsWith(" ")
                                        || line.contains("\t"))
                        ? visible(line)
                        : line)
                .toList();
        return new AssertionFailedError(
                headline + "\n" + first(MOST_FIELDS, changes).indent(2) + first(MOST_DIFF_LINES, shown) + "\n" + footer,
                String.join("\n", before) + "\n",
                String.join("\n", after) + "\n");
    }

    private static List<String> changes(String expected, String actual) {
        try {
            List<String> changes =
                    Changes.between(Script.parse(expected.getBytes(UTF_8)), Script.parse(actual.getBytes(UTF_8)));
            return changes.isEmpty()
                    ? List.of(
                            "The values are the same; their layout or order differs. Where it matters, <SP> marks a space and <TAB> a tab")
                    : changes;
        } catch (YamlException e) {
            return List.of("line " + e.line() + ": " + e.getMessage());
        }
    }

    private static boolean isChange(String line) {
        return line.startsWith("-") || line.startsWith("+");
    }

    private static String ink(String line) {
        return BLANK.matcher(line).replaceAll("");
    }

    // ASCII marks, because a console's encoding may lack anything else.
    private static String visible(String line) {
        return BLANK.matcher(line).replaceAll(blank -> switch (blank.group()) {
            case " " -> "<SP>";
            case "\t" -> "<TAB>";
            default -> String.format(Locale.ROOT, "<U+%04X>", blank.group().codePointAt(0));
        });
    }

    static String first(int most, List<String> lines) {
        return lines.stream().limit(most).collect(Collectors.joining("\n"))
                + (lines.size() > most ? "\n... and " + (lines.size() - most) + " more" : "");
    }
}
