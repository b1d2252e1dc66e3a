package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.analysis.TimedRow;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Own;

/** The figures published in 2015, beside this run's where it repeats that experiment. */
final class PublishedSection {
    private static final String RESOURCE = "published-2015.txt";
    private static final List<Percentile> PERCENTILES =
            List.of(Percentile.P99_9, Percentile.P99_99, Percentile.P99_999);

    private PublishedSection() {}

    static void write(Group group, ReportWriter page) {
        if (!repeatsTheExperiment(group.conditions())) {
            return;
        }
        Table table = new Table(columns(group.hasOwnFigures()));
        Map<String, Published> published = read();
        for (TimedRow row : new Ranking(group).rows()) {
            Published then = published.get(row.codec());
            if (then != null) {
                table.add(cells(row, then, group.hasOwnFigures()));
            }
        }
        if (table.isEmpty()) {
            return;
        }
        page.heading(3, "Beside the figures published in 2015");
        page.paragraph(List.of(
                "The 2015 columns are from Peter Lawrey's \"Using YAML Over the Network\" and the Chronicle Wire",
                "microbenchmarks that it reports: an i7-3970X with an isolated CPU, -Xmx1g -XX:MaxInlineSize=400,",
                "10 forks and JMH's sampling. Times are microseconds for one write plus one read. Chronicle sizes",
                "include a 4-byte length prefix."));
        page.paragraph(List.of(
                "Warning: the machine, the JVM, the library versions and the method all differ. JMH's sampling times",
                "some operations, and this run timed every one. A gap between two columns does not show that a",
                "library became faster or slower."));
        page.table(table);
    }

    private static boolean repeatsTheExperiment(RowKey key) {
        return key.payload().equals("six-field")
                && key.op().equals("roundtrip")
                && key.via().equals("memory")
                && key.rate() == null;
    }

    private static List<Table.Column> columns(boolean withOwn) {
        List<Table.Column> columns = new ArrayList<>(List.of(
                Table.Column.left("codec"), Table.Column.right("bytes", "2015"), Table.Column.right("bytes", "here")));
        for (Percentile percentile : PERCENTILES) {
            columns.add(Table.Column.right(percentile.label(), "2015"));
            if (withOwn) {
                columns.add(Table.Column.right(percentile.label(), "own"));
            }
            columns.add(Table.Column.right(percentile.label(), withOwn ? "observed" : "here"));
        }
        columns.add(Table.Column.left("why the size differs"));
        return columns;
    }

    private static List<String> cells(TimedRow row, Published then, boolean withOwn) {
        String bytes = FigureColumns.BYTES.cell().apply(row.row());
        List<String> cells = new ArrayList<>(List.of(row.codec(), then.bytes(), bytes));
        for (int i = 0; i < PERCENTILES.size(); i++) {
            cells.add(then.micros().get(i));
            Percentile at = PERCENTILES.get(i);
            if (withOwn) {
                Own own = requireNonNull(row.row().own());
                cells.add(micros(own.service().at(at), own.isAtThreshold(at) ? FigureColumn.AT_THRESHOLD : ""));
            }
            cells.add(micros(row.at(at), row.isAtFloor(at) ? FigureColumn.AT_FLOOR : ""));
        }
        cells.add(bytes.equals(then.bytes()) ? "" : then.sizeNote());
        return cells;
    }

    private static String micros(@Nullable Long ns, String mark) {
        return ns == null ? FigureColumn.UNRESOLVED : mark + Numbers.micros(ns);
    }

    private static Map<String, Published> read() {
        return Templates.resource(RESOURCE)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> List.of(line.strip().split(" *\\| *", -1)))
                .collect(Collectors.toMap(
                        cells -> cells.get(0),
                        cells -> new Published(cells.get(1), cells.subList(2, 5), cells.get(5))));
    }

    // Text, not numbers, so that the digits stay as they were published.
    private record Published(String bytes, List<String> micros, String sizeNote) {}
}
