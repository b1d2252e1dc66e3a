package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Status;

/** One group's main table, and the legend of the marks that it uses. */
final class LatencyTable {
    private final Group group;
    private final Ranking ranking;
    private final List<Metric> metrics;

    LatencyTable(Group group, List<Metric> metrics) {
        this.group = group;
        this.ranking = new Ranking(group);
        this.metrics = metrics;
    }

    Table table() {
        List<Table.Column> columns = new ArrayList<>(List.of(Table.Column.right("#"), Table.Column.left("codec")));
        metrics.forEach(metric -> columns.add(metric.column()));
        Table table = new Table(columns);
        for (int i = 0; i < ranking.rows().size(); i++) {
            table.add(cells(ranking.place(i), ranking.rows().get(i)));
        }
        addApart(table, "lossy, not ranked", group.codecs(Status.LOSSY));
        addApart(table, "saturated, not ranked", group.saturated());
        addApart(table, "the floor, not ranked", group.floor().stream().toList());
        return table;
    }

    List<String> legend() {
        String by = Ranking.BY.label();
        List<String> legend = new ArrayList<>();
        legend.add(
                group.isPaced()
                        ? "Sorted by " + by + ". Percentiles and max are response time, from when each message was due."
                                + " Service time runs from when work on it began."
                        : !metrics.contains(Metric.ESTIMATE)
                                ? "Sorted by " + by + "."
                                : "Sorted by " + by + ". est. is an estimate, not a measurement: " + by + " at "
                                        + Numbers.grouped(Figures.ESTIMATE_RATE)
                                        + " messages a second, by HdrHistogram's"
                                        + " coordinated-omission correction.");
        if (ranking.uses(Ranking.TIED)) {
            legend.add("'" + Ranking.TIED + "' ties with the numbered row above: their forks' ranges of " + by
                    + " overlap.");
        }
        if (ranking.uses(Ranking.UNRANKED)) {
            legend.add("'" + Ranking.UNRANKED + "' has no rank, as its " + by + " is unresolved. Such rows come last,"
                    + " ordered by the highest percentile that they resolve."
                    + (group.codecs(Status.OK).stream().anyMatch(row -> row.at(Percentile.P50) == null)
                            ? " Without any, the mean decides."
                            : ""));
        }
        if (shows(cell -> cell.startsWith(TimedRow.AT_FLOOR))) {
            legend.add(
                    "'" + TimedRow.AT_FLOOR + "' is at the floor: the machine's noise alone could give this figure.");
        }
        if (shows(TimedRow.UNRESOLVED::equals)) {
            legend.add("'" + TimedRow.UNRESOLVED + "' is unresolved: fewer than " + Percentile.SAMPLES_BEYOND
                    + " samples lie beyond it."
                    + (metrics.contains(Metric.ESTIMATE)
                            ? " Under est., it can also mean too slow for that rate."
                            : ""));
        }
        if (shows(TimedRow.SATURATED::equals)) {
            legend.add("'" + TimedRow.SATURATED
                    + "' is saturated: the queue grew for as long as the run lasted, so there is no"
                    + " response time to give.");
        }
        if (shows(Metric.UNKNOWN::equals)) {
            legend.add("'" + Metric.UNKNOWN + "' is unknown: the JVM's record of it could not be used.");
        }
        ranking.doubt().ifPresent(legend::add);
        return legend;
    }

    private boolean shows(Predicate<String> cell) {
        return group.timed().stream().flatMap(this::figures).anyMatch(cell);
    }

    private void addApart(Table table, String title, List<TimedRow> rows) {
        if (!rows.isEmpty()) {
            table.section(title);
            rows.forEach(row -> table.add(cells("", row)));
        }
    }

    private List<String> cells(String place, TimedRow row) {
        return Stream.concat(Stream.of(place, row.codec()), figures(row)).toList();
    }

    private Stream<String> figures(TimedRow row) {
        return metrics.stream().map(metric -> metric.cell().apply(row));
    }
}
