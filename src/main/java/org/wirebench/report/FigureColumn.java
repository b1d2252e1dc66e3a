package org.wirebench.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.wirebench.analysis.TimedRow;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;
import org.wirebench.result.Own;
import org.wirebench.result.Row;

/**
 * One figure of a row, as every output has it.
 *
 * @param id its name in the CSV
 * @param heading its name in a table, a line each
 * @param value null where it is unknown or unresolved
 * @param cell the value as a table shows it
 * @param interval null where it has none
 */
record FigureColumn(
        String id,
        List<String> heading,
        Function<Row, @Nullable Object> value,
        Function<Row, String> cell,
        Function<Row, @Nullable Interval> interval) {
    static final String UNRESOLVED = "-";
    static final String SATURATED = "sat.";
    static final String AT_FLOOR = "~";
    static final String UNKNOWN = "n/a";
    static final String AT_THRESHOLD = "^";

    /** {@code heading} breaks its lines at a bar. A missing value is an empty cell. */
    static <T> FigureColumn of(
            String id, String heading, Function<Row, @Nullable T> value, Function<T, String> format) {
        return new FigureColumn(
                id,
                List.of(heading.split("\\|", -1)),
                value::apply,
                row -> Optional.ofNullable(value.apply(row)).map(format).orElse(""),
                row -> null);
    }

    /** One that only a timed row has. */
    static <T> FigureColumn timed(
            String id, String heading, Function<Figures, @Nullable T> value, Function<T, String> format) {
        return of(id, heading, row -> row.figures() == null ? null : value.apply(row.figures()), format);
    }

    static FigureColumn time(String id, String heading, Function<Figures, @Nullable Long> ns) {
        FigureColumn plain = timed(id, heading, ns, Numbers::duration);
        return plain.showing(row -> plain.value.apply(row) == null ? UNRESOLVED : plain.cell.apply(row));
    }

    /** A saturated row has none, since its response times say only how long it ran. */
    static FigureColumn response(String id, String heading, Function<Figures, @Nullable Long> ns) {
        FigureColumn keptUp = time(id, heading, figures -> figures.isSaturated() ? null : ns.apply(figures));
        return keptUp.showing(
                row -> row.figures() != null && row.figures().isSaturated() ? SATURATED : keptUp.cell.apply(row));
    }

    /** One of a row's own figures, which a run of the first release lacks. */
    static FigureColumn own(
            String id, String heading, Function<Own, @Nullable Long> ns, Function<Own, @Nullable Interval> bounds) {
        FigureColumn plain = of(id, heading, row -> row.own() == null ? null : ns.apply(row.own()), Numbers::duration);
        return new FigureColumn(
                id,
                plain.heading,
                plain.value,
                row -> plain.value.apply(row) == null ? UNRESOLVED : plain.cell.apply(row),
                row -> row.own() == null ? null : bounds.apply(row.own()));
    }

    FigureColumn showing(Function<Row, String> other) {
        return new FigureColumn(id, heading, value, other, interval);
    }

    /** With {@code mark} before each value for which {@code applies}. */
    FigureColumn marked(String mark, Predicate<TimedRow> applies) {
        return showing(row ->
                (row.figures() != null && value.apply(row) != null && applies.test(new TimedRow(row, row.figures()))
                                ? mark
                                : "")
                        + cell.apply(row));
    }

    FigureColumn titled(String other) {
        return new FigureColumn(id, List.of(other.split("\\|", -1)), value, cell, interval);
    }

    FigureColumn within(Function<Figures, @Nullable Interval> bounds) {
        return new FigureColumn(
                id,
                heading,
                value,
                cell,
                row -> row.figures() == null || value.apply(row) == null ? null : bounds.apply(row.figures()));
    }

    /** One end of its interval, as a column of its own. */
    FigureColumn end(String name, Function<Interval, Long> which) {
        return of(
                id.replace("Ns", name + "Ns"),
                name,
                row -> Optional.ofNullable(interval.apply(row)).map(which).orElse(null),
                Numbers::duration);
    }

    boolean isTime() {
        return id.endsWith("Ns");
    }

    String title() {
        return String.join(" ", heading);
    }

    Table.Column inTable() {
        return new Table.Column(heading, true);
    }
}
