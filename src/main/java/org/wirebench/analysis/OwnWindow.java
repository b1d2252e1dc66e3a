package org.wirebench.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;
import org.jspecify.annotations.Nullable;
import org.wirebench.measure.Window;
import org.wirebench.plan.Percentile;

/** One window's own times: those that are known by their number, and the distribution of the rest. */
final class OwnWindow {
    final Window window;
    final int fork;
    final long count;
    /** What a message takes when nothing holds it up. */
    final long usualNs;

    @Nullable
    Spell spell;

    /** In order. */
    final List<Placed> placed = new ArrayList<>();
    // Not a histogram, which is ten times the size: a run keeps thousands of these.
    private long[] unplacedNs = {};
    private long[] unplacedCounts = {};

    /** {@code lateNs} is what each of its late messages took, without the time that the kernel accounts for. */
    OwnWindow(Window window, int fork, long[] lateNs) {
        this.window = window;
        this.fork = fork;
        Histogram service = window.service();
        count = service.getTotalCount();
        usualNs = count > 0 && lateNs.length == count
                ? LongStream.of(lateNs).sorted().toArray()[(lateNs.length - 1) / 2]
                : Percentile.P50.rawValueIn(service);
    }

    long firstNumber() {
        return window.sequence().firstNumber();
    }

    long lateFromNs() {
        return window.sequence().lateFromNs();
    }

    boolean spellExplains(long ns) {
        return spell != null && ns > spell.fromNs() && ns <= spell.upToNs();
    }

    /** How many numbers its messages are spread over. */
    long span() {
        return count + window.sequence().untimed();
    }

    boolean holds(long number) {
        return number >= firstNumber() && number < firstNumber() + span();
    }

    /** Puts the verdicts on this window's late messages in place of their observed times. Returns how many were set aside. */
    long settle(List<Suspect> suspects) {
        Histogram unexamined = window.service();
        suspects.forEach(suspect -> unexamined.recordValueWithCount(suspect.message.latencyNs(), -1));
        Histogram rest = new Histogram(3);
        long setAside = suspects.stream().filter(Suspect::isSetAside).count();
        for (HistogramIterationValue value : unexamined.recordedValues()) {
            long ns = value.getValueIteratedTo();
            rest.recordValueWithCount(elsewhereNs(ns), value.getCountAtValueIteratedTo());
            setAside += spellExplains(ns) ? value.getCountAtValueIteratedTo() : 0;
        }
        for (Suspect suspect : suspects) {
            if (suspect.ownNs > usualNs) {
                placed.add(new Placed(suspect.message.number(), suspect.ownNs, false));
            } else {
                rest.recordValue(elsewhereNs(suspect.ownNs));
            }
        }
        placed.sort(Comparator.comparingLong(Placed::number).thenComparing(each -> !each.beforeMessage()));
        LongStream.Builder times = LongStream.builder();
        LongStream.Builder counts = LongStream.builder();
        rest.recordedValues().forEach(value -> {
            times.add(value.getValueIteratedTo());
            counts.add(value.getCountAtValueIteratedTo());
        });
        unplacedNs = times.build().toArray();
        unplacedCounts = counts.build().toArray();
        return setAside;
    }

    private long elsewhereNs(long ns) {
        return spell != null && spellExplains(ns) ? spell.usualNs() : ns;
    }

    Histogram unplaced() {
        Histogram rest = new Histogram(3);
        for (int i = 0; i < unplacedNs.length; i++) {
            rest.recordValueWithCount(unplacedNs[i], unplacedCounts[i]);
        }
        return rest;
    }

    Histogram all() {
        Histogram all = unplaced();
        placed.stream().filter(each -> !each.beforeMessage()).forEach(each -> all.recordValue(each.ns()));
        return all;
    }

    /** Times drawn at random from those that are not placed, the same on every call. */
    LongSupplier draws() {
        long[] upTo = unplacedCounts.clone();
        Arrays.parallelPrefix(upTo, Long::sum);
        SplittableRandom random = new SplittableRandom(firstNumber());
        return () -> {
            int at = Arrays.binarySearch(upTo, 1 + random.nextLong(upTo[upTo.length - 1]));
            return unplacedNs[at < 0 ? -at - 1 : at];
        };
    }

    /** The own time of the message of that number; or, if {@code beforeMessage}, a pause of the codec's while waiting for it. */
    record Placed(long number, long ns, boolean beforeMessage) {}

    /** Times over {@code fromNs} and up to {@code upToNs} were slowed by the machine, and take {@code usualNs} elsewhere. */
    record Spell(long fromNs, long upToNs, long usualNs) {}
}
