package org.wirebench.report;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.TimedRow;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Interval;

/** How far each percentile can be trusted. */
final class IntervalSection {
    private IntervalSection() {}

    static void write(Group group, ReportWriter page) {
        if (group.hasOwnFigures()) {
            write(group, page, "own figures", FigureColumns::own);
            write(group, page, "response times", FigureColumns::queued);
        }
        write(group, page, "observed figures", FigureColumns::observed);
    }

    private static void write(Group group, ReportWriter page, String what, Function<Percentile, FigureColumn> figure) {
        Table table = new Table(Stream.concat(
                        Stream.of(Table.Column.left("codec")),
                        Stream.of(Percentile.values()).map(percentile -> Table.Column.right(percentile.label())))
                .toList());
        for (TimedRow row : group.keptUp()) {
            List<String> cells = Stream.of(Percentile.values())
                    .map(percentile -> cell(figure.apply(percentile).interval().apply(row.row())))
                    .toList();
            if (!cells.stream().allMatch(FigureColumn.UNRESOLVED::equals)) {
                table.add(Stream.concat(Stream.of(row.codec()), cells.stream()).toList());
            }
        }
        if (!table.isEmpty()) {
            page.heading(3, "95% intervals of the " + what);
            page.paragraph(List.of("Computed across forks and blocks of time. '" + FigureColumn.UNRESOLVED
                    + "' has too little data for one."));
            page.table(table);
        }
    }

    private static String cell(@Nullable Interval interval) {
        return interval == null
                ? FigureColumn.UNRESOLVED
                : Numbers.duration(interval.low()) + " to " + Numbers.duration(interval.high());
    }
}
