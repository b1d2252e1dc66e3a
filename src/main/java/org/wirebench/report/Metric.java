package org.wirebench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Percentiles;
import org.wirebench.result.Row;

/** A column of figures: its heading, and how to fill it for a row. */
record Metric(Table.Column column, Function<TimedRow, String> cell) {
    static final String UNKNOWN = "n/a";

    static final Metric BYTES = of(row -> size(row.row()), "bytes");
    static final Metric MAX = of(
            row -> row.figures().isSaturated()
                    ? TimedRow.SATURATED
                    : Numbers.duration(row.figures().maxNs()),
            "max");
    static final Metric ESTIMATE =
            of(row -> estimate(row.figures()), "est.", "p99.99", "@" + Figures.ESTIMATE_RATE / 1_000 + "k/s");
    static final Metric MEAN = of(row -> Numbers.duration(row.figures().meanNs()), "mean");
    static final Metric ALLOCATION = of(row -> allocation(row.figures()), "B/op");
    static final Metric GC_COUNT = of(row -> pauseCount(row.figures()), "GC", "count");
    static final Metric GC_TOTAL =
            of(row -> pauseTime(row.figures(), row.figures().gcPauseTotalNs()), "GC", "total");
    static final Metric GC_LONGEST =
            of(row -> pauseTime(row.figures(), row.figures().gcPauseMaxNs()), "GC", "max");
    static final Metric SAMPLES = of(row -> Numbers.count(row.figures().samples()), "samples");

    static Metric at(Percentile percentile) {
        return of(row -> row.marked(percentile, Numbers::duration), percentile.label());
    }

    /**
     * What queueing does to the tail: measured against service time at a fixed rate, and otherwise estimated. Where no
     * codec is fast enough for the estimate's rate, there may be too few samples for a median, so the mean has the column.
     */
    static List<Metric> queueing(Group group) {
        return group.isPaced()
                ? List.of(service(Percentile.P50), service(Ranking.BY))
                : List.of(group.isSlow() ? MEAN : ESTIMATE);
    }

    /** The size, the whole distribution, the queueing and the allocation, followed by {@code more}. */
    static List<Metric> latencyAnd(Group group, Metric... more) {
        List<Metric> metrics = new ArrayList<>(List.of(BYTES));
        Arrays.stream(Percentile.values()).map(Metric::at).forEach(metrics::add);
        metrics.add(MAX);
        metrics.addAll(queueing(group));
        metrics.add(ALLOCATION);
        metrics.addAll(List.of(more));
        return List.copyOf(metrics);
    }

    private static Metric of(Function<TimedRow, String> cell, String... heading) {
        return new Metric(Table.Column.right(heading), cell);
    }

    private static Metric service(Percentile percentile) {
        return of(
                row -> {
                    Percentiles service = row.figures().servicePercentilesNs();
                    Long ns = service == null ? null : service.at(percentile);
                    return ns == null ? TimedRow.UNRESOLVED : Numbers.duration(ns);
                },
                "service",
                percentile.label());
    }

    private static String size(Row row) {
        Integer bytes = row.bytes();
        return bytes == null || row.key().isControl() ? "" : Numbers.amount(bytes);
    }

    private static String estimate(Figures figures) {
        Long ns = figures.estimatedP9999At10kNs();
        return ns == null ? TimedRow.UNRESOLVED : Numbers.duration(ns);
    }

    private static String allocation(Figures figures) {
        double bytes = figures.allocatedBytesPerOp();
        if (!(bytes >= 0)) {
            return UNKNOWN;
        }
        return bytes < Figures.NO_ALLOCATION ? "<1" : Numbers.amount(Math.round(bytes));
    }

    private static String pauseCount(Figures figures) {
        Integer pauses = figures.gcPauses();
        return pauses == null ? UNKNOWN : Numbers.amount(pauses);
    }

    private static String pauseTime(Figures figures, long ns) {
        Integer pauses = figures.gcPauses();
        if (pauses == null) {
            return UNKNOWN;
        }
        return pauses == 0 ? "" : Numbers.duration(ns);
    }
}
