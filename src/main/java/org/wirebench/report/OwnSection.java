package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.TimedRow;
import org.wirebench.result.MaxRate;
import org.wirebench.result.Own;
import org.wirebench.result.Row;

/** How a group's own figures came about, and the highest rates that were found from them. */
final class OwnSection {
    private OwnSection() {}

    static void write(Group group, ReportWriter page) {
        if (!group.hasOwnFigures()) {
            return;
        }
        page.heading(3, "As observed");
        LatencyTable observed = new LatencyTable(group, FigureColumns.allObserved(group));
        page.table(observed.table());
        page.paragraph(observed.legend());
        page.heading(3, "What was set aside");
        Table table = new Table(List.of(
                Table.Column.left("codec"),
                Table.Column.right("set aside"),
                Table.Column.right("of"),
                Table.Column.right("own max"),
                Table.Column.right("observed max"),
                Table.Column.left("evidence")));
        for (TimedRow row : group.timed()) {
            Own own = requireNonNull(row.row().own());
            table.add(List.of(
                    row.codec(),
                    Numbers.grouped(own.setAside()),
                    Numbers.count(row.figures().samples()),
                    Numbers.duration(own.maxNs()),
                    Numbers.duration(row.figures().maxNs()),
                    String.join(", ", own.witnesses())));
        }
        page.table(table);
    }

    /** Which kinds of evidence were missing, for the rows that lacked one. */
    static List<String> missingWitnesses(Group group) {
        Remarks remarks = new Remarks();
        for (TimedRow row : group.timed()) {
            Own own = row.row().own();
            List<String> missing = Stream.of("jvm", "kernel", "repetition", "control")
                    .filter(witness -> own != null && !own.witnesses().contains(witness))
                    .toList();
            if (own != null && !missing.isEmpty()) {
                remarks.add(
                        row.codec(),
                        "the evidence was " + Text.series(own.witnesses()) + ". Missing or incomplete: "
                                + Text.series(missing) + ".");
            }
        }
        return remarks.sentences("Own figures, ");
    }

    static List<String> highestRates(Group group) {
        List<String> lines = new ArrayList<>();
        for (Row row : group.rows()) {
            MaxRate highest = row.maxRate();
            if (highest != null) {
                lines.add("Highest rate, " + row.key().name() + ": "
                        + (highest.rate() == 0
                                ? "none keeps the budget."
                                : Numbers.grouped(highest.rate()) + " messages a second ("
                                        + Numbers.grouped(highest.low()) + " to " + Numbers.grouped(highest.high())
                                        + " between forks), with " + highest.arrivals() + " arrivals; "
                                        + (highest.confirmed()
                                                ? "confirmed. "
                                                : highest.confirmedRate() == null
                                                        ? "not confirmed. "
                                                        : "not confirmed, but "
                                                                + Numbers.grouped(highest.confirmedRate()) + " is. ")
                                        + highest.trial()));
            }
        }
        return lines;
    }
}
