package org.wirebench.report;

import static java.util.Objects.requireNonNull;
import static org.wirebench.report.FigureColumn.response;
import static org.wirebench.report.FigureColumn.time;
import static org.wirebench.report.FigureColumn.timed;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;
import org.wirebench.result.Own;
import org.wirebench.result.Row;

/** Every column, defined once, and which of them each output shows. */
final class FigureColumns {
    static final FigureColumn BYTES = FigureColumn.of("bytes", "bytes", Row::bytes, bytes -> Numbers.amount(bytes))
            .showing(row -> row.bytes() == null || row.key().isControl() ? "" : Numbers.amount(row.bytes()));
    static final FigureColumn EXACT_BYTES = size("bytes", "bytes", Row::bytes);
    static final FigureColumn MEAN_BYTES =
            FigureColumn.of("meanBytes", "mean", row -> row.footprint().meanBytes(), Numbers::tenths);
    static final FigureColumn MAX_BYTES =
            size("maxBytes", "largest", row -> row.footprint().maxBytes());
    static final FigureColumn ALLOCATION = timed(
            "allocatedBytesPerOp",
            "B/op",
            Figures::allocatedBytesPerOp,
            bytes -> !(bytes >= 0)
                    ? FigureColumn.UNKNOWN
                    : bytes < Figures.NO_ALLOCATION ? "<1" : Numbers.amount(Math.round(bytes)));
    static final FigureColumn ESTIMATE =
            time("estimatedP9999At10kNs", "est.|p99.99|@10k/s", Figures::estimatedP9999At10kNs);

    private static final List<FigureColumn> WEIGHTS = List.of(
            size("zlibBytes", "zlib", row -> row.footprint().zlibBytes()),
            size("retainedBytes", "decoded", row -> row.footprint().retainedBytes()),
            size("generatedCodeBytes", "code", row -> row.footprint().generatedCodeBytes()));
    private static final FigureColumn MAX = response("maxNs", "max", Figures::maxNs);
    private static final FigureColumn MEAN =
            time("meanNs", "mean", figures -> figures.pacing() == null ? figures.meanNs() : null);
    private static final FigureColumn OWN_MEAN = FigureColumn.own("ownMeanNs", "own|mean", Own::meanNs, own -> null);
    private static final FigureColumn MAX_RATE = FigureColumn.of(
            "maxRate",
            "max|rate",
            row -> row.maxRate() == null ? null : row.maxRate().rate(),
            Numbers::grouped);
    private static final FigureColumn SAMPLES = timed("samples", "samples", Figures::samples, Numbers::count);
    private static final FigureColumn GC_COUNT = timed(
                    "gcPauses", "GC|count", Figures::gcPauses, pauses -> Numbers.amount(pauses))
            .showing(row -> pauses(row, figures -> Numbers.amount(requireNonNull(figures.gcPauses()))));
    private static final FigureColumn GC_TOTAL = pauseTime("gcPauseTotalNs", "GC|total", Figures::gcPauseTotalNs);
    private static final FigureColumn GC_LONGEST = pauseTime("gcPauseMaxNs", "GC|max", Figures::gcPauseMaxNs);

    private FigureColumns() {}

    static FigureColumn observed(Percentile percentile) {
        return response(
                        percentile.label() + "Ns",
                        percentile.label(),
                        figures -> figures.percentilesNs().at(percentile))
                .marked(FigureColumn.AT_FLOOR, row -> row.isAtFloor(percentile))
                .within(figures -> figures.intervalAt(percentile));
    }

    /** From when work on a message began, even at a fixed rate. */
    static FigureColumn own(Percentile percentile) {
        return FigureColumn.own(
                        "own" + name(percentile),
                        "own|" + percentile.label(),
                        own -> own.service().at(percentile),
                        own -> own.servicePercentilesNs() == null
                                ? own.intervalsNs().at(percentile)
                                : null)
                .marked(
                        FigureColumn.AT_THRESHOLD,
                        row -> row.row().own() != null && row.row().own().isAtThreshold(percentile));
    }

    static FigureColumn queued(Percentile percentile) {
        FigureColumn plain = FigureColumn.own(
                "response" + name(percentile),
                "response|" + percentile.label(),
                own -> own.queued() == null
                        ? null
                        : own.queued().percentilesNs().at(percentile),
                own -> own.queued() == null ? null : own.queued().intervalsNs().at(percentile));
        return plain.showing(row -> row.own() != null && row.own().queued() == null
                ? FigureColumn.SATURATED
                : plain.cell().apply(row));
    }

    private static String name(Percentile percentile) {
        return "P" + percentile.key() + "Ns";
    }

    private static FigureColumn service(Percentile percentile) {
        return time(
                percentile.label() + "ServiceNs",
                "service|" + percentile.label(),
                figures -> figures.servicePercentilesNs() == null
                        ? null
                        : figures.servicePercentilesNs().at(percentile));
    }

    /** The main table. Where its rows resolve less than p99.99, it also shows what they are ranked by. */
    static List<FigureColumn> main(Group group) {
        if (!group.hasOwnFigures()) {
            return allObserved(group).stream()
                    .filter(column -> !column.equals(GC_TOTAL) && !(group.isPaced() && column.equals(GC_LONGEST)))
                    .toList();
        }
        Percentile highest = new Ranking(group).by();
        if (highest == null || highest.tail() > Percentile.P99_9.tail()) {
            return join(
                    List.of(BYTES, OWN_MEAN),
                    each(FigureColumns::own, Percentile.P50, Percentile.P99),
                    each(FigureColumns::queued, Percentile.P50, Percentile.P99),
                    List.of(MAX.titled("observed|max"), ALLOCATION, GC_LONGEST));
        }
        return join(
                List.of(BYTES),
                each(FigureColumns::own, Percentile.P50, Percentile.P99_9, Percentile.P99_99, Percentile.P99_999),
                each(
                        FigureColumns::queued,
                        highest == Percentile.P99_9 ? Percentile.P99_9 : Percentile.P99_99,
                        highest == Percentile.P99_9 ? Percentile.P99_99 : Percentile.P99_999),
                List.of(observed(Percentile.P99_99).titled("observed|p99.99"), ALLOCATION, GC_LONGEST));
    }

    /** Every message as it was timed. */
    static List<FigureColumn> allObserved(Group group) {
        return latency(queueing(group));
    }

    static List<FigureColumn> sizes() {
        return join(List.of(EXACT_BYTES, MEAN_BYTES, MAX_BYTES), WEIGHTS);
    }

    /** The page leaves out those that none of its rows has. */
    static List<FigureColumn> page(boolean own) {
        List<FigureColumn> observed = latency(List.of(MEAN, service(Percentile.P50), service(Percentile.P99_99)));
        return own
                ? join(
                        List.of(BYTES),
                        each(
                                FigureColumns::own,
                                Percentile.P50,
                                Percentile.P99_9,
                                Percentile.P99_99,
                                Percentile.P99_999),
                        each(FigureColumns::queued, Percentile.P99_99, Percentile.P99_999),
                        List.of(ALLOCATION, GC_LONGEST, MAX_RATE),
                        each(percentile -> observed(percentile).titled("observed|" + percentile.label())),
                        List.of(MAX.titled("observed|max"), MEAN, GC_COUNT, SAMPLES),
                        WEIGHTS)
                : join(observed, List.of(ESTIMATE), WEIGHTS);
    }

    /** New ones go last, for scripts that count columns. */
    static List<FigureColumn> csv() {
        return join(
                List.of(BYTES),
                WEIGHTS,
                List.of(SAMPLES, timed("saturated", "saturated", Figures::isSaturated, String::valueOf)),
                withIntervals(each(FigureColumns::observed)),
                List.of(MAX, MEAN, ESTIMATE),
                each(FigureColumns::service),
                List.of(
                        timed(
                                "atFloor",
                                "at floor",
                                figures -> figures.atFloor().stream()
                                        .map(key -> "p" + key)
                                        .collect(Collectors.joining(" ")),
                                String::valueOf),
                        ALLOCATION,
                        GC_COUNT,
                        GC_LONGEST,
                        MEAN_BYTES,
                        MAX_BYTES),
                withIntervals(each(FigureColumns::own)),
                withIntervals(each(FigureColumns::queued)),
                List.of(
                        OWN_MEAN,
                        FigureColumn.of(
                                "responseRate",
                                "rate",
                                row -> row.own() == null || row.own().queued() == null
                                        ? null
                                        : row.own().queued().rate(),
                                String::valueOf),
                        MAX_RATE));
    }

    /** For a history of runs, by the name that each has there. */
    static Map<String, FigureColumn> history() {
        Map<String, FigureColumn> columns = new LinkedHashMap<>();
        each(FigureColumns::observed).forEach(column -> columns.put(column.title(), column));
        each(FigureColumns::own).forEach(column -> columns.put(column.title(), column));
        columns.put("size", BYTES);
        columns.put("largest size", MAX_BYTES);
        columns.put("allocation", ALLOCATION);
        return columns;
    }

    private static List<FigureColumn> latency(List<FigureColumn> queueing) {
        return join(
                List.of(BYTES),
                each(FigureColumns::observed),
                List.of(MAX),
                queueing,
                List.of(ALLOCATION, GC_COUNT, GC_TOTAL, GC_LONGEST, SAMPLES));
    }

    /** Measured against service time at a fixed rate, and otherwise estimated, in a run with no own figures to replay. */
    private static List<FigureColumn> queueing(Group group) {
        return group.isPaced()
                ? each(FigureColumns::service, Percentile.P50, Percentile.P99_99)
                : List.of(group.isSlow() || group.hasOwnFigures() ? MEAN : ESTIMATE);
    }

    private static FigureColumn size(String id, String heading, Function<Row, @Nullable Number> bytes) {
        return FigureColumn.of(id, heading, bytes, number -> Numbers.grouped(number.longValue()));
    }

    private static FigureColumn pauseTime(String id, String heading, Function<Figures, Long> ns) {
        return time(id, heading, figures -> figures.gcPauses() == null ? null : ns.apply(figures))
                .showing(row -> pauses(
                        row,
                        figures -> Objects.equals(figures.gcPauses(), 0) ? "" : Numbers.duration(ns.apply(figures))));
    }

    private static String pauses(Row row, Function<Figures, String> known) {
        return row.figures() == null || row.figures().gcPauses() == null
                ? FigureColumn.UNKNOWN
                : known.apply(row.figures());
    }

    private static List<FigureColumn> withIntervals(List<FigureColumn> columns) {
        return columns.stream()
                .flatMap(column ->
                        Stream.of(column, column.end("Low", Interval::low), column.end("High", Interval::high)))
                .toList();
    }

    /** At those percentiles, or at all if none is given. */
    private static List<FigureColumn> each(Function<Percentile, FigureColumn> column, Percentile... at) {
        return Stream.of(at.length == 0 ? Percentile.values() : at).map(column).toList();
    }

    @SafeVarargs
    private static List<FigureColumn> join(List<FigureColumn>... parts) {
        List<FigureColumn> all = new ArrayList<>();
        for (List<FigureColumn> part : parts) {
            all.addAll(part);
        }
        return all;
    }
}
