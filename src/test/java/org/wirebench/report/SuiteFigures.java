package org.wirebench.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.result.Status;

/** One suite's reference run, for looking figures up in. */
record SuiteFigures(Run run) {
    static SuiteFigures of(String suite) {
        return new SuiteFigures(
                RunFolder.at(Path.of("results", "reference", suite)).read());
    }

    Row row(String codec, String payload, String op, String via) {
        return run.row(RowKey.of(codec, payload, op, via, "g1")).orElseThrow();
    }

    /** A busy host only ever adds time, so this is the best fork's median; the mean where no fork has one. */
    static long typicalNs(Row row) {
        return row.figures().forks().stream()
                .map(fork -> fork.percentilesNs().at(Percentile.P50))
                .filter(Objects::nonNull)
                .min(Long::compare)
                .orElse(row.figures().meanNs());
    }

    /** The fastest of these codecs that changes no value. */
    Row best(String codecs, String payload, String op, String via) {
        return Arrays.stream(codecs.split(" ", -1))
                .map(codec -> row(codec, payload, op, via))
                .filter(row -> row.status() == Status.OK)
                .min(Comparator.comparingLong(SuiteFigures::typicalNs))
                .orElseThrow();
    }

    /** Each group's typical time, and the highest percentile that all its codecs resolve. */
    String table() {
        List<String> codecs =
                run.rows().stream().map(row -> row.key().codec()).distinct().toList();
        List<Table.Column> columns =
                new ArrayList<>(List.of(Table.Column.left("payload, operation"), Table.Column.left("tail")));
        codecs.forEach(codec -> columns.add(Table.Column.right(codec)));
        Table table = new Table(columns);
        for (Group group : Group.of(run)) {
            RowKey key = group.conditions();
            Optional<Percentile> tail = Stream.of(Percentile.P99_99, Percentile.P99_9, Percentile.P99)
                    .filter(percentile -> group.timed().stream().allMatch(row -> row.at(percentile) != null))
                    .findFirst();
            List<String> cells = new ArrayList<>(List.of(
                    key.payload() + ", " + key.op() + (key.via().equals("memory") ? "" : " via " + key.via()),
                    tail.map(Percentile::label).orElse("max")));
            codecs.forEach(codec -> cells.add(
                    run.row(key.withCodec(codec)).map(row -> cell(row, tail)).orElse("")));
            table.add(cells);
        }
        return table.markdown() + "\n`" + String.join(" ", run.environment().commandLineWithoutOut()) + "`. "
                + Text.markdown(String.join(" ", Heading.of(run)));
    }

    private static String cell(Row row, Optional<Percentile> tail) {
        if (row.status() != Status.OK) {
            return row.status().id();
        }

        return Numbers.duration(typicalNs(row)) + " / "
                + tail.map(percentile ->
                                FigureColumns.observed(percentile).cell().apply(row))
                        .orElse(Numbers.duration(row.figures().maxNs()));
    }
}
