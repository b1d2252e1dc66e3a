package org.wirebench.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;

/** What stands out in a group: in a few sentences, as best trade-offs, and as the lines worth a colour. */
final class Standings {
    /** As many as there are colours that colour-blind readers can tell apart. */
    static final int FEATURED = 7;

    private static final int MOST_NAMED = 4;

    private final Group group;
    private final Ranking ranking;
    private final @Nullable Percentile tail;

    Standings(Group group) {
        this.group = group;
        ranking = new Ranking(group);
        tail = Stream.of(Ranking.BY, Percentile.P99_9, Percentile.P99, Percentile.P50)
                .filter(percentile -> ranking.rows().stream().allMatch(row -> row.at(percentile) != null))
                .findFirst()
                .orElse(null);
    }

    /** The highest percentile, up to the ranking's, that every correct codec resolves. */
    String tailLabel() {
        return tail == null ? "mean" : tail.label();
    }

    long tailNs(TimedRow row) {
        return tail == null ? row.figures().meanNs() : requireNonNull(row.at(tail));
    }

    /** Whether no other correct codec is as small and as fast, and better in one of the two. */
    boolean isBestTradeOff(TimedRow row) {
        return ranking.rows().stream()
                .noneMatch(other -> bytes(other) <= bytes(row)
                        && tailNs(other) <= tailNs(row)
                        && (bytes(other) < bytes(row) || tailNs(other) < tailNs(row)));
    }

    /** The best codec of each library, thinned out evenly from the first to the last. */
    List<String> featured() {
        Set<Object> libraries = new HashSet<>();
        List<TimedRow> rows = ranking.rows().size() <= FEATURED
                ? ranking.rows()
                : ranking.rows().stream()
                        // After the leader: a tail at the floor is chance, and the median is not.
                        .sorted(Comparator.<TimedRow, Boolean>comparing(
                                        row -> !row.equals(ranking.rows().get(0)))
                                .thenComparingLong(row -> isAtFloor(row) ? 0 : tailNs(row))
                                .thenComparingLong(row -> Objects.requireNonNullElse(row.at(Percentile.P50), 0L)))
                        .filter(row -> libraries.add(
                                Objects.requireNonNullElse(row.row().about().library(), row.codec())))
                        .toList();
        int count = Math.min(FEATURED, rows.size());
        return IntStream.range(0, count)
                .mapToObj(i ->
                        rows.get(i * (rows.size() - 1) / Math.max(1, count - 1)).codec())
                .toList();
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (ranking.rows().isEmpty()) {
            sentences.add("No codec here has figures that can be ranked.");
        } else {
            sentences.addAll(speed());
            size().ifPresent(sentences::add);
            sentences.add(garbage());
            List<TimedRow> uncollected = Findings.neverCollected(group);
            if (!uncollected.isEmpty()) {
                sentences.add(named(uncollected) + " made garbage but met no collection in this run.");
            }
        }
        long unranked = group.codecCount() - ranking.rows().size();
        if (unranked > 0) {
            sentences.add(Numbers.counted(unranked, "codec") + (unranked == 1 ? " is" : " are")
                    + " not ranked; the table says why.");
        }
        return sentences;
    }

    private List<String> speed() {
        List<TimedRow> rows = ranking.rows().stream()
                .sorted(Comparator.comparingLong(this::tailNs))
                .toList();
        TimedRow best = rows.get(0);
        TimedRow worst = rows.get(rows.size() - 1);
        List<String> sentences = new ArrayList<>();
        sentences.add(
                rows.size() == 1
                        ? best.codec() + " has a " + tailLabel() + " of " + Numbers.duration(tailNs(best)) + "."
                        : best.codec() + " has the lowest " + tailLabel() + ", " + Numbers.duration(tailNs(best))
                                + ", and " + worst.codec() + " the highest, " + Numbers.duration(tailNs(worst)) + ".");
        if (tail == null) {
            return sentences;
        }
        List<TimedRow> tied =
                rows.stream().skip(1).filter(row -> row.tiesWith(best, tail)).toList();
        noise().ifPresent(sentences::add);
        if (rows.size() > 1 && !best.hasRangeAt(tail)) {
            sentences.add("Fewer than two forks resolved that percentile, so close rows may swap in another run.");
        } else if (!tied.isEmpty()) {
            sentences.add("Between forks, " + best.codec() + " cannot be told from " + named(tied) + ".");
        }
        return sentences;
    }

    /** Says whose tail may be the machine's. */
    Optional<String> noise() {
        List<TimedRow> atFloor = ranking.rows().stream().filter(this::isAtFloor).toList();
        return atFloor.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "This machine's noise alone could give the " + tailLabel() + " of " + named(atFloor) + ".");
    }

    private boolean isAtFloor(TimedRow row) {
        return tail != null && row.isAtFloor(tail);
    }

    private Optional<String> size() {
        int least = ranking.rows().stream().mapToInt(Standings::bytes).min().orElseThrow();
        List<TimedRow> smallest =
                ranking.rows().stream().filter(row -> bytes(row) == least).toList();
        return smallest.size() == ranking.rows().size()
                ? Optional.empty()
                : Optional.of("The fewest bytes, " + Numbers.grouped(least) + ", come from " + named(smallest) + ".");
    }

    private String garbage() {
        long clean = ranking.rows().stream()
                .filter(row -> row.figures().allocatedBytesPerOp() < Figures.NO_ALLOCATION)
                .count();
        TimedRow worst = Collections.max(
                ranking.rows(), Comparator.comparingLong(row -> row.figures().gcPauseMaxNs()));
        long pauseNs = worst.figures().gcPauseMaxNs();
        return clean + " of " + ranking.rows().size() + " make no garbage"
                + (pauseNs == 0
                        ? "."
                        : "; the longest GC pause was " + Numbers.duration(pauseNs) + ", in " + worst.codec() + ".");
    }

    private static String named(List<TimedRow> rows) {
        return rows.size() > MOST_NAMED
                ? Numbers.counted(rows.size(), "codec")
                : Text.series(rows.stream().map(TimedRow::codec).toList());
    }

    private static int bytes(TimedRow row) {
        return requireNonNull(row.row().bytes());
    }
}
