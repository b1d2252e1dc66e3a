package org.wirebench.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.wirebench.result.Overheads;
import org.wirebench.result.Verdict;

/** Each adapter's time as a ratio to its direct benchmark's, and the control's to the clock's. */
public final class OverheadReport {
    private static final double ADAPTER_TARGET = 1.05;
    private static final double FLOOR_TARGET = 1.3;
    private static final double CONFIDENCE = 0.999;

    private final Overheads overheads;

    public OverheadReport(Overheads overheads) {
        this.overheads = overheads;
    }

    public Verdict verdict() {
        return floorRatio() > FLOOR_TARGET
                ? Verdict.FAIL
                : overheads.pairs().stream()
                        .map(OverheadReport::verdict)
                        .max(Comparator.naturalOrder())
                        .orElse(Verdict.PASS);
    }

    public String text() {
        return table().text(TerminalReport.WIDTH) + "\n" + TerminalReport.wrapped(sentences());
    }

    String markdown() {
        Markdown page = new Markdown();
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
            SummaryStatistics adapter = all(pair.adapterNs());
            SummaryStatistics direct = all(pair.directNs());
            table.add(List.of(
                    pair.codec(),
                    Numbers.grouped(Math.round(adapter.getMean())),
                    Numbers.grouped(Math.round(direct.getMean())),
                    Numbers.grouped(Math.round(error(direct))),
                    ratio(adapter.getMean() / direct.getMean()),
                    ratio(adapter.getMin() / direct.getMin()),
                    switch (verdict(pair)) {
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
                        + " the fastest iteration of each. The target is " + ADAPTER_TARGET
                        + ". 'inside the error' is unsettled: use more --forks, or a quieter machine.",
                "The noop median is " + ratio(floorRatio())
                        + " times the median gap between two clock reads, against a target of " + FLOOR_TARGET
                        + ". By fork, in ns: "
                        + overheads.floors().stream()
                                .map(floor -> floor.medianNs() + " to " + floor.clockGapNs())
                                .collect(Collectors.joining(", "))
                        + ".",
                overheads.machine() + ".");
    }

    private double floorRatio() {
        double[] ratios = overheads.floors().stream()
                .mapToDouble(floor -> (double) floor.medianNs() / (double) Math.max(1, floor.clockGapNs()))
                .sorted()
                .toArray();
        return ratios[ratios.length / 2];
    }

    private static Verdict verdict(Overheads.Pair pair) {
        double adapter = all(pair.adapterNs()).getMean();
        SummaryStatistics direct = all(pair.directNs());
        if (adapter <= ADAPTER_TARGET * direct.getMean()) {
            return Verdict.PASS;
        }
        return adapter <= direct.getMean() + error(direct) ? Verdict.INCONCLUSIVE : Verdict.FAIL;
    }

    private static double error(SummaryStatistics times) {
        double t = new TDistribution((double) times.getN() - 1).inverseCumulativeProbability(1 - (1 - CONFIDENCE) / 2);
        return t * times.getStandardDeviation() / Math.sqrt((double) times.getN());
    }

    private static SummaryStatistics all(List<List<Double>> forks) {
        SummaryStatistics times = new SummaryStatistics();
        forks.forEach(fork -> fork.forEach(times::addValue));
        return times;
    }

    private static String ratio(double ratio) {
        return String.format(Locale.ROOT, "%.2f", ratio);
    }
}
