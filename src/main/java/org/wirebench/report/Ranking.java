package org.wirebench.report;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Status;

/** The order of a group's correct codecs, and how far that order can be trusted. */
final class Ranking {
    static final Percentile BY = Percentile.P99_99;
    static final String TIED = "=";
    static final String UNRANKED = "?";

    // Figures at unlike percentiles cannot be compared, so rows that resolve less come after those that resolve more.
    private static final Comparator<TimedRow> ORDER = Stream.of(BY, Percentile.P99_9, Percentile.P99, Percentile.P50)
            .map(Ranking::byValueAt)
            .reduce(Comparator::thenComparing)
            .orElseThrow()
            .thenComparingLong(
                    row -> row.at(Percentile.P50) == null ? row.figures().meanNs() : 0)
            .thenComparing(TimedRow::codec);

    private final List<TimedRow> rows;

    Ranking(Group group) {
        rows = group.codecs(Status.OK).stream().sorted(ORDER).toList();
    }

    List<TimedRow> rows() {
        return rows;
    }

    /** The place of the row at {@code index}: a number, {@link #TIED} or {@link #UNRANKED}. */
    String place(int index) {
        TimedRow row = rows.get(index);
        if (row.at(BY) == null) {
            return UNRANKED;
        }
        return leaderOf(index) == index ? Integer.toString(index + 1) : TIED;
    }

    // Against the first of the tie, not the neighbour: overlaps chain, and would tie the best row with the worst.
    private int leaderOf(int index) {
        int leader = 0;
        for (int i = 1; i <= index; i++) {
            leader = rows.get(i).tiesWith(rows.get(leader), BY) ? leader : i;
        }
        return leader;
    }

    boolean uses(String place) {
        return IntStream.range(0, rows.size()).mapToObj(this::place).anyMatch(place::equals);
    }

    /** Says where a missing tie mark is no evidence of a difference. */
    Optional<String> doubt() {
        List<TimedRow> ranked = rows.stream().filter(row -> row.at(BY) != null).toList();
        List<String> rangeless = ranked.stream()
                .filter(row -> !row.hasRangeAt(BY))
                .map(TimedRow::codec)
                .toList();
        if (ranked.size() < 2 || rangeless.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                ranked.stream().allMatch(row -> row.figures().forks().size() < 2)
                        ? "Ties cannot be judged: a single fork gives no range, so close rows may swap in another run."
                        : "Ties cannot be judged for " + Text.series(rangeless) + ": fewer than two forks resolved "
                                + BY.label() + ", so there is no range.");
    }

    private static Comparator<TimedRow> byValueAt(Percentile percentile) {
        return Comparator.comparingLong(row -> Objects.requireNonNullElse(row.at(percentile), Long.MAX_VALUE));
    }
}
