package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Budget;
import org.wirebench.plan.MessageOrigin;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.MaxRate;
import org.wirebench.result.Own;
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

    /** The run with a verdict on each codec's row; the run itself when there is no budget. {@code queue} replays a back-to-back row. */
    public Run judge(Run run, Function<Row, Own.@Nullable Queued> queue) {
        if (all.isEmpty()) {
            return run;
        }
        return run.withRows(run.rows().stream()
                .map(row -> row.key().isControl() ? row : judge(run, row, queue))
                .toList());
    }

    private Row judge(Run run, Row row, Function<Row, Own.@Nullable Queued> queue) {
        Row control = run.row(row.key().control()).orElse(null);
        Figures figures = row.figures();
        if (row.status() == Status.UNSUPPORTED && control != null && control.status() == Status.UNSUPPORTED) {
            return row.withVerdict(
                    Verdict.INCONCLUSIVE,
                    "Not measured: this JVM cannot run the collector "
                            + row.key().gc()
                            + ". To settle it, name one that can with -jvm PATH, or choose another --gc.",
                    null);
        } else if (row.status() != Status.OK || figures == null) {
            return row.withVerdict(
                    Verdict.FAIL,
                    "The row is " + row.status().id() + ", so it fits no budget: "
                            + Objects.requireNonNullElse(row.reason(), "it has no figures")
                                    .lines()
                                    .findFirst()
                                    .orElse(""),
                    null);
        }

        Remedies remedies = new Remedies(run, figures, heapBytes);

        List<Ruling> rulings = new ArrayList<>();
        for (Budget budget : all) {
            switch (budget.figure()) {
                case Budget.BYTES -> rulings.add(size(budget, run, row));
                case Budget.ALLOC -> rulings.add(allocation(budget, figures.allocatedBytesPerOp()));
                default -> {
                    if (!figures.isSaturated()) {
                        rulings.add(atHighestRate(
                                budget, row, new LatencyRules(row, queue.apply(row), remedies).apply(budget)));
                    }
                }
            }
        }
        if (figures.isSaturated()) {
            rulings.add(saturation(row, control));
        }
        if (run.pending().contains(row.key())) {
            rulings.add(Ruling.inconclusive("The row has forks still to run", "finish it with --resume"));
        }
        Ruling ruling = Ruling.worstOf(rulings);
        boolean ignoresQueueing = ruling.verdict() == Verdict.PASS
                && row.key().rate() == null
                && row.maxRate() == null
                && all.stream().anyMatch(Budgets::limitsTheTail);
        return row.withVerdict(
                ruling.verdict(),
                ruling.reason()
                        + (ignoresQueueing
                                ? " Timed back to back, which ignores queueing; confirm it at your rate, as in --rate 10k."
                                : ""),
                ruling.verdict() == Verdict.INCONCLUSIVE ? ruling.ownFits() : null);
    }

    private static boolean limitsTheTail(Budget budget) {
        return budget.figure().equals(Budget.MAX)
                || budget.percentile().filter(p -> p != Percentile.P50).isPresent();
    }

    /** Where a highest rate was found, the paced run at that rate decides. */
    private static Ruling atHighestRate(Budget budget, Row row, Ruling backToBack) {
        MaxRate highest = row.maxRate();
        if (highest == null || backToBack.verdict() == Verdict.FAIL) {
            return backToBack;
        } else if (highest.rate() == 0) {
            return Ruling.inconclusive(
                    budget.text() + ": by replay, its own tail keeps the budget at no rate",
                    "raise the limit, or use more forks");
        }
        String fact = String.format(
                Locale.ROOT, "%s: by replay it is kept up to %,d messages a second", budget.text(), highest.rate());
        return highest.confirmedRate() != null
                ? Ruling.pass(fact + String.format(Locale.ROOT, ", and a run confirmed %,d", highest.confirmedRate()))
                : Ruling.inconclusive(
                        fact + ", which a run at that rate did not confirm",
                        "measure at a lower rate, as in --rate " + Math.max(1, highest.rate() / 4));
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

    private static Ruling saturation(Row row, @Nullable Row control) {
        long reached = requireNonNull(requireNonNull(row.figures()).pacing()).reachedRate();
        String fact = String.format(
                Locale.ROOT,
                "Saturated: it reached %,d of %,d messages a second",
                reached,
                row.key().rate());
        if (!row.workFitsRate(
                control == null || control.own() == null ? 0 : control.own().meanNs())) {
            return Ruling.fail(fact);
        }
        boolean loopToo = control != null
                && control.figures() != null
                && control.figures().isSaturated();
        return Ruling.inconclusive(
                fact
                        + (loopToo
                                ? ", but noop could not keep up either"
                                : ", but its own work fits that rate, so the machine may have fallen behind"),
                "use a faster or quieter machine, or --rate " + Math.max(1, reached / 2));
    }
}
