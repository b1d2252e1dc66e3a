package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.analysis.OwnFigures;
import org.wirebench.analysis.RateSearch;
import org.wirebench.analysis.RunAnalysis;
import org.wirebench.measure.Arrivals;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Environment;
import org.wirebench.result.MaxRate;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Verdict;

/** {@code --find-rate}: once the rows are measured, each one's highest rate, and the paced runs that try it and then half of it. */
final class RateTrials {
    private static final int TRIES = 2;

    private final Plan plan;
    private final Arrivals arrivals;
    private final Environment environment;
    private final Map<RowKey, Optional<MaxRate>> found = new HashMap<>();
    private final Map<RowKey, List<RowRun>> trialsByRow = new HashMap<>();
    /** By their own keys, since codecs with the same rate share a control. */
    private final Map<RowKey, RowRun> paced = new LinkedHashMap<>();

    RateTrials(Plan plan, Arrivals arrivals, Environment environment) {
        this.environment = environment;
        this.plan = plan;
        this.arrivals = arrivals;
    }

    /** When no row or trial has a fork left, adds the next trials, and returns them. A codec that fails in one has failed. */
    List<RowRun> planWhenDue(List<RowRun> rows) {
        if (!plan.load().findRate()
                || Stream.concat(rows.stream(), rows().stream()).anyMatch(row -> row.forksLeft() > 0)) {
            return List.of();
        }
        int before = paced.size();
        rows.forEach(row -> row.toRow(rows));
        Map<RowKey, OwnFigures> own = RowRun.ownFigures(rows);
        for (RowRun row : rows.stream()
                .filter(each -> each.isOk() && !each.key().isControl())
                .toList()) {
            List<RowRun> tried = trialsByRow.computeIfAbsent(row.key(), unused -> new ArrayList<>());
            tried.stream().filter(RowRun::hasFailed).forEach(row::failAs);
            long rate = found.computeIfAbsent(
                                    row.key(),
                                    key -> RateSearch.of(requireNonNull(own.get(key)), plan.budgets(), arrivals))
                            .map(MaxRate::rate)
                            .orElse(0L)
                    >> tried.size();
            if (row.isOk()
                    && rate >= arrivals.burst()
                    && tried.size() < TRIES
                    && tried.stream().noneMatch(trial -> judged(trial).verdict() == Verdict.PASS)) {
                Plan trial = plan.pacedAt(rate);
                rows.stream()
                        .filter(each -> each.key().equals(row.key().control()))
                        .map(control -> control.pacedBy(trial))
                        .forEach(control -> paced.putIfAbsent(control.key(), control));
                RowRun codec = row.pacedBy(trial);
                paced.put(codec.key(), codec);
                tried.add(codec);
            }
        }
        return rows().subList(before, paced.size());
    }

    List<RowRun> rows() {
        return List.copyOf(paced.values());
    }

    /** The run with each row's highest rate, and what its trials have shown. */
    Run addTo(Run run) {
        return run.withRows(run.rows().stream()
                .map(row -> row.with(
                        row.own(),
                        row.figures() == null
                                ? null
                                : found.getOrDefault(row.key(), Optional.empty())
                                        .map(rate -> tried(rate, row.key()))
                                        .orElse(null)))
                .toList());
    }

    private MaxRate tried(MaxRate rate, RowKey key) {
        List<Row> trials = trialsByRow.getOrDefault(key, List.of()).stream()
                .filter(trial -> trial.forksLeft() == 0)
                .map(this::judged)
                .toList();
        Long held = trials.stream()
                .filter(trial -> trial.verdict() == Verdict.PASS)
                .findFirst()
                .map(trial -> trial.key().rate())
                .orElse(null);
        return trials.isEmpty()
                ? rate
                : new MaxRate(
                        rate.rate(),
                        rate.low(),
                        rate.high(),
                        rate.arrivals(),
                        held != null && held == rate.rate(),
                        held,
                        trials.stream()
                                .map(trial -> String.format(
                                        Locale.ROOT,
                                        "At %,d a second, the verdict is %s. %s",
                                        trial.key().rate(),
                                        requireNonNull(trial.verdict()).id(),
                                        trial.verdictReason()))
                                .collect(Collectors.joining(" ")));
    }

    private Row judged(RowRun trial) {
        List<RowRun> pair = rows().stream()
                .filter(row -> row.hasRow()
                        && (row.equals(trial) || row.key().equals(trial.key().control())))
                .toList();
        Run run = new Run(
                Run.FORMAT_VERSION,
                "",
                0,
                true,
                environment,
                plan.settings(),
                pair.stream().map(row -> row.toRow(pair)).toList(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        return RunAnalysis.complete(run, RowRun.ownFigures(pair), null, arrivals)
                .row(trial.key())
                .orElseThrow();
    }
}
