package org.wirebench.report;

import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Condition;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.VersusFirst;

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
        Consumer<Condition> add = condition -> columns.putIfAbsent(
                condition.id(), row -> row.key().conditions().get(condition));
        EnumSet.range(Condition.PAYLOAD, Condition.RATE).forEach(add);
        columns.put("status", row -> row.status().id());
        columns.put("reason", Row::reason);
        columns.put(
                "verdict", row -> row.verdict() == null ? null : row.verdict().id());
        FigureColumns.csv().forEach(column -> columns.put(column.id(), column.value()));
        EnumSet.allOf(Condition.class).forEach(add); // Newer ones go last, for scripts that count columns.
        columns.put("variant", row -> row.key().variant());
        Map<String, Function<VersusFirst, @Nullable Object>> compared = new LinkedHashMap<>();
        compared.put("first", VersusFirst::first);
        compared.put("ratio", VersusFirst::ratio);
        compared.put("ratioLow", VersusFirst::low);
        compared.put("ratioHigh", VersusFirst::high);
        compared.put("readsFirst", VersusFirst::readsFirst);
        compared.put("readByFirst", VersusFirst::readByFirst);
        compared.put(
                "ratioVerdict",
                versus -> versus.verdict() == null ? null : versus.verdict().id());
        compared.forEach((name, part) ->
                columns.put(name, row -> row.versusFirst() == null ? null : part.apply(row.versusFirst())));

        return columns;
    }

    // A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe comes first.
    private static String cell(@Nullable Object value) {
        String text = value == null
                ? ""
                : Text.printable(
                        value instanceof Double number
                                ? BigDecimal.valueOf(number).toPlainString()
                                : value.toString());
        return FORMULA.matcher(text).matches() ? "'" + text : text;
    }
}
