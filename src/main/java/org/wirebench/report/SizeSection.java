package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.result.Row;
import org.wirebench.result.Run;

/** The sizes of each payload in each format. They do not depend on what is done to it, so each is given once. */
final class SizeSection {
    private static final List<String> LEGEND = List.of(
            "All are bytes. 'mean' and 'largest' are over the pool, and the rest for the sample. 'decoded' is the heap that one decoded message keeps alive.",
            "'code' is the class files generated for that codec, adapter included; a hand-written adapter has no figure.");

    private SizeSection() {}

    static void write(Run run, ReportWriter page) {
        tables(run).forEach((title, table) -> {
            page.heading(2, title);
            page.table(table);
            page.paragraph(LEGEND);
        });
    }

    private static Map<String, Table> tables(Run run) {
        Map<String, Map<String, Row>> byPayload = new LinkedHashMap<>();
        run.rows().stream()
                .filter(row -> row.bytes() != null && row.footprint().zlibBytes() != null)
                .forEach(row -> byPayload
                        .computeIfAbsent(row.key().payload(), unused -> new LinkedHashMap<>())
                        .putIfAbsent(row.key().name(), row));
        Map<String, Table> tables = new LinkedHashMap<>();
        byPayload.forEach((payload, rows) -> tables.put("Sizes of " + payload, table(rows.values())));
        return tables;
    }

    private static Table table(Collection<Row> rows) {
        List<FigureColumn> columns = FigureColumns.sizes();
        Table table = new Table(Stream.concat(
                        Stream.of(Table.Column.left("codec")), columns.stream().map(FigureColumn::inTable))
                .toList());
        rows.stream()
                .sorted(Comparator.comparing(row -> requireNonNull(row.bytes())))
                .forEach(row -> table.add(Stream.concat(
                                Stream.of(row.key().name()),
                                columns.stream().map(column -> column.cell().apply(row)))
                        .toList()));
        return table;
    }
}
