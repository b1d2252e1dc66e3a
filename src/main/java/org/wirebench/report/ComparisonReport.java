package org.wirebench.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.analysis.compare.Comparison;
import org.wirebench.analysis.compare.Judgement;
import org.wirebench.analysis.compare.LatencyChange;
import org.wirebench.analysis.compare.LatencyRule;
import org.wirebench.analysis.compare.Ratio;
import org.wirebench.analysis.compare.RowChange;
import org.wirebench.result.Figures;
import org.wirebench.result.Pacing;
import org.wirebench.result.Row;
import org.wirebench.result.Status;

/** A comparison for a terminal or for a pull request. The outcome comes first. */
public final class ComparisonReport {
    private static final List<String> LEGEND = List.of(
            "A ratio is NEW over BASE, from the forks' geometric means. A median must change "
                    + rule(LatencyRule.MEDIAN) + "; a tail " + rule(LatencyRule.TAIL) + ".",
            "'small' is clear of the forks' spread but under that factor. 'floor' could be the machine's noise, which also hides a change. 'unjudged'"
                    + " lacks two forks in each run that resolve it.");

    private ComparisonReport() {}

    public static String text(Comparison comparison) {
        return write(comparison, new TerminalWriter());
    }

    public static String markdown(Comparison comparison) {
        ReportWriter page = new MarkdownWriter();
        page.heading(2, "Wirebench comparison");
        return write(comparison, page);
    }

    private static String write(Comparison comparison, ReportWriter page) {
        page.paragraph(List.of(outcome(comparison)));
        page.bullets(notes(comparison));
        Map<String, Table> tables = tables(comparison);
        tables.forEach((title, table) -> {
            page.heading(3, title);
            page.table(table);
        });
        List<String> observed = comparison.shared().stream()
                .filter(row -> !row.base().key().isControl()
                        && !row.usesOwn()
                        && !row.latencies().isEmpty())
                .map(row -> row.base().key().name())
                .distinct()
                .toList();
        page.paragraph(
                tables.isEmpty()
                        ? List.of()
                        : Stream.concat(
                                        Stream.of(
                                                observed.isEmpty()
                                                        ? "Latencies are own figures, with the machine's stalls set aside."
                                                        : "The latencies of " + Text.series(observed)
                                                                + " are as observed, since the runs lack own figures from the same kinds of evidence. Any others are own figures."),
                                        LEGEND.stream())
                                .toList());
        return page.text();
    }

    private static String outcome(Comparison comparison) {
        return switch (comparison.verdict()) {
            case FAIL -> "NEW is worse than BASE.";
            case INCONCLUSIVE -> "Inconclusive: a regression could not be ruled out.";
            case PASS -> "No regression found.";
        };
    }

    private static List<String> notes(Comparison comparison) {
        List<String> notes = new ArrayList<>();
        for (RowChange row : comparison.shared()) {
            List<String> regressions = row.regressions();
            if (!regressions.isEmpty()) {
                String reason = row.next().reason();
                notes.add("Regression, " + name(row.next()) + ": " + Text.series(regressions) + "."
                        + (reason == null ? "" : " " + reason));
            }
        }
        comparison.doubts().forEach(doubt -> notes.add("Not settled: " + doubt));
        comparison
                .shared()
                .forEach(row ->
                        row.doubt().ifPresent(doubt -> notes.add("Not settled, " + name(row.next()) + ": " + doubt)));
        comparison.warnings().forEach(warning -> notes.add("Warning: " + warning));
        comparison
                .onlyInBase()
                .forEach(row -> notes.add("Only in BASE: " + name(row) + ", " + state(row)
                        + ". Measure it in NEW too, or leave it out of BASE."));
        comparison.onlyInNext().forEach(row -> notes.add("Only in NEW: " + name(row) + ", " + state(row) + "."));
        return notes;
    }

    private static Map<String, Table> tables(Comparison comparison) {
        Map<String, Table> tables = new LinkedHashMap<>();
        for (RowChange row : comparison.shared()) {
            if (!row.base().key().isControl()) {
                Table table = tables.computeIfAbsent(
                        row.base().key().title(),
                        unused -> new Table(List.of(
                                Table.Column.left("codec"),
                                Table.Column.left("figure"),
                                Table.Column.right("BASE"),
                                Table.Column.right("NEW"),
                                Table.Column.right("ratio"),
                                Table.Column.right("interval"),
                                Table.Column.left("change"))));
                addLines(table, row);
            }
        }
        return tables;
    }

    private static void addLines(Table table, RowChange row) {
        String codec = row.base().key().name();
        if (row.latencies().isEmpty()
                || row.base().status() != Status.OK
                || row.next().status() != Status.OK) {
            table.add(List.of(codec, "status", state(row.base()), state(row.next()), "", "", ""));
        }
        addLine(table, row, "bytes", FigureColumns.EXACT_BYTES, row.trend(FigureColumns.EXACT_BYTES.value()));
        addLine(table, row, "mean bytes", FigureColumns.MEAN_BYTES, row.trend(FigureColumns.MEAN_BYTES.value()));
        addLine(table, row, "most bytes", FigureColumns.MAX_BYTES, row.trend(FigureColumns.MAX_BYTES.value()));
        addLine(table, row, "B/op", FigureColumns.ALLOCATION, row.allocationTrend());
        for (LatencyChange change : row.latencies()) {
            Ratio ratio = change.ratio();
            Judgement judgement = change.judgement();
            table.add(List.of(
                    codec,
                    change.percentile().label(),
                    Numbers.duration(change.baseNs()),
                    Numbers.duration(change.nextNs()),
                    ratio == null ? "" : factor(ratio.estimate()),
                    ratio == null ? "" : factor(ratio.low()) + " to " + factor(ratio.high()),
                    judgement == Judgement.SLOWER
                            ? judgement.name()
                            : judgement.name().toLowerCase(Locale.ROOT) + (change.settled() ? "" : ", not settled")));
        }
    }

    private static String name(Row row) {
        return row.key().name() + " (" + row.key().title() + ")";
    }

    private static String state(Row row) {
        Figures figures = row.figures();
        Pacing pacing = figures == null ? null : figures.pacing();
        return pacing != null && pacing.saturated()
                ? "saturated at " + Numbers.grouped(pacing.reachedRate()) + "/s"
                : row.status().id();
    }

    private static void addLine(Table table, RowChange row, String figure, FigureColumn column, int trend) {
        String before = column.cell().apply(row.base());
        String after = column.cell().apply(row.next());
        if (!(before + after).isEmpty()) {
            table.add(List.of(
                    row.base().key().name(),
                    figure,
                    before,
                    after,
                    "",
                    "",
                    trend > 0 ? "MORE" : trend < 0 ? "less" : ""));
        }
    }

    private static String factor(double ratio) {
        return String.format(Locale.ROOT, "%.2f", ratio);
    }

    private static String rule(LatencyRule rule) {
        return "by a factor of " + factor(rule.leastRatio()) + ", with a " + Math.round(100 * rule.confidence())
                + "% interval that excludes 1";
    }
}
