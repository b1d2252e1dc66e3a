package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.analysis.TimedRow;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Status;

/** One group's main table, and the legend of the marks that it uses. */
final class LatencyTable {
    private static final String TIED = "=";
    private static final String UNRANKED = "?";

    private final Group group;
    private final Ranking ranking;
    private final List<FigureColumn> columns;

    LatencyTable(Group group, List<FigureColumn> columns) {
        this.group = group;
        this.ranking = new Ranking(group);
        this.columns = columns;
    }

    /** A row's number, or the mark of a tie with the numbered row above. */
    static String place(Ranking ranking, TimedRow row) {
        if (!ranking.isRanked(row)) {
            return UNRANKED;
        }
        int rank = ranking.rank(row);
        return ranking.rows().get(rank - 1).equals(row) ? Integer.toString(rank) : TIED;
    }

    /** Says where a missing tie mark is no evidence of a difference. */
    static Optional<String> doubt(Ranking ranking) {
        List<TimedRow> rangeless = ranking.withoutRange();
        return rangeless.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        ranking.rows().stream()
                                        .allMatch(row -> row.figures().forks().size() < 2)
                                ? "Ties cannot be judged: a single fork gives no range, so close rows may swap in another run."
                                : "Ties cannot be judged for "
                                        + Text.series(rangeless.stream()
                                                .map(TimedRow::codec)
                                                .toList()) + ": there is no interval from two forks.");
    }

    Table table() {
        Table table = new Table(Stream.concat(
                        Stream.of(Table.Column.right("#"), Table.Column.left("codec")),
                        columns.stream().map(FigureColumn::inTable))
                .toList());
        ranking.rows().forEach(row -> table.add(cells(place(ranking, row), row)));
        addApart(table, "lossy, not ranked", group.codecs(Status.LOSSY));
        addApart(table, "too slow for this rate, not ranked", ranking.tooSlow());
        addApart(table, "saturated, not ranked", group.saturated());
        addApart(table, "the floor, not ranked", group.floor().stream().toList());
        return table;
    }

    /** Empty if the table is. */
    List<String> legend() {
        if (group.timed().isEmpty()) {
            return List.of();
        }
        boolean estimated = columns.contains(FigureColumns.ESTIMATE);
        List<String> legend = new ArrayList<>(List.of("Sorted by " + ranking.label() + "."
                + (columns.stream().anyMatch(column -> column.id().startsWith("own"))
                        ? " 'own' has the machine's stalls set aside, and is a lower bound; 'observed' is every message as timed"
                                + (group.isPaced() ? ", from when it was due" : "")
                                + ". 'response' replays the own times through a queue"
                                + group.queue()
                                        .map(queue -> " at " + Numbers.rate(queue))
                                        .orElse("") + "."
                        : group.isPaced()
                                ? " Percentiles and max are response time, from when each message was due. Service time runs from when work on it began."
                                : estimated
                                        ? " est. is an estimate, not a measurement: p99.99 at "
                                                + Numbers.grouped(Figures.ESTIMATE_RATE)
                                                + " messages a second, by HdrHistogram's coordinated-omission correction."
                                        : "")));
        if (ranking.rows().stream().anyMatch(row -> place(ranking, row).equals(TIED))) {
            legend.add(
                    "'=' ties with the numbered row above: their intervals overlap, or those of rows between them do.");
        }
        if (ranking.ranked().size() < ranking.rows().size()) {
            legend.add("'?' has no rank: it allocates, and met fewer than " + Figures.COLLECTIONS_WANTED
                    + " collections. Measure for longer, or in a smaller --heap.");
        }
        explain(
                legend,
                FigureColumn.AT_THRESHOLD,
                "is at the threshold from which a message counts as late: no longer stall was shown to be the codec's.");
        explain(legend, FigureColumn.AT_FLOOR, "is at the floor: the machine's noise alone could give this figure.");
        explain(
                legend,
                FigureColumn.UNRESOLVED,
                "is unresolved: fewer than " + Percentile.SAMPLES_BEYOND + " samples lie beyond it."
                        + (estimated ? " Under est., it can also mean too slow for that rate." : ""));
        explain(
                legend,
                FigureColumn.SATURATED,
                "is saturated: its queue would grow without end, so there is no response time to give.");
        explain(legend, FigureColumn.UNKNOWN, "is unknown: the JVM's record of it could not be used.");
        doubt(ranking).ifPresent(legend::add);
        return legend;
    }

    private void explain(List<String> legend, String mark, String meaning) {
        if (group.timed().stream().flatMap(this::figures).anyMatch(cell -> cell.startsWith(mark))) {
            legend.add("'" + mark + "' " + meaning);
        }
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
        return columns.stream().map(column -> column.cell().apply(row.row()));
    }
}
