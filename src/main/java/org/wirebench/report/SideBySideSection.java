package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.wirebench.analysis.Group;
import org.wirebench.result.Row;
import org.wirebench.result.VersusFirst;

/** The variants that took turns, each against the first of its contest. */
final class SideBySideSection {
    private SideBySideSection() {}

    static void write(Group group, ReportWriter page) {
        List<Row> compared = compared(group);
        if (compared.stream().anyMatch(row -> versus(row).ratio() != null)) {
            page.table(table(group, compared));
            page.paragraph(
                    List.of(
                            "Side by side: each ratio is a variant's time over the first's, with its 95% interval."
                                    + " The mean leaves out rare stalls and GC pauses, and 'in all' has those that are the codec's own. Bytes are the mean over the pool."));
        }
        page.bullets(sentences(group));
    }

    static List<String> sentences(Group group) {
        List<String> sentences = new ArrayList<>();
        for (Row row : compared(group)) {
            VersusFirst versus = versus(row);
            String name = row.key().name();
            if (versus.ratio() != null) {
                sentences.add(name + " takes " + Numbers.ratio(versus.median()) + " times as long as " + versus.first()
                        + " at the median, over " + Numbers.counted(versus.rounds(), "round") + "."
                        + (versus.misreadings().isEmpty() ? " Each reads the other's bytes." : ""));
            }
            sentences.addAll(versus.misreadings());
            if (versus.verdict() != null) {
                sentences.add(versus.verdict() + " " + name + ": " + versus.verdictReason());
            }
        }
        return sentences;
    }

    private static Table table(Group group, List<Row> compared) {
        Table table = new Table(List.of(
                Table.Column.left("variant"),
                Table.Column.right("bytes"),
                Table.Column.right("B/op"),
                Table.Column.left("median"),
                Table.Column.left("mean"),
                Table.Column.left("in all"),
                Table.Column.left("own tail")));
        for (Row row : group.rows()) {
            VersusFirst versus = row.versusFirst();
            if (compared.stream()
                    .map(SideBySideSection::versus)
                    .anyMatch(other -> other.ratio() != null
                            && other.first().equals(row.key().name()))) {
                table.add(cells(row, "first", "", "", ""));
            } else if (versus != null && versus.ratio() != null) {
                table.add(cells(
                        row,
                        Numbers.ratio(versus.median()),
                        Numbers.ratio(versus.mean()),
                        Numbers.ratio(versus.total()),
                        versus.tail() == null
                                ? "unresolved"
                                : Numbers.ratio(versus.tail()) + " at p" + versus.tailPercentile()));
            }
        }
        return table;
    }

    private static List<String> cells(Row row, String median, String mean, String total, String tail) {
        return List.of(
                row.key().name(),
                Numbers.tenths(row.footprint().meanBytes()),
                FigureColumns.ALLOCATION.cell().apply(row),
                median,
                mean,
                total,
                tail);
    }

    private static List<Row> compared(Group group) {
        return group.rows().stream().filter(row -> row.versusFirst() != null).toList();
    }

    private static VersusFirst versus(Row row) {
        return requireNonNull(row.versusFirst());
    }
}
