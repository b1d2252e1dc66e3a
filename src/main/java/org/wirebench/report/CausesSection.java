package org.wirebench.report;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Causes;

/** Why a group's slowest messages were late, and the pauses that did the most harm. */
final class CausesSection {
    private static final String LEGEND = "Messages beyond p99.9, by cause. Each pause counts with the queue behind it."
            + " 'neither' is the machine or the codec itself: read it against noop.";

    private CausesSection() {}

    static void write(Group group, ReportWriter page) {
        List<Explained> rows = explained(group);
        if (rows.isEmpty()) {
            return;
        }
        page.heading(3, "Why messages were late");
        page.paragraph(List.of(LEGEND));
        page.table(causes(rows));
        Table pauses = pauses(rows);
        if (!pauses.isEmpty()) {
            page.heading(3, "The worst pauses");
            page.table(pauses);
        }
    }

    // A saturated row is left out: its messages are late because of its own backlog.
    private static List<Explained> explained(Group group) {
        return group.keptUp().stream()
                .flatMap(row -> Stream.ofNullable(row.figures().causes())
                        .map(causes -> new Explained(row.row().key(), causes)))
                .toList();
    }

    private static Table causes(List<Explained> rows) {
        Table table = new Table(List.of(
                Table.Column.left("codec"),
                Table.Column.right("beyond"),
                Table.Column.right("messages"),
                Table.Column.right("GC pause"),
                Table.Column.right("other safepoint"),
                Table.Column.right("neither")));
        for (Explained row : rows) {
            Causes causes = row.causes();
            table.add(List.of(
                    row.key().name(),
                    Numbers.duration(causes.beyondNs()),
                    Numbers.grouped(causes.total()),
                    Numbers.grouped(causes.gc()),
                    Numbers.grouped(causes.safepoint()),
                    Numbers.grouped(causes.neither())));
        }
        return table;
    }

    private static Table pauses(List<Explained> rows) {
        Table table = new Table(List.of(
                Table.Column.left("codec"),
                Table.Column.left("time"),
                Table.Column.right("length"),
                Table.Column.left("cause"),
                Table.Column.right("delayed")));
        rows.stream()
                .flatMap(row -> row.causes().worstPauses().stream()
                        .map(pause -> Map.entry(row.key().name(), pause)))
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().lengthNs()))
                .forEach(entry -> {
                    Causes.WorstPause pause = entry.getValue();
                    table.add(List.of(
                            entry.getKey(),
                            pause.at(),
                            Numbers.duration(pause.lengthNs()),
                            (pause.gc() ? "GC: " : "") + pause.cause(),
                            Numbers.grouped(pause.delayed())));
                });
        return table;
    }

    private record Explained(RowKey key, Causes causes) {}
}
