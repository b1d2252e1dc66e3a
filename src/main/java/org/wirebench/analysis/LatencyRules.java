package org.wirebench.analysis;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Budget;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;

/** Holds one row's times against a budget. A pass has to be shown, and so has a codec's blame for a miss. */
final class LatencyRules {
    /** How far a figure has to stand clear when its spread is unknown. */
    private static final double CLEAR = 2;

    private static final long SAMPLES_FOR_MAX = Percentile.P99_99.samplesNeeded();

    private final Figures figures;
    private final @Nullable Figures control;
    private final Remedies remedies;

    LatencyRules(Figures figures, @Nullable Figures control, Remedies remedies) {
        this.figures = figures;
        this.control = control;
        this.remedies = remedies;
    }

    Ruling apply(Budget budget) {
        Percentile named = budget.percentile().orElse(null);
        String fact =
                budget.text() + ": " + (named == null ? "max is " + Budget.spell(figures.maxNs()) : describe(named));
        if (named != null && clearlyMisses(budget, named)) {
            return Ruling.fail(fact);
        }
        // No percentile is below a lower one, however few its samples or high its floor.
        for (Percentile lower : Percentile.values()) {
            if ((named == null || lower.tail() > named.tail()) && clearlyMisses(budget, lower)) {
                return Ruling.fail(fact + ", and already " + describe(lower));
            }
        }
        return named == null ? maximum(budget, fact) : percentile(budget, named, fact);
    }

    private boolean clearlyMisses(Budget budget, Percentile percentile) {
        Interval interval = figures.intervalAt(percentile);
        return interval != null
                && !budget.allows((double) interval.low() / margin())
                && !floorCouldExplain(percentile, interval);
    }

    private boolean floorCouldExplain(Percentile percentile, Interval interval) {
        Long floorNs = figures.floorNs().at(percentile);
        return floorNs == null || figures.isAtFloor(percentile) || Floor.explains(floorNs, interval.low());
    }

    // One fork's interval knows nothing of how JVMs differ.
    private double margin() {
        return figures.forks().size() > 1 ? 1 : CLEAR;
    }

    private Ruling percentile(Budget budget, Percentile percentile, String fact) {
        Interval interval = figures.intervalAt(percentile);
        if (figures.percentilesNs().at(percentile) == null) {
            return tooFew(fact, percentile.samplesNeeded());
        } else if (interval == null) {
            return Ruling.inconclusive(fact + ", with no interval from one block of time", remedies.moreForks());
        } else if (budget.allows((double) interval.high() * margin())) {
            return passUnlessGcWentUnseen(fact);
        }
        boolean misses = !budget.allows((double) interval.low());
        Long floorNs = figures.floorNs().at(percentile);
        if (misses && floorNs == null) {
            return noControl(fact);
        } else if (misses && floorNs != null && floorCouldExplain(percentile, interval)) {
            String floor = fact + ", but the machine's noise could explain that: the floor is " + Budget.spell(floorNs);
            // When only the interval's low end reaches the floor, a narrower interval may part them.
            return Ruling.inconclusive(
                    floor, figures.isAtFloor(percentile) ? remedies.lessNoise() : remedies.moreForks());
        } else if (misses || budget.allows((double) interval.high())) {
            return Ruling.inconclusive(fact + ", too near the limit to judge from one fork", remedies.moreForks());
        }
        return Ruling.inconclusive(fact + ", which straddles the limit", remedies.moreForks());
    }

    /** A maximum is one sample. It has no interval, and a longer run can only raise it. */
    private Ruling maximum(Budget budget, String fact) {
        if (budget.allows((double) figures.maxNs())) {
            return figures.samples() < SAMPLES_FOR_MAX
                    ? tooFew(fact, SAMPLES_FOR_MAX)
                    : passUnlessGcWentUnseen(fact
                            + String.format(
                                    Locale.ROOT, " in %,d samples; a longer run can only raise it", figures.samples()));
        } else if (figures.allocates() && !budget.allows((double) Math.min(figures.gcPauseMaxNs(), figures.maxNs()))) {
            return Ruling.fail(fact + ", and a GC pause alone took " + Budget.spell(figures.gcPauseMaxNs()));
        } else if (control == null) {
            return noControl(fact);
        }
        long leastNs =
                figures.forks().stream().mapToLong(Figures.Fork::maxNs).min().orElse(0);
        String noop = "noop's is " + Budget.spell(control.maxNs());
        if (figures.forks().size() < 2) {
            return Ruling.inconclusive(
                    fact + " and " + noop + ", but one fork cannot show that it recurs", remedies.moreForks());
        }
        return !budget.allows((double) leastNs) && (double) leastNs > CLEAR * (double) control.maxNs()
                ? Ruling.fail(fact + ", and at least " + Budget.spell(leastNs) + " in every fork, while " + noop)
                : Ruling.inconclusive(
                        fact + ", but a stall of the machine could explain that: " + noop, remedies.lessNoise());
    }

    private Ruling passUnlessGcWentUnseen(String fact) {
        boolean seen = figures.gcByMxBean().collections() > 0 || Objects.requireNonNullElse(figures.gcPauses(), 0) > 0;
        return figures.allocates() && !seen
                ? Ruling.inconclusive(
                        fact + ", but it allocates " + Math.round(figures.allocatedBytesPerOp())
                                + " B/op and no collection was seen",
                        remedies.collections())
                : Ruling.pass(fact);
    }

    private Ruling tooFew(String fact, long needed) {
        return Ruling.inconclusive(
                fact + String.format(Locale.ROOT, ", with %,d of the %,d samples needed", figures.samples(), needed),
                remedies.samples(needed));
    }

    private static Ruling noControl(String fact) {
        return Ruling.inconclusive(
                fact + ", but noop has no figures to show the machine's share", "run the same command again");
    }

    private String describe(Percentile percentile) {
        Long ns = figures.percentilesNs().at(percentile);
        Interval interval = figures.intervalAt(percentile);
        return percentile.label() + " is " + (ns == null ? "unresolved" : Budget.spell(ns))
                + (interval == null
                        ? ""
                        : " (95% interval " + Budget.spell(interval.low()) + " to " + Budget.spell(interval.high())
                                + ")");
    }
}
