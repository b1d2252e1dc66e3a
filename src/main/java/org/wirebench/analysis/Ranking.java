package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Status;

/** The order of a group's correct codecs, and how far it can be trusted. Every report takes its order and its ties from here. */
public final class Ranking {
    /** As many as there are colours that colour-blind readers can tell apart. */
    private static final int FEATURED = 7;

    private final @Nullable Percentile by;
    private final List<TimedRow> rows;

    public Ranking(Group group) {
        List<TimedRow> sound = group.codecs(Status.OK);
        by = Stream.of(Percentile.P99_99, Percentile.P99_9, Percentile.P99, Percentile.P50)
                .filter(percentile -> sound.stream().allMatch(row -> row.at(percentile) != null))
                .findFirst()
                .orElse(null);
        rows = sound.stream()
                .sorted(Comparator.comparingLong(this::figureNs)
                        .thenComparingLong(row -> Objects.requireNonNullElse(row.at(Percentile.P99_9), 0L))
                        .thenComparing(TimedRow::codec))
                .toList();
    }

    /** The highest percentile that every row resolves, or the mean. */
    public String label() {
        return by == null ? "mean" : by.label();
    }

    /** Best first. */
    public List<TimedRow> rows() {
        return rows;
    }

    /** What a row is ranked by. */
    public long figureNs(TimedRow row) {
        return by == null ? row.figures().meanNs() : requireNonNull(row.at(by));
    }

    /** From 1. Tied rows share the rank of the first of them. */
    public int rank(TimedRow row) {
        // Against the first of the tie, not the neighbour: overlaps chain, and would tie the best row with the worst.
        int leader = 0;
        for (int i = 1; i <= rows.indexOf(row); i++) {
            leader = tie(rows.get(i), rows.get(leader)) ? leader : i;
        }
        return leader + 1;
    }

    /** The rows for which a missing tie is no evidence of a difference, because fewer than two forks give the figure. */
    public List<TimedRow> withoutRange() {
        return rows.size() < 2
                ? List.of()
                : rows.stream().filter(row -> range(row).getCount() < 2).toList();
    }

    /** The rows whose figure the machine's noise alone could give. */
    public List<TimedRow> atFloor() {
        return rows.stream().filter(row -> by != null && row.isAtFloor(by)).toList();
    }

    /** Whether no other row is as small and as fast, and better in one of the two. */
    public boolean isBestTradeOff(TimedRow row) {
        return rows.stream()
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

    private boolean tie(TimedRow one, TimedRow other) {
        LongSummaryStatistics mine = range(one);
        LongSummaryStatistics theirs = range(other);
        return mine.getCount() > 1
                && theirs.getCount() > 1
                && mine.getMin() <= theirs.getMax()
                && theirs.getMin() <= mine.getMax();
    }

    private LongSummaryStatistics range(TimedRow row) {
        return row.figures().forks().stream()
                .map(fork -> by == null ? null : fork.percentilesNs().at(by))
                .filter(Objects::nonNull)
                .mapToLong(Long::longValue)
                .summaryStatistics();
    }
}
