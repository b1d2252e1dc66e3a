package org.wirebench.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.TimedRow;
import org.wirebench.measure.ClockProbe;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Run;

/** The plain sentences under a table: what its figures hide, and what limits them. */
final class Cautions {
    private static final Percentile DEEPEST = Percentile.P99_999;
    private static final long ONE_IN = DEEPEST.samplesNeeded() / Percentile.SAMPLES_BEYOND;

    private Cautions() {}

    static List<String> of(Run run, Group group) {
        if (group.timed().isEmpty()) {
            return List.of();
        }
        List<String> sentences = new ArrayList<>();
        sentences.add(
                group.floor().map(Cautions::floor).orElse("The machine's floor is unknown: noop has no figures."));
        Optional.ofNullable(run.environment().clock()).map(Cautions::clock).ifPresent(sentences::add);
        rarePauses(group, run.settings().threads()).ifPresent(sentences::add);
        sentences.addAll(seldomCollected(group));
        sentences.addAll(warnings(group));
        return sentences;
    }

    /** What may have made a row's figures wrong, such as a JVM that had not warmed up. */
    static List<String> warnings(Group group) {
        Remarks warnings = new Remarks();
        group.timed().forEach(row -> row.figures().warnings().forEach(warning -> warnings.add(row.codec(), warning)));
        return warnings.sentences("Warning, ");
    }

    private static String floor(TimedRow noop) {
        if (noop.figures().isSaturated()) {
            return "Even noop could not keep up: this rate is beyond the machine, whatever the codec.";
        }
        List<String> figures = new ArrayList<>();
        for (Percentile percentile : List.of(Percentile.P50, Percentile.P99_99, DEEPEST)) {
            Long ns = noop.at(percentile);
            if (ns != null) {
                figures.add(Numbers.duration(ns) + " at " + percentile.label());
            }
        }
        figures.add(Numbers.duration(noop.figures().maxNs()) + " at worst");
        return "The floor, the same loop with no codec, is " + Text.series(figures) + ". It is never subtracted.";
    }

    private static String clock(ClockProbe clock) {
        return "The clock moves in steps of " + Numbers.duration(clock.granularityNs()) + ". Reading it takes "
                + Numbers.duration(clock.readGapNs()) + ", and every sample includes one read.";
    }

    private static Optional<String> rarePauses(Group group, int threads) {
        // In a queue a pause delays every message that falls due in it, so response times already count it.
        if (group.conditions().rate() != null || group.hasOwnFigures()) {
            return Optional.empty();
        }
        List<TimedRow> rows = group.timed().stream()
                .filter(row -> row.pausesLieBeyond(DEEPEST, threads))
                .toList();
        return rows.stream()
                .max(Comparator.comparingLong(row -> row.figures().gcPauseMaxNs()))
                .map(worst -> "The GC pauses of " + codecs(rows) + " lie beyond " + DEEPEST.label()
                        + ": they hit fewer than one sample in " + Numbers.grouped(ONE_IN) + ". The worst, "
                        + Numbers.duration(worst.figures().gcPauseMaxNs()) + " in " + worst.codec()
                        + ", would hold up " + heldUp(worst.figures().gcPauseMaxNs()) + " at "
                        + Numbers.grouped(Figures.ESTIMATE_RATE) + " a second.");
    }

    private static String heldUp(long pauseNs) {
        return pauseNs < Figures.ESTIMATE_INTERVAL_NS
                ? "at most one message"
                : "about " + Numbers.counted(Math.round((double) pauseNs / Figures.ESTIMATE_INTERVAL_NS), "message");
    }

    private static List<String> seldomCollected(Group group) {
        List<TimedRow> none = allocating(group, 0, 1);
        List<TimedRow> few = allocating(group, 1, Figures.COLLECTIONS_WANTED);
        List<String> sentences = new ArrayList<>();
        if (!none.isEmpty()) {
            sentences.add(codecs(none) + " allocated but saw no collection, so the figures leave out pauses"
                    + " that a longer run would meet.");
        }
        if (!few.isEmpty()) {
            sentences.add(codecs(few) + " allocated but saw fewer than " + Figures.COLLECTIONS_WANTED
                    + " collections, too few to show how long a pause can be.");
        }
        Stream.concat(none.stream(), few.stream())
                .mapToLong(row -> row.figures().measuredNs())
                .max()
                .ifPresent(ns -> sentences.add("None of those was measured for more than " + Numbers.duration(ns)
                        + ". A longer -r or a smaller --heap meets more collections."));
        return sentences;
    }

    private static List<TimedRow> allocating(Group group, int fromCollections, int belowCollections) {
        return group.timed().stream()
                .filter(row -> row.allocatesAndMet(fromCollections, belowCollections))
                .toList();
    }

    private static String codecs(List<TimedRow> rows) {
        return Text.series(rows.stream().map(TimedRow::codec).toList());
    }
}
