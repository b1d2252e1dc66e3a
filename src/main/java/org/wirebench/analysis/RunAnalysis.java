package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Arrivals;
import org.wirebench.plan.Budget;
import org.wirebench.plan.MemorySizes;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Figures;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Status;

/** Completes a run with what needs more than one row to know: own figures at each table's rate, and verdicts. */
public final class RunAnalysis {
    private RunAnalysis() {}

    /** {@code rate} is null for the headline rate. Rows that {@code own} lacks stay as they are. */
    public static Run complete(Run run, Map<RowKey, OwnFigures> own, @Nullable BigDecimal rate, Arrivals arrivals) {
        Map<RowKey, BigDecimal> rates = Group.of(run).stream()
                .collect(Collectors.toMap(
                        Group::conditions,
                        group -> rate != null
                                ? rate
                                : OwnFigures.headlineRate(group.codecs(Status.OK).stream()
                                        .flatMap(row -> Stream.ofNullable(
                                                own.get(row.row().key())))
                                        .toList())));
        Run replayed = run.withRows(run.rows().stream()
                .map(row -> {
                    OwnFigures figures = own.get(row.key());
                    return figures == null
                            ? row
                            : row.with(
                                    figures.at(
                                            requireNonNull(rates.get(row.key().control())), arrivals),
                                    row.maxRate());
                })
                .toList());
        // Not at the table's rate: a slow neighbour must not make a budget easier to keep.
        BigDecimal judgedAt = Objects.requireNonNullElse(rate, BigDecimal.valueOf(Figures.ESTIMATE_RATE));
        return new Budgets(
                        Budget.parseAll(run.settings().budgets()),
                        MemorySizes.bytes(run.settings().heap()))
                .judge(
                        replayed,
                        row -> requireNonNull(own.get(row.key()))
                                .at(judgedAt, arrivals)
                                .queued());
    }

    /** A saved run, replayed from its fork records at another rate or pattern of arrivals. */
    public static Run replay(Run run, List<ForkRecord> records, @Nullable BigDecimal rate, Arrivals arrivals) {
        Function<RowKey, List<ForkRecord>> forks = key -> records.stream()
                .filter(fork -> fork.key().equals(key))
                .limit(run.row(key)
                        .map(Row::figures)
                        .map(figures -> figures.forks().size())
                        .orElse(0))
                .toList();
        Map<RowKey, OwnFigures> own = new HashMap<>();
        for (Row row : run.rows()) {
            if (row.figures() != null
                    && forks.apply(row.key()).size() < row.figures().forks().size()) {
                throw new BadInputException(
                        "this run has no fork records for " + row.key().codec()
                                + ", so it cannot be replayed. Measure it again, and keep its forks folder.");
            } else if (row.figures() != null) {
                own.put(
                        row.key(),
                        new OwnFigures(
                                forks.apply(row.key()), forks.apply(row.key().control())));
            }
        }
        return complete(run, own, rate, arrivals);
    }
}
