package org.wirebench.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.wirebench.measure.Window;
import org.wirebench.plan.Percentile;

/** One window's own times: those that are known by their number, and a histogram of the rest. */
final class OwnWindow {
    final Window window;
    final int fork;
    final long count;
    final long usualNs;
    /** In order. */
    final List<Placed> placed = new ArrayList<>();

    private Histogram unplaced;

    OwnWindow(Window window, int fork) {
        this.window = window;
        this.fork = fork;
        unplaced = compact(window.service());
        count = unplaced.getTotalCount();
        usualNs = Percentile.P50.rawValueIn(unplaced);
    }

    long firstNumber() {
        return window.sequence().firstNumber();
    }

    boolean holds(long number) {
        return number >= firstNumber() && number < firstNumber() + count;
    }

    /** Puts the verdicts on this window's late messages in place of their observed times. */
    void settle(List<Suspect> suspects) {
        for (Suspect suspect : suspects) {
            unplaced.recordValueWithCount(suspect.message.latencyNs(), -1);
            if (suspect.ownNs > usualNs) {
                placed.add(new Placed(suspect.message.number(), suspect.ownNs, false));
            } else {
                unplaced.recordValue(suspect.ownNs);
            }
        }
        placed.sort(Comparator.comparingLong(Placed::number).thenComparing(each -> !each.beforeMessage()));
        unplaced = compact(unplaced);
    }

    /** A copy. */
    Histogram unplaced() {
        return compact(unplaced);
    }

    Histogram all() {
        Histogram all = unplaced();
        placed.stream().filter(each -> !each.beforeMessage()).forEach(each -> all.recordValue(each.ns()));
        return all;
    }

    // Also forgets a maximum whose count has been taken away.
    private static Histogram compact(Histogram histogram) {
        Histogram copy = new Histogram(3);
        histogram
                .recordedValues()
                .forEach(value ->
                        copy.recordValueWithCount(value.getValueIteratedTo(), value.getCountAtValueIteratedTo()));
        return copy;
    }

    /** The own time of the message of that number; or, if {@code beforeMessage}, a pause of the codec's while waiting for it. */
    record Placed(long number, long ns, boolean beforeMessage) {}
}
