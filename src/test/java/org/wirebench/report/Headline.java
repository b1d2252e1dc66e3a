package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.analysis.TimedRow;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Run;

/** The README's table. Its codecs are a fixed choice, each library's usual ones, so that no run's winners pick it. */
final class Headline {
    private static final Set<String> SHOWN = Set.of(
            "sbe",
            "bytes-marshallable",
            "raw-wire",
            "binary-wire",
            "text-wire",
            "jackson",
            "bson",
            "externalizable",
            "snakeyaml",
            "boon");

    private Headline() {}

    static String of(Run run) {
        Group group = Group.of(run).get(0);
        Table table = new Table(List.of(
                Table.Column.left("Codec"),
                Table.Column.right("Bytes"),
                Table.Column.right("Median"),
                Table.Column.right("p99.99"),
                Table.Column.right("p99.999 with the queue"),
                Table.Column.right("Garbage, bytes a message"),
                Table.Column.right("Longest GC pause")));
        for (TimedRow row : new Ranking(group).rows()) {
            if (SHOWN.contains(row.codec())) {
                table.add(List.of(
                        row.codec(),
                        FigureColumns.BYTES.cell().apply(row.row()),
                        Numbers.duration(row.row().own().service().at(Percentile.P50)),
                        Numbers.duration(row.row().own().service().at(Percentile.P99_99)),
                        FigureColumns.queued(Percentile.P99_999).cell().apply(row.row()),
                        FigureColumns.ALLOCATION.cell().apply(row.row()),
                        row.figures().gcPauses() == 0
                                ? "none"
                                : Numbers.duration(row.figures().gcPauseMaxNs())));
            }
        }
        List<String> note = new ArrayList<>(
                List.of(
                        "Times are for one write and one read, with the machine's stalls set aside, so they are lower bounds.",
                        "The queue is worked out for "
                                + Numbers.rate(group.queue().orElseThrow()) + ".",
                        "Close rows can swap in another run: [the full report](results/reference/default/results.md) marks the ties."));
        MarkdownWriter conditions = new MarkdownWriter();
        conditions.paragraph(Heading.of(run));
        return table.markdown() + "\n" + String.join("\n", note) + "\n" + conditions.text();
    }
}
