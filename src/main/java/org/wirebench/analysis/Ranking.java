package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;
import org.wirebench.result.Status;

/**
 * The order of a group's correct codecs, and how far it can be trusted. Every report takes its order and its ties from here.
 * It goes by own response time, or by observed time in a run that has no own figures.
 */
public final class Ranking {
    /** As many as there are colours that colour-blind readers can tell apart. */
    private static final int FEATURED = 7;
    /** A tail that is this share of the longest pause or more is put down to the pauses. */
    private static final double GC_SHARE = 0.1;

    /** Two rows never tie if their intervals are further apart than this factor. */
    private static final long FAR_APART = 3;

    private static final long FURTHEST_REACH = 5;
    // Rows are measured minutes apart, and the machine's speed drifts by more than their forks show.
    private static final double LEAST_REACH = 1.2;

    private final boolean own;
    private final @Nullable Percentile by;
    private final List<TimedRow> rows;
    private final List<TimedRow> tooSlow;

    public Ranking(Group group) {
        own = group.hasOwnFigures();
        tooSlow = group.codecs(Status.OK).stream()
                .filter(row -> own && row.queued() == null)
                .toList();
        List<TimedRow> sound = group.codecs(Status.OK).stream()
                .filter(row -> !tooSlow.contains(row))
                .toList();
        // Observed figures beyond p99.99 are the machine's.
        by = Stream.of(
                        own ? Percentile.P99_999 : Percentile.P99_99,
                        Percentile.P99_99,
                        Percentile.P99_9,
                        Percentile.P99,
                        Percentile.P50)
                .filter(percentile -> sound.stream().allMatch(row -> row.at(percentile) != null))
                .findFirst()
                .orElse(null);
        rows = sound.stream()
                .sorted(Comparator.<TimedRow, Boolean>comparing(row -> !isRanked(row))
                        .thenComparingLong(this::figureNs)
                        .thenComparingLong(row -> Objects.requireNonNullElse(row.at(Percentile.P99_9), 0L))
                        .thenComparing(TimedRow::codec))
                .toList();
    }

    /** The highest percentile that every row resolves, or null for the mean. */
    public @Nullable Percentile by() {
        return by;
    }

    public String label() {
        return by == null ? "mean" : (own ? "response " : "") + by.label();
    }

    /** Best first, and those without a rank last. */
    public List<TimedRow> rows() {
        return rows;
    }

    /** Those whose own times do not fit the table's rate. They are not among the {@link #rows}. */
    public List<TimedRow> tooSlow() {
        return tooSlow;
    }

    /** A row that allocates but has met too few collections has not shown its tail. */
    public boolean isRanked(TimedRow row) {
        return !own || !row.allocatesAndMet(0, Figures.COLLECTIONS_WANTED);
    }

    public List<TimedRow> ranked() {
        return rows.stream().filter(this::isRanked).toList();
    }

    /** What a row is ranked by. */
    public long figureNs(TimedRow row) {
        if (by == null) {
            return own
                    ? requireNonNull(row.row().own()).meanNs()
                    : row.figures().meanNs();
        }
        return requireNonNull(own ? requireNonNull(row.queued()).percentilesNs().at(by) : row.at(by));
    }

    /** From 1, for a row that is ranked. Rows that tie share the rank of the first of them. */
    public int rank(TimedRow row) {
        List<TimedRow> ranked = ranked();
        int place = ranked.indexOf(row);
        int from = 0;
        int to = ranked.size();
        for (int cut; (cut = cut(ranked.subList(from, to))) > 0; ) {
            if (place < from + cut) {
                to = from + cut;
            } else {
                from += cut;
            }
        }
        return from + 1;
    }

    /** Whether the two rows' intervals overlap. Rows of one rank may be linked only through those between them. */
    public boolean overlap(TimedRow better, TimedRow worse) {
        return !isClear(List.of(better), List.of(worse));
    }

    /** The rows for which a missing tie is no evidence of a difference, because one JVM cannot show how JVMs differ. */
    public List<TimedRow> withoutRange() {
        return rows.size() < 2
                ? List.of()
                : ranked().stream()
                        .filter(row -> row.figures().forks().size() < 2 || interval(row) == null)
                        .toList();
    }

    /** The rows whose figure the machine's noise alone could give. */
    public List<TimedRow> atFloor() {
        return rows.stream()
                .filter(row -> !own && by != null && row.isAtFloor(by))
                .toList();
    }

    /** The rows whose figure is garbage collection, the longest pause first. */
    public List<TimedRow> setByGc() {
        return ranked().stream()
                .filter(row -> own
                        && row.figures().gcPauseMaxNs() > 0
                        && (double) figureNs(row)
                                >= GC_SHARE * (double) row.figures().gcPauseMaxNs()
                        && figureNs(row) > 2 * Objects.requireNonNullElse(row.at(Percentile.P50), Long.MAX_VALUE / 2))
                .sorted(Comparator.comparingLong(row -> -row.figures().gcPauseMaxNs()))
                .toList();
    }

    /** Whether no other ranked row is as small and as fast, and better in one of the two. */
    public boolean isBestTradeOff(TimedRow row) {
        return isRanked(row)
                && ranked().stream()
                        .noneMatch(other -> other.bytes() <= row.bytes()
                                && figureNs(other) <= figureNs(row)
                                && (other.bytes() < row.bytes() || figureNs(other) < figureNs(row)));
    }

    /** The codecs worth a colour: the best of each library, thinned out evenly from the first to the last. */
    public List<String> featured() {
        Set<Object> libraries = new HashSet<>();
        List<TimedRow> best = rows.size() <= FEATURED
                ? rows
                : rows.stream()
                        .filter(row -> libraries.add(
                                Objects.requireNonNullElse(row.row().about().library(), row.codec())))
                        .toList();
        int count = Math.min(FEATURED, best.size());
        return IntStream.range(0, count)
                .mapToObj(i ->
                        best.get(i * (best.size() - 1) / Math.max(1, count - 1)).codec())
                .toList();
    }

    /**
     * Where these rows divide into two ranks, or 0 if they all tie: wherever every row above is clear of every row below.
     * In a long table, overlaps can link the fastest row to the slowest, so such a chain is cut at its widest gap.
     */
    private int cut(List<TimedRow> run) {
        int widest = 0;
        for (int at = 1; at < run.size(); at++) {
            if (isClear(run.subList(0, at), run.subList(at, run.size()))) {
                return at;
            }
            if (widest == 0 || gapBefore(run, at) > gapBefore(run, widest)) {
                widest = at;
            }
        }
        long lowestEnd = run.stream().mapToLong(row -> reach(row).high()).min().orElse(0);
        return run.stream().anyMatch(row -> reach(row).low() > FAR_APART * lowestEnd) ? widest : 0;
    }

    private double gapBefore(List<TimedRow> run, int at) {
        return (double) figureNs(run.get(at)) / (double) Math.max(1, figureNs(run.get(at - 1)));
    }

    private boolean isClear(List<TimedRow> above, List<TimedRow> below) {
        return above.stream().mapToLong(row -> reach(row).high()).max().orElseThrow()
                < below.stream().mapToLong(row -> reach(row).low()).min().orElseThrow();
    }

    // One stall in one fork can stretch an interval a thousandfold, and would tie the whole table.
    private Interval reach(TimedRow row) {
        long ns = figureNs(row);
        Interval interval = Objects.requireNonNullElse(interval(row), new Interval(ns, ns));
        return new Interval(
                Math.min(Math.max(interval.low(), ns / FURTHEST_REACH), (long) ((double) ns / LEAST_REACH)),
                Math.max(Math.min(interval.high(), ns * FURTHEST_REACH), (long) ((double) ns * LEAST_REACH)));
    }

    private @Nullable Interval interval(TimedRow row) {
        return by == null
                ? null
                : own
                        ? requireNonNull(row.queued()).intervalsNs().at(by)
                        : row.figures().intervalAt(by);
    }
}
