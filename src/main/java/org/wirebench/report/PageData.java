package org.wirebench.report;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.analysis.TimedRow;
import org.wirebench.codec.Traits;
import org.wirebench.plan.Budget;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;
import org.wirebench.result.Pacing;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Status;

/** What the page's scripts draw. The page judges nothing, so it agrees with the other reports. */
final class PageData {
    private PageData() {}

    static ObjectNode of(Run run, Map<RowKey, Trace> traces) {
        ObjectNode data = ScriptJson.MAPPER.createObjectNode();
        List<FigureColumn> columns = FigureColumns.page(run.rows().stream().anyMatch(row -> row.own() != null));
        put(data, "nines", Trace.NINES);
        put(data, "conditions", Stream.of(Condition.values()).map(Condition::id).toList());
        put(
                data,
                "columns",
                columns.stream()
                        .map(column -> new ColumnHead(column.title(), column.isTime()))
                        .toList());
        put(data, "budgets", Budget.parseAll(run.settings().budgets()));
        put(data, "messages", run.settings().messages());
        ArrayNode groups = data.putArray("groups");
        Group.of(run).forEach(group -> group(run, group, columns, traces, groups.addObject()));
        ObjectNode dumps = data.putObject("dumps");
        for (Row row : run.rows()) {
            String hex = row.footprint().sampleHex();
            Traits traits = row.about().traits();
            if (hex != null && traits != null && row.bytes() != null) {
                dumps.withObjectProperty(row.key().payload())
                        .put(row.key().name(), ByteDump.ofStart(HexFormat.of().parseHex(hex), row.bytes(), traits));
            }
        }
        return data;
    }

    private static void group(
            Run run, Group group, List<FigureColumn> columns, Map<RowKey, Trace> traces, ObjectNode node) {
        Summary standings = new Summary(group);
        Ranking ranking = new Ranking(group);
        node.put("title", group.title()).put("tail", ranking.label());
        put(node, "key", group.conditions().fields());
        ObjectNode words = node.putObject("words");
        for (Condition condition : Condition.values()) {
            words.put(
                    condition.id(),
                    condition.describe(group.conditions().conditions().get(condition)));
        }
        put(node, "featured", ranking.featured());
        Map<String, List<String>> answer = new LinkedHashMap<>();
        answer.put("Side by side", SideBySideSection.sentences(group));
        answer.put("Budget", VerdictSection.sentences(run, group));
        answer.putAll(standings.byQuestion());
        ObjectNode answers = node.putObject("answer");
        answer.values().removeIf(List::isEmpty);
        answer.forEach((question, sentences) -> answers.put(question, String.join(" ", sentences)));
        put(
                node,
                "remarks",
                Stream.of(
                                new LatencyTable(group, FigureColumns.main(group)).legend(),
                                OwnSection.missingWitnesses(group),
                                Cautions.of(run, group))
                        .flatMap(List::stream)
                        .toList());
        ArrayNode rows = node.putArray("rows");
        List<Integer> ranks = ranking.ranked().stream().map(ranking::rank).toList();
        List<TimedRow> paused = ranking.setByGc();
        for (TimedRow row : ranking.rows()) {
            row(row.row(), columns, traces, rows.addObject())
                    .put("place", place(ranking, ranks, row))
                    .put("gcSetsTail", paused.contains(row))
                    .put("tail", ranking.figureNs(row))
                    .put("best", ranking.isBestTradeOff(row));
        }
        Set<String> listed = ranking.rows().stream().map(TimedRow::codec).collect(Collectors.toSet());
        group.rows().stream()
                .filter(row -> listed.add(row.key().name()))
                .forEach(row -> row(row, columns, traces, rows.addObject()));
        group.pending().stream()
                .filter(key -> listed.add(key.name()))
                .forEach(key -> rows.addObject()
                        .put("codec", key.name())
                        .put("status", "pending")
                        .putArray("notes")
                        .add("No fork finished."));
    }

    /** A shared rank is "=1" in each of its rows, which stays true however the reader sorts or filters. */
    private static String place(Ranking ranking, List<Integer> ranks, TimedRow row) {
        if (!ranking.isRanked(row)) {
            return LatencyTable.place(ranking, row);
        }
        int rank = ranking.rank(row);
        return (Collections.frequency(ranks, rank) > 1 ? "=" : "") + rank;
    }

    private static List<@Nullable Object> curve(Row row, Function<Percentile, FigureColumn> column) {
        return Stream.of(Percentile.values())
                .<@Nullable Object>map(
                        percentile -> column.apply(percentile).value().apply(row))
                .toList();
    }

    private static ObjectNode row(Row row, List<FigureColumn> columns, Map<RowKey, Trace> traces, ObjectNode node) {
        Figures figures = row.figures();
        boolean control = row.key().isControl();
        node.put("codec", row.key().name())
                .put(
                        "status",
                        row.status() == Status.OK && figures != null && figures.isSaturated()
                                ? "saturated"
                                : row.status().id())
                .put("control", control)
                .put("reason", row.reason())
                .put("verdict", row.verdict() == null ? null : row.verdict().id())
                .put("bytes", control ? null : row.bytes());
        put(node, "notes", notes(row));
        Optional.ofNullable(row.about().approach())
                .ifPresent(approach -> node.put("driver", approach.driver().words())
                        .put("newField", approach.takesNewField() ? "yes" : "no"));
        Optional.ofNullable(row.versusFirst())
                .filter(versus -> versus.ratio() != null)
                .ifPresent(versus -> put(node, "versus", versus));
        Optional.ofNullable(row.maxRate()).ifPresent(rate -> put(node, "maxRate", rate));
        Trace trace = traces.get(row.key());
        if (figures == null || trace == null) {
            return node;
        }
        node.put("gcPauses", figures.gcPauses());
        put(
                node,
                "cells",
                columns.stream()
                        .map(column -> new CellData(
                                column.value().apply(row),
                                column.cell().apply(row),
                                column.interval().apply(row)))
                        .toList());
        // A saturated row's times say only how long it ran.
        if (!figures.isSaturated()) {

            put(node, "atFloor", control ? List.of() : figures.atFloor());
            put(node, "trace", trace);
            if (row.own() != null) {
                ObjectNode curves = node.putObject("curves");
                put(curves, "own", curve(row, FigureColumns::own));
                put(curves, "response", curve(row, FigureColumns::queued));
            }
        }
        return node;
    }

    private static List<String> notes(Row row) {
        List<String> notes = new ArrayList<>();
        Optional.ofNullable(row.verdictReason()).ifPresent(notes::add);
        Optional.ofNullable(row.about().library())
                .ifPresent(library -> notes.add(library.name() + " " + library.version() + "."));
        Optional.ofNullable(row.about().traits())
                .ifPresent(traits -> notes.add("Buffer: " + (traits.reusesBuffer() ? "reused" : "new")
                        + ". Decoded object: " + (traits.reusesTarget() ? "reused" : "new") + ". Decoded text: "
                        + (traits.reusesText() ? "reused" : "new") + ". Length prefix: " + traits.prefixBytes()
                        + " bytes."));
        notes.addAll(row.about().notes());
        notes.addAll(row.about().caveats());
        Figures figures = row.figures();
        if (figures != null) {
            notes.addAll(figures.warnings());
            Optional.ofNullable(figures.pacing())
                    .filter(Pacing::saturated)
                    .ifPresent(pacing -> notes.add(
                            0, "It reached " + Numbers.grouped(pacing.reachedRate()) + " messages a second."));
        }
        return notes;
    }

    private record ColumnHead(String title, boolean time) {}

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    private record CellData(
            @Nullable Object value, String text, @Nullable Interval interval) {}

    private static void put(ObjectNode node, String name, Object value) {
        node.set(name, ScriptJson.MAPPER.valueToTree(value));
    }
}
