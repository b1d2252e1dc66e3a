package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A report in ASCII alone, so that it survives any console, and in at most 120 columns. */
final class TerminalWriter implements ReportWriter {
    static final int WIDTH = 120;

    private final List<String> blocks = new ArrayList<>();

    @Override
    public void heading(int level, String title) {
        paragraph(List.of(title));
    }

    @Override
    public void paragraph(List<String> sentences) {
        blocks.add(
                sentences.stream().map(sentence -> Text.wrap(sentence, WIDTH)).collect(Collectors.joining()));
    }

    @Override
    public void bullets(List<String> items) {
        paragraph(items);
    }

    @Override
    public void table(Table table) {
        blocks.add(table.isEmpty() ? "" : table.text(WIDTH));
    }

    @Override
    public void code(String label, List<String> lines) {
        blocks.add(Text.wrap(label, WIDTH)
                + lines.stream().map(line -> "    " + Text.ascii(line) + "\n").collect(Collectors.joining()));
    }

    @Override
    public String text() {
        return blocks.stream().filter(block -> !block.isEmpty()).collect(Collectors.joining("\n"));
    }
}
