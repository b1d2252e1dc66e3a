package org.wirebench.report;

import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;
import org.wirebench.result.Row;
import org.wirebench.result.Run;

/** {@code results.csv}: a line for each row. What is unknown or unresolved is empty. */
final class CsvExport {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-].*");

    private CsvExport() {}

    static String render(Run run) {
        Map<String, Function<Row, @Nullable Object>> columns = columns();
        StringWriter text = new StringWriter();
        try (SequenceWriter lines =
                new CsvMapper().writer(CsvSchema.emptySchema()).writeValues(text)) {
            lines.write(List.copyOf(columns.keySet()));
            for (Row row : run.rows()) {
                lines.write(columns.values().stream()
                        .map(column -> cell(column.apply(row)))
                        .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static Map<String, Function<Row, @Nullable Object>> columns() {
        Map<String, Function<Row, @Nullable Object>> columns = new LinkedHashMap<>();
        columns.put("codec", row -> row.key().codec());
        for (Condition condition : Condition.values()) {
            columns.put(condition.id(), row -> row.key().conditions().get(condition));
        }
        columns.put("status", row -> row.status().id());
        columns.put("reason", Row::reason);
        columns.put(
                "verdict", row -> row.verdict() == null ? null : row.verdict().id());
        columns.put("bytes", Row::bytes);
        columns.put("zlibBytes", row -> row.footprint().zlibBytes());
        columns.put("retainedBytes", row -> row.footprint().retainedBytes());
        columns.put("generatedCodeBytes", row -> row.footprint().generatedCodeBytes());
        columns.put("samples", measured(Figures::samples));
        columns.put("saturated", measured(Figures::isSaturated));
        for (Percentile p : Percentile.values()) {
            columns.put(
                    p.label() + "Ns", keptUp(figures -> figures.percentilesNs().at(p)));
            columns.put(
                    p.label() + "LowNs",
                    keptUp(figures -> Optional.ofNullable(figures.intervalAt(p))
                            .map(Interval::low)
                            .orElse(null)));
            columns.put(
                    p.label() + "HighNs",
                    keptUp(figures -> Optional.ofNullable(figures.intervalAt(p))
                            .map(Interval::high)
                            .orElse(null)));
        }
        columns.put("maxNs", keptUp(Figures::maxNs));
        columns.put("meanNs", measured(figures -> figures.pacing() == null ? figures.meanNs() : null));
        columns.put("estimatedP9999At10kNs", measured(Figures::estimatedP9999At10kNs));
        for (Percentile p : Percentile.values()) {
            columns.put(
                    p.label() + "ServiceNs",
                    measured(figures -> Optional.ofNullable(figures.servicePercentilesNs())
                            .map(service -> service.at(p))
                            .orElse(null)));
        }
        columns.put(
                "atFloor",
                measured(figures ->
                        figures.atFloor().stream().map(key -> "p" + key).collect(Collectors.joining(" "))));
        columns.put(
                "allocatedBytesPerOp",
                measured(figures ->
                        BigDecimal.valueOf(figures.allocatedBytesPerOp()).toPlainString()));
        columns.put("gcPauses", measured(Figures::gcPauses));
        columns.put("gcPauseMaxNs", measured(figures -> figures.gcPauses() == null ? null : figures.gcPauseMaxNs()));
        columns.put(
                "meanBytes",
                row -> row.footprint().meanBytes() == null
                        ? null
                        : BigDecimal.valueOf(row.footprint().meanBytes()).toPlainString());
        columns.put("maxBytes", row -> row.footprint().maxBytes());
        return columns;
    }

    private static Function<Row, @Nullable Object> measured(Function<Figures, @Nullable Object> figure) {
        return row -> row.figures() == null ? null : figure.apply(row.figures());
    }

    // A saturated row's response times say only how long it ran.
    private static Function<Row, @Nullable Object> keptUp(Function<Figures, @Nullable Object> figure) {
        return measured(figures -> figures.isSaturated() ? null : figure.apply(figures));
    }

    // A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe comes first.
    private static String cell(@Nullable Object value) {
        String text = value == null ? "" : Text.printable(value.toString());
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }
}
