package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Budget;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;
import org.wirebench.result.Own;
import org.wirebench.result.Row;

/**
 * Holds one row's times against a budget. Own figures are a lower bound, so they can prove a failure. Observed ones are an
 * upper bound, so they can prove a pass.
 */
final class LatencyRules {
    /** How far a figure has to stand clear when its spread is unknown. */
    private static final double CLEAR = 2;

    private static final long SAMPLES_FOR_MAX = Percentile.P99_99.samplesNeeded();

    private final Figures figures;
    private final Own own;
    private final boolean paced;
    private final Own.@Nullable Queued queue;
    private final Remedies remedies;

    /** {@code queue} is what a back-to-back row's own times give at the rate that it has to keep, if it can. */
    LatencyRules(Row row, Own.@Nullable Queued queue, Remedies remedies) {
        figures = requireNonNull(row.figures());
        own = requireNonNull(row.own());
        paced = row.key().rate() != null;
        this.queue = queue;
        this.remedies = remedies;
    }

    Ruling apply(Budget budget) {
        Percentile named = budget.percentile().orElse(null);
        String fact = budget.text() + ": "
                + (named == null
                        ? "max is " + Budget.spell(figures.maxNs()) + " observed, and " + Budget.spell(own.maxNs())
                                + " own"
                        : describe(named));
        if (named != null && ownClearlyMisses(budget, named)) {
            return Ruling.fail(fact);
        }
        // No percentile is below a lower one, however few its samples.
        for (Percentile lower : Percentile.values()) {
            if ((named == null || lower.tail() > named.tail()) && ownClearlyMisses(budget, lower)) {
                return Ruling.fail(fact + ", and already " + describe(lower));
            }
        }
        return named == null ? maximum(budget, fact) : percentile(budget, named, fact);
    }

    // Under the threshold, and without a control, short stalls of the machine's are still in the own figure.
    private boolean ownClearlyMisses(Budget budget, Percentile percentile) {
        Interval interval = own.intervalsNs().at(percentile);
        return interval != null
                && !budget.allows((double) interval.low() / margin())
                && !own.isAtThreshold(percentile)
                && (percentile == Percentile.P50 || own.witnesses().contains("control"));
    }

    // One fork's interval knows nothing of how JVMs differ.
    private double margin() {
        return figures.forks().size() > 1 ? 1 : CLEAR;
    }

    private Ruling percentile(Budget budget, Percentile percentile, String fact) {
        Interval observed = figures.intervalAt(percentile);
        Interval lower = own.intervalsNs().at(percentile);
        if (figures.percentilesNs().at(percentile) == null) {
            return tooFew(fact, percentile.samplesNeeded());
        } else if (observed == null || lower == null) {
            return Ruling.inconclusive(fact + ", with no interval from one block of time", remedies.moreForks());
        }
        boolean observedFits = budget.allows((double) observed.high() * margin());
        if (!observedFits && !budget.allows((double) lower.high() * margin())) {
            return Ruling.inconclusive(
                    fact + ". Its own tail is too near the limit to judge" + (margin() > 1 ? " from one fork" : ""),
                    remedies.moreForks());
        }
        return whatWasNotMet(budget, fact).orElse(observedFits ? Ruling.pass(fact) : onlyOwnFits(fact));
    }

    /** A maximum is one sample. It has no interval, and a longer run can only raise it. */
    private Ruling maximum(Budget budget, String fact) {
        if (budget.allows((double) own.maxNs())) {
            return figures.samples() < SAMPLES_FOR_MAX
                    ? tooFew(fact, SAMPLES_FOR_MAX)
                    : whatWasNotMet(budget, fact)
                            .orElse(
                                    budget.allows((double) figures.maxNs())
                                            ? Ruling.pass(fact
                                                    + String.format(
                                                            Locale.ROOT,
                                                            ", in %,d samples; a longer run can only raise it",
                                                            figures.samples()))
                                            : onlyOwnFits(fact));
        } else if (figures.allocates() && !budget.allows((double) Math.min(figures.gcPauseMaxNs(), own.maxNs()))) {
            return Ruling.fail(fact + ", and a GC pause alone took " + Budget.spell(figures.gcPauseMaxNs()));
        }
        long leastNs =
                own.forks().stream().mapToLong(Own.ForkShare::maxNs).min().orElse(0);
        return own.forks().size() > 1 && own.witnesses().contains("control") && !budget.allows((double) leastNs)
                ? Ruling.fail(fact + ", and its own was at least " + Budget.spell(leastNs) + " in every fork")
                : Ruling.inconclusive(
                        fact + ". Its own tail may not fit, but no miss was shown to recur from fork to fork",
                        remedies.moreForks());
    }

    private Ruling onlyOwnFits(String fact) {
        return Ruling.inconclusive(fact + ". Its own tail fits, so the rest may be the machine's", remedies.lessNoise())
                .withOwnFitting();
    }

    /** What a run that kept the limit may not have met: a collection, and back to back, the queue behind a pause. */
    private Optional<Ruling> whatWasNotMet(Budget budget, String fact) {
        if (figures.allocates()
                && figures.gcByMxBean().collections() == 0
                && Objects.requireNonNullElse(figures.gcPauses(), 0) == 0) {
            return Optional.of(Ruling.inconclusive(
                    fact + ", but it allocates " + Math.round(figures.allocatedBytesPerOp())
                            + " B/op and no collection was seen",
                    remedies.collections()));
        } else if (paced) {
            return Optional.empty();
        } else if (queue == null) {
            return Optional.of(Ruling.inconclusive(
                    fact + ", but it is too slow for the rate at which its queue is judged",
                    "give your own rate, as in --rate " + Math.max(1, 100_000_000 / own.meanNs())));
        }
        Long ns = budget.percentile().isEmpty()
                ? Long.valueOf(queue.maxNs())
                : queue.percentilesNs().at(budget.percentile().get());
        return ns == null || budget.allows((double) ns)
                ? Optional.empty()
                : Optional.of(Ruling.inconclusive(
                        fact
                                + String.format(
                                        Locale.ROOT,
                                        ", but its own tail does not fit with the queue at %,d messages a second: ",
                                        queue.rate().longValue())
                                + Budget.spell(ns),
                        "measure at your rate, as in --rate 10k"));
    }

    private Ruling tooFew(String fact, long needed) {
        return Ruling.inconclusive(
                fact + String.format(Locale.ROOT, ", with %,d of the %,d samples needed", figures.samples(), needed),
                remedies.samples(needed));
    }

    private String describe(Percentile percentile) {
        Long ns = figures.percentilesNs().at(percentile);
        Long ownNs = own.percentilesNs().at(percentile);
        return percentile.label() + " is "
                + (ns == null || ownNs == null
                        ? "unresolved"
                        : Budget.spell(ns) + " observed" + within(figures.intervalAt(percentile), "95% interval ")
                                + ", and " + Budget.spell(ownNs) + " own"
                                + within(own.intervalsNs().at(percentile), ""));
    }

    private static String within(@Nullable Interval interval, String name) {
        return interval == null
                ? ""
                : " (" + name + Budget.spell(interval.low()) + " to " + Budget.spell(interval.high()) + ")";
    }
}
