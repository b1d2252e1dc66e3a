package org.wirebench.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Figures;
import org.wirebench.result.Own;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Status;

/**
 * The rows that ran under like conditions, and so may be compared.
 *
 * @param conditions the key of their control
 */
public record Group(RowKey conditions, List<Row> rows, List<RowKey> pending) {
    /** In the order in which the run first names them. */
    public static List<Group> of(Run run) {
        return Stream.concat(run.rows().stream().map(Row::key), run.pending().stream())
                .map(RowKey::control)
                .distinct()
                .map(control -> new Group(
                        control,
                        run.rows().stream()
                                .filter(row -> row.key().control().equals(control))
                                .toList(),
                        run.pending().stream()
                                .filter(key -> key.control().equals(control))
                                .toList()))
                .toList();
    }

    public String title() {
        return conditions.title();
    }

    /** Every row whose figures are shown, the control included. */
    public List<TimedRow> timed() {
        return rows.stream()
                .filter(row -> row.status() == Status.OK || row.status() == Status.LOSSY)
                .flatMap(row -> Stream.ofNullable(row.figures()).map(figures -> new TimedRow(row, figures)))
                .toList();
    }

    /** The timed codecs with this status that kept up, without the control. */
    public List<TimedRow> codecs(Status status) {
        return timed().stream()
                .filter(timed ->
                        timed.row().status() == status && !timed.row().key().isControl())
                .filter(timed -> !timed.figures().isSaturated())
                .toList();
    }

    /** The codecs that could not keep up with the rate. */
    public List<TimedRow> saturated() {
        return timed().stream()
                .filter(timed ->
                        timed.figures().isSaturated() && !timed.row().key().isControl())
                .toList();
    }

    /** The timed rows that are not saturated, in the order of the main table. */
    public List<TimedRow> keptUp() {
        return Stream.of(
                        new Ranking(this).rows(),
                        new Ranking(this).tooSlow(),
                        codecs(Status.LOSSY),
                        floor().stream().toList())
                .flatMap(List::stream)
                .filter(row -> !row.figures().isSaturated())
                .toList();
    }

    /** Whether it has codecs, and all take longer than the gap between messages at the estimate's rate. */
    public boolean isSlow() {
        List<TimedRow> codecs =
                timed().stream().filter(row -> !row.row().key().isControl()).toList();
        return !codecs.isEmpty()
                && codecs.stream().allMatch(row -> row.figures().meanNs() > Figures.ESTIMATE_INTERVAL_NS);
    }

    /** How many codecs have a row, whatever came of it. */
    public long codecCount() {
        return rows.stream().filter(row -> !row.key().isControl()).count();
    }

    /** A run of the first release has none. */
    public boolean hasOwnFigures() {
        return !timed().isEmpty() && timed().stream().allMatch(row -> row.row().own() != null);
    }

    /** The queue that its response times come from. All rows that have one share its rate and arrivals. */
    public Optional<Own.Queued> queue() {
        return timed().stream().flatMap(row -> Stream.ofNullable(row.queued())).findFirst();
    }

    public boolean isPaced() {
        return conditions.rate() != null;
    }

    public Optional<TimedRow> floor() {
        return timed().stream().filter(timed -> timed.row().key().isControl()).findFirst();
    }
}
