package org.wirebench.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.wirebench.analysis.OverheadVerdicts;
import org.wirebench.result.Overheads;

/** Each adapter's time as a ratio to its direct benchmark's, and the control's to the clock's. */
public final class OverheadReport {

    private final Overheads overheads;

    public OverheadReport(Overheads overheads) {
        this.overheads = overheads;
    }

    public String text() {
        return write(new TerminalWriter());
    }

    String write(ReportWriter page) {
        page.table(table());
        page.paragraph(sentences());
        return page.text();
    }

    private Table table() {
        Table table = new Table(List.of(
                Table.Column.left("codec"),
                Table.Column.right(overheads.generated() ? "generated ns" : "adapter ns"),
                Table.Column.right(overheads.generated() ? "hand-written ns" : "direct ns"),
                Table.Column.left("ratio"),
                Table.Column.right("rounds"),
                Table.Column.left("verdict")));
        for (Overheads.Pair pair : overheads.pairs()) {
            table.add(List.of(
                    pair.codec(),
                    Numbers.grouped(Math.round(OverheadVerdicts.typicalNs(pair.adapterNs()))),
                    Numbers.grouped(Math.round(OverheadVerdicts.typicalNs(pair.directNs()))),
                    Numbers.ratio(OverheadVerdicts.ratio(pair)),
                    Integer.toString(pair.adapterNs().size()),
                    switch (OverheadVerdicts.of(pair, overheads.generated())) {
                        case PASS -> "within target";
                        case INCONCLUSIVE -> "unsettled";
                        case FAIL -> "over";
                    }));
        }
        return table;
    }

    private List<String> sentences() {
        return List.of(
                "Times are JMH's mean for one write and one read, in the median turn. The ratio has its 95% interval, which must lie wholly on one side of "
                        + OverheadVerdicts.target(overheads.generated()) + " for a verdict. More --forks narrow it.",
                "noop typically takes " + ratio(OverheadVerdicts.floorRatio(overheads))
                        + " times the gap between two clock reads, against a target of "
                        + OverheadVerdicts.FLOOR_TARGET
                        + ". By fork, in ns: "
                        + overheads.floors().stream()
                                .map(floor -> floor.medianNs() + " to " + floor.clockGapNs())
                                .collect(Collectors.joining(", "))
                        + ".",
                overheads.machine() + ".");
    }

    private static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.2f", ratio);
    }
}
