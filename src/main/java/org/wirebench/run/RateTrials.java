package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.analysis.OwnFigures;
import org.wirebench.analysis.RateSearch;
import org.wirebench.analysis.RunAnalysis;
import org.wirebench.measure.Arrivals;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;
import org.wirebench.result.MaxRate;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Verdict;

/** {@code --find-rate}: once the rows are measured, each one's highest rate, and a paced run that tries it. */
final class RateTrials {
    private final Plan plan;
    private final Arrivals arrivals;
    private final Map<RowKey, MaxRate> found = new HashMap<>();
    private final Map<RowKey, RowRun> trialByRow = new HashMap<>();
    /** By their own keys, since codecs with the same rate share a control. */
    private final Map<RowKey, RowRun> paced = new LinkedHashMap<>();

    private boolean searched;

    RateTrials(Plan plan, Arrivals arrivals) {
        this.plan = plan;
        this.arrivals = arrivals;
    }

    /** Searches, once, when no row has a fork left. */
    void planWhenDue(List<RowRun> rows) {
        if (!plan.load().findRate() || searched || rows.stream().anyMatch(row -> row.forksLeft() > 0)) {
            return;
        }
        searched = true;
        rows.forEach(row -> row.toRow(rows));
        Map<RowKey, OwnFigures> own = RowRun.ownFigures(rows);
        for (RowRun row : rows) {
            MaxRate rate = row.isOk() && !row.key().isControl()
                    ? RateSearch.of(requireNonNull(own.get(row.key())), plan.budgets(), arrivals)
                            .orElse(null)
                    : null;
            if (rate != null) {
                found.put(row.key(), rate);
            }
            if (rate != null && rate.rate() >= arrivals.burst()) {
                Plan trial = plan.pacedAt(rate.rate());
                rows.stream()
                        .filter(each -> each.key().equals(row.key().control()))
                        .map(control -> control.pacedBy(trial))
                        .forEach(control -> paced.putIfAbsent(control.key(), control));
                RowRun codec = row.pacedBy(trial);
                paced.put(codec.key(), codec);
                trialByRow.put(row.key(), codec);
            }
        }
    }

    List<RowRun> rows() {
        return List.copyOf(paced.values());
    }

    /** The run with each row's highest rate, and what its trial has shown. */
    Run addTo(Run run) {
        List<RowRun> trials = rows();
        Run tried = run.withRows(trials.stream()
                .filter(RowRun::hasRow)
                .map(row -> row.toRow(trials))
                .toList());
        Run judged = RunAnalysis.complete(tried, RowRun.ownFigures(trials), null, arrivals);
        return run.withRows(run.rows().stream()
                .map(row -> row.with(row.own(), outcome(row.key(), judged)))
                .toList());
    }

    private @Nullable MaxRate outcome(RowKey key, Run judged) {
        MaxRate rate = found.get(key);
        RowRun trial = trialByRow.get(key);
        if (rate == null || trial == null || trial.forksLeft() > 0) {
            return rate;
        }
        Row row = judged.row(trial.key()).orElseThrow();
        return new MaxRate(
                rate.rate(),
                rate.low(),
                rate.high(),
                rate.arrivals(),
                row.verdict() == Verdict.PASS,
                "The paced run's verdict is " + requireNonNull(row.verdict()).id() + ". " + row.verdictReason());
    }
}
