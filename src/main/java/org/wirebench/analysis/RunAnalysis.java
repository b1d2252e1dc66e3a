package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
import org.wirebench.result.ForkRecords;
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
        return complete(run, ownFigures(run, records), rate, arrivals);
    }

    /** From a saved run's fork records. In a merged run, each row is weighed against the control of its own shard. */
    public static Map<RowKey, OwnFigures> ownFigures(Run run, List<ForkRecord> records) {
        List<List<ForkRecord>> shards = run.shards().size() < 2 ? List.of(records) : ForkRecords.byShard(run, records);
        Map<RowKey, OwnFigures> own = new HashMap<>();
        for (Row row :
                run.rows().stream().filter(each -> each.figures() != null).toList()) {
            List<ForkRecord> forks = recordsOf(row, records);
            List<ForkRecord> beside = row.key().isControl()
                    ? records
                    : shards.stream()
                            .filter(shard ->
                                    shard.stream().anyMatch(fork -> fork.key().equals(row.key())))
                            .findFirst()
                            .orElse(List.of());
            own.put(row.key(), new OwnFigures(forks, controlIn(beside, row.key().control(), run)));
        }
        return own;
    }

    // A merged run keeps only records that count, and its control has no figures if it failed in any shard.
    private static List<ForkRecord> controlIn(List<ForkRecord> shard, RowKey control, Run run) {
        return run.shards().size() > 1
                ? shard.stream().filter(fork -> fork.key().equals(control)).toList()
                : run.row(control)
                        .map(Row::figures)
                        .map(figures -> ForkRecords.behind(control, figures, shard))
                        .orElse(List.of());
    }

    /** All the records behind a row's figures. */
    public static List<ForkRecord> recordsOf(Row row, List<ForkRecord> records) {
        Figures figures = row.figures();
        List<ForkRecord> forks = figures == null ? List.of() : ForkRecords.behind(row.key(), figures, records);
        if (figures != null && forks.size() < figures.forks().size()) {
            throw new BadInputException("this run has no fork records for "
                    + row.key().name() + ", so it cannot be replayed. Measure it again, and keep its forks folder.");
        }
        return forks;
    }
}
