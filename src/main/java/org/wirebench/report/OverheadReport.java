package org.wirebench.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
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
                Table.Column.right("adapter ns"),
                Table.Column.right("direct ns"),
                Table.Column.right("error"),
                Table.Column.right("ratio"),
                Table.Column.right("at best"),
                Table.Column.left("verdict")));
        for (Overheads.Pair pair : overheads.pairs()) {
            SummaryStatistics adapter = OverheadVerdicts.all(pair.adapterNs());
            SummaryStatistics direct = OverheadVerdicts.all(pair.directNs());
            table.add(List.of(
                    pair.codec(),
                    Numbers.grouped(Math.round(adapter.getMean())),
                    Numbers.grouped(Math.round(direct.getMean())),
                    Numbers.grouped(Math.round(OverheadVerdicts.error(direct))),
                    ratio(adapter.getMean() / direct.getMean()),
                    ratio(adapter.getMin() / direct.getMin()),
                    switch (OverheadVerdicts.of(pair)) {
                        case PASS -> "within target";
                        case INCONCLUSIVE -> "inside the error";
                        case FAIL -> "over";
                    }));
        }
        return table;
    }

    private List<String> sentences() {
        return List.of(
                "Times are JMH's mean for one write and one read, and the error is its 99.9% interval for the direct one. 'at best' compares"
                        + " the fastest iteration of each. The target is " + OverheadVerdicts.ADAPTER_TARGET
                        + ". 'inside the error' is unsettled: use more --forks, or a quieter machine.",
                "The noop median is " + ratio(OverheadVerdicts.floorRatio(overheads))
                        + " times the median gap between two clock reads, against a target of "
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
