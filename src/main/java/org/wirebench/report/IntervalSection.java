package org.wirebench.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
        List<Table.Column> columns = new ArrayList<>(List.of(Table.Column.left("codec")));
        Arrays.stream(Percentile.values()).forEach(percentile -> columns.add(Table.Column.right(percentile.label())));
        Table table = new Table(columns);
        for (TimedRow row : group.keptUp()) {
            List<String> cells = Arrays.stream(Percentile.values())
                    .map(percentile -> cell(row.figures().intervalAt(percentile)))
                    .toList();
            if (!cells.stream().allMatch(FigureColumn.UNRESOLVED::equals)) {
                table.add(Stream.concat(Stream.of(row.codec()), cells.stream()).toList());
            }
        }
        if (!table.isEmpty()) {
            page.heading(3, "95% intervals");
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
