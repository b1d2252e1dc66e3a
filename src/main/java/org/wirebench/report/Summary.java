package org.wirebench.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.analysis.TimedRow;

/** What stands out in a group, in a few sentences. */
final class Summary {
    private static final int MOST_NAMED = 4;
    private static final int MOST_BEST = 10;
    private static final String NOTHING_RANKED = "No codec here has figures that can be ranked.";
    private static final String ONE_FORK =
            "One fork cannot show how JVMs differ, so close rows may swap in another run.";

    private final Group group;
    private final Ranking ranking;

    Summary(Group group) {
        this.group = group;
        ranking = new Ranking(group);
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (ranking.ranked().isEmpty()) {
            sentences.add(NOTHING_RANKED);
        } else {
            sentences.addAll(speed());
        }
        if (!ranking.rows().isEmpty()) {
            sentences.add(garbage());
            size().ifPresent(sentences::add);
        }
        sentences.addAll(gaps());
        return sentences;
    }

    /** The same findings for the top of a page, with the best codecs by name. */
    Map<String, List<String>> byQuestion() {
        Map<String, List<String>> answers = new LinkedHashMap<>();
        List<TimedRow> best =
                ranking.ranked().stream().filter(row -> ranking.rank(row) == 1).toList();
        answers.put(
                "Best",
                List.of(
                        best.isEmpty()
                                ? NOTHING_RANKED
                                : group.queue()
                                                .map(queue -> "At " + Numbers.rate(queue) + ", by ")
                                                .orElse("By ") + ranking.label() + ": "
                                        + Text.series(Stream.concat(
                                                        best.stream()
                                                                .limit(MOST_BEST)
                                                                .map(row -> row.codec() + " ("
                                                                        + Numbers.duration(ranking.figureNs(row))
                                                                        + ")"),
                                                        Stream.of(best.size() - MOST_BEST)
                                                                .filter(more -> more > 0)
                                                                .map(more -> more + " more"))
                                                .toList())
                                        + "."));
        answers.put(
                "How sure",
                Stream.of(
                                best.isEmpty() ? List.<String>of() : List.of(certainty(best)),
                                noise().stream().toList(),
                                gaps())
                        .flatMap(List::stream)
                        .toList());
        if (!ranking.rows().isEmpty()) {
            answers.put("Garbage collection", List.of(garbage()));
            answers.put("Size", size().stream().toList());
        }
        return answers;
    }

    private String certainty(List<TimedRow> best) {
        List<TimedRow> rest =
                ranking.ranked().subList(best.size(), ranking.ranked().size());
        if (ranking.withoutRange().contains(best.get(0))) {
            return ONE_FORK;
        }
        String among = best.size() == 1
                ? "It has no tie"
                : best.stream().allMatch(row -> ranking.overlap(best.get(0), row))
                        ? "These cannot be told apart"
                        : "The order of neighbours among these is not certain";
        if (rest.isEmpty()) {
            return among + ".";
        }
        TimedRow next = rest.get(0);
        String lead = best.stream().anyMatch(row -> ranking.overlap(row, next))
                ? ", and it is a close call with"
                : (best.size() > 1 ? ", and all are" : ", and is") + " clear of";
        return among + lead + " the next, " + next.codec() + " (" + Numbers.duration(ranking.figureNs(next)) + ").";
    }

    /** What the run leaves open. */
    private List<String> gaps() {
        List<String> sentences = new ArrayList<>();
        List<TimedRow> uncollected =
                group.timed().stream().filter(row -> row.allocatesAndMet(0, 1)).toList();
        if (!uncollected.isEmpty()) {
            sentences.add(named(uncollected) + " made garbage but met no collection in this run.");
        }
        long unranked = group.codecCount() - ranking.ranked().size();
        if (unranked > 0) {
            sentences.add(Numbers.counted(unranked, "codec") + (unranked == 1 ? " is" : " are")
                    + " not ranked; the table says why.");
        }
        return sentences;
    }

    private List<String> speed() {
        List<TimedRow> rows = ranking.ranked();
        TimedRow best = rows.get(0);
        TimedRow worst = rows.get(rows.size() - 1);
        List<String> sentences = new ArrayList<>();
        sentences.add(
                group.queue().map(queue -> "At " + Numbers.rate(queue) + ", ").orElse("")
                        + (rows.size() == 1
                                ? best.codec() + " has a " + ranking.label() + " of "
                                        + Numbers.duration(ranking.figureNs(best)) + "."
                                : best.codec() + " has the lowest " + ranking.label() + ", "
                                        + Numbers.duration(ranking.figureNs(best)) + ", and " + worst.codec()
                                        + " the highest, "
                                        + Numbers.duration(ranking.figureNs(worst)) + "."));

        List<TimedRow> tied =
                rows.stream().skip(1).filter(row -> ranking.overlap(best, row)).toList();
        noise().ifPresent(sentences::add);
        if (ranking.withoutRange().contains(best)) {
            sentences.add(ONE_FORK);
        } else if (!tied.isEmpty()) {
            sentences.add(best.codec() + " cannot be told from " + named(tied) + ".");
        }
        return sentences;
    }

    /** Says whose tail may be the machine's. */
    Optional<String> noise() {
        List<TimedRow> atFloor = ranking.atFloor();
        return atFloor.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "This machine's noise alone could give the " + ranking.label() + " of " + named(atFloor) + ".");
    }

    private Optional<String> size() {
        int least = ranking.rows().stream().mapToInt(TimedRow::bytes).min().orElseThrow();
        List<TimedRow> smallest =
                ranking.rows().stream().filter(row -> row.bytes() == least).toList();
        return smallest.size() == ranking.rows().size()
                ? Optional.empty()
                : Optional.of("The fewest bytes, " + Numbers.grouped(least) + ", come from " + named(smallest) + ".");
    }

    private String garbage() {
        long clean = ranking.rows().stream()
                .filter(row -> !row.figures().allocates())
                .count();
        TimedRow worst = Collections.max(
                ranking.rows(), Comparator.comparingLong(row -> row.figures().gcPauseMaxNs()));
        long pauseNs = worst.figures().gcPauseMaxNs();
        List<TimedRow> paused = ranking.setByGc();
        if (!paused.isEmpty()) {
            return "Garbage collection sets the tail of "
                    + Text.series(paused.stream()
                            .map(row -> row.codec() + " (" + (row.equals(paused.get(0)) ? "longest pause " : "")
                                    + Numbers.duration(row.figures().gcPauseMaxNs()) + ")")
                            .toList())
                    + "; " + clean + " of " + ranking.rows().size() + " make no garbage.";
        }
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
}
