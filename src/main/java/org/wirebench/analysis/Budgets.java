package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Budget;
import org.wirebench.plan.MessageOrigin;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Status;
import org.wirebench.result.Verdict;

/** The limits that every codec of a run has to keep to. */
public final class Budgets {
    private final List<Budget> all;
    private final long heapBytes;

    /** {@code heapBytes} is the forks' heap, which tells how long a run has to be to see a collection. */
    public Budgets(List<Budget> all, long heapBytes) {
        this.all = all;
        this.heapBytes = heapBytes;
    }

    /** The run with a verdict on each codec's row; the run itself when there is no budget. */
    public Run judge(Run run) {
        if (all.isEmpty()) {
            return run;
        }
        return run.withRows(run.rows().stream()
                .map(row -> row.key().isControl() ? row : judge(run, row))
                .toList());
    }

    private Row judge(Run run, Row row) {
        Row control = run.row(row.key().control()).orElse(null);
        Figures figures = row.figures();
        if (row.status() == Status.UNSUPPORTED && control != null && control.status() == Status.UNSUPPORTED) {
            return row.withVerdict(
                    Verdict.INCONCLUSIVE,
                    "Not measured: this JVM cannot run the collector "
                            + row.key().gc()
                            + ". To settle it, name one that can with -jvm PATH, or choose another --gc.");
        } else if (row.status() != Status.OK || figures == null) {
            return row.withVerdict(
                    Verdict.FAIL,
                    "The row is " + row.status().id() + ", so it fits no budget: "
                            + Objects.requireNonNullElse(row.reason(), "it has no figures")
                                    .lines()
                                    .findFirst()
                                    .orElse(""));
        }
        Figures noop = control == null ? null : control.figures();
        Remedies remedies = new Remedies(run, figures, heapBytes);
        LatencyRules latency = new LatencyRules(figures, noop, remedies);
        List<Ruling> rulings = new ArrayList<>();
        for (Budget budget : all) {
            switch (budget.figure()) {
                case Budget.BYTES -> rulings.add(size(budget, run, row));
                case Budget.ALLOC -> rulings.add(allocation(budget, figures.allocatedBytesPerOp()));
                default -> {
                    if (!figures.isSaturated()) {
                        Ruling ruling = latency.apply(budget);
                        rulings.add(
                                ruling.verdict() == Verdict.PASS && row.key().rate() == null
                                        ? queueing(budget, figures).orElse(ruling)
                                        : ruling);
                    }
                }
            }
        }
        if (figures.isSaturated()) {
            rulings.add(saturation(requireNonNull(row.key().rate()), figures, noop));
        }
        if (run.pending().contains(row.key())) {
            rulings.add(Ruling.inconclusive("The row has forks still to run", "finish it with --resume"));
        }
        Ruling ruling = Ruling.worstOf(rulings);
        boolean ignoresQueueing = ruling.verdict() == Verdict.PASS
                && row.key().rate() == null
                && all.stream().anyMatch(Budgets::limitsTheTail);
        return row.withVerdict(
                ruling.verdict(),
                ruling.reason()
                        + (ignoresQueueing
                                ? " Timed back to back, which ignores queueing; confirm it at your rate, as in --rate 10k."
                                : ""));
    }

    private static boolean limitsTheTail(Budget budget) {
        return budget.figure().equals(Budget.MAX)
                || budget.percentile().filter(p -> p != Percentile.P50).isPresent();
    }

    /** Back to back, a pause delays one message. A row passes only if the queue behind it would keep the budget too. */
    private static Optional<Ruling> queueing(Budget budget, Figures figures) {
        String rate = String.format(Locale.ROOT, "%,d messages a second", Figures.ESTIMATE_RATE);
        String kept = budget.text() + ": kept back to back, but ";
        if (figures.meanNs() >= Figures.ESTIMATE_INTERVAL_NS) {
            return Optional.of(Ruling.inconclusive(
                    kept + "it is too slow for " + rate,
                    "give your own rate, as in --rate " + Math.max(1, 100_000_000 / figures.meanNs())));
        }
        return budget.percentile()
                .map(figures.estimatedAt10kNs()::at)
                .filter(ns -> !budget.allows((double) ns))
                .map(ns -> Ruling.inconclusive(
                        kept + "an estimated " + Budget.spell(ns) + " with the queue at " + rate,
                        "measure at your rate, as in --rate 10k"));
    }

    private static Ruling size(Budget budget, Run run, Row row) {
        int sample = requireNonNull(row.bytes());
        int largest =
                Math.max(sample, Objects.requireNonNullElse(row.footprint().maxBytes(), sample));
        if (run.settings().constant() && budget.allows(largest)) {
            return Ruling.inconclusive(
                    budget.text() + ": the sample takes " + sample + " bytes, but no other message was encoded",
                    "leave out --constant");
        }
        String fact = "the largest message takes " + largest + " bytes";
        int leftOut = run.settings().messages().stream()
                .filter(message -> message.payload().equals(row.key().payload()))
                .mapToInt(MessageOrigin::leftOut)
                .sum();
        return leftOut > 0 && budget.allows(largest)
                ? Ruling.inconclusive(
                        budget.text() + ": " + fact + ", but the pool left out " + leftOut + " of the file's messages",
                        "split the file, and judge each part")
                : Ruling.exact(budget, largest, fact);
    }

    // The harness's own few bytes, spread over every operation, leave a fraction that is not the codec's.
    private static Ruling allocation(Budget budget, double bytesPerOp) {
        long whole = bytesPerOp < Figures.NO_ALLOCATION ? 0 : Math.round(bytesPerOp);
        return Ruling.exact(budget, whole, "it allocates " + (whole == 0 ? "under 1" : Long.toString(whole)) + " B/op");
    }

    private static Ruling saturation(long rate, Figures figures, @Nullable Figures noop) {
        String fact = String.format(
                Locale.ROOT,
                "Saturated: it reached %,d of %,d messages a second",
                requireNonNull(figures.pacing()).reachedRate(),
                rate);
        Long loopNs = noop == null || noop.servicePercentilesNs() == null
                ? null
                : noop.servicePercentilesNs().at(Percentile.P50);
        if (!figures.workFits(rate, loopNs == null ? 0 : loopNs)) {
            return Ruling.fail(fact);
        }
        return Ruling.inconclusive(
                fact
                        + (noop != null && noop.isSaturated()
                                ? ", but noop could not keep up either"
                                : ", but its usual work fits that rate, so the machine may have fallen behind"),
                "use a faster or quieter machine, or --rate "
                        + Math.max(1, requireNonNull(figures.pacing()).reachedRate() / 2));
    }
}
