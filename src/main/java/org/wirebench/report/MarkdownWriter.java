package org.wirebench.report;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A report as Markdown. */
final class MarkdownWriter implements ReportWriter {
    private final StringJoiner blocks = new StringJoiner("\n");

    @Override
    public void heading(int level, String title) {
        blocks.add("#".repeat(level) + " " + Text.markdown(title) + "\n");
    }

    @Override
    public void paragraph(List<String> sentences) {
        if (!sentences.isEmpty()) {
            blocks.add(Text.markdown(String.join(" ", sentences)) + "\n");
        }
    }

    @Override
    public void bullets(List<String> items) {
        if (!items.isEmpty()) {
            blocks.add(items.stream()
                    .map(item -> "- " + Text.markdown(item) + "\n")
                    .collect(Collectors.joining()));
        }
    }

    @Override
    public void table(Table table) {
        if (!table.isEmpty()) {
            blocks.add(table.markdown());
        }
    }

    // Indented, not fenced, so no text can end it early. The label parts it from any list.

    @Override
    public void code(String label, List<String> lines) {
        paragraph(List.of(label));
        blocks.add(
                lines.stream().map(line -> "    " + Text.printable(line) + "\n").collect(Collectors.joining()));
    }

    @Override
    public String text() {
        return blocks.toString();
    }
}
