package org.wirebench.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.wirebench.plan.RunSettings;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Status;
import org.wirebench.result.Verdict;

/**
 * What changed from one run to another. Rows are matched by their whole key.
 *
 * @param doubts what about the runs as a whole could hide a slowdown, each with its remedy
 */
public record Comparison(
        List<RowChange> shared,
        List<Row> onlyInBase,
        List<Row> onlyInNext,
        List<String> warnings,
        List<String> doubts) {
    public static Comparison of(Run base, Run next) {
        boolean sameCpu = base.environment().cpu().equals(next.environment().cpu());
        boolean sameWork = work(base).equals(work(next));
        List<RowChange> shared = base.rows().stream()
                .flatMap(row -> next.row(row.key()).map(other -> new RowChange(row, other, sameCpu, sameWork)).stream())
                .toList();
        List<String> doubts = new ArrayList<>();
        if (shared.stream()
                .noneMatch(row -> !row.base().key().isControl()
                        && row.base().figures() != null
                        && row.next().figures() != null)) {
            doubts.add(
                    "no codec was timed under the same conditions in both runs. Measure both with the same options.");
        }
        if (!base.complete() || !next.complete()) {
            doubts.add((next.complete() ? "BASE" : "NEW") + " is an incomplete run. Finish it with --resume.");
        }
        if (!sameWork) {
            doubts.add(
                    "the runs differ in --constant, --field, --fsync or -t, so they timed different work. Measure both with the same options.");
        }
        if (!sameCpu) {
            doubts.add("the runs are from different CPUs. Measure both on one machine.");
        }
        return new Comparison(shared, onlyIn(base, next), onlyIn(next, base), Differences.between(base, next), doubts);
    }

    /** It passes only if every row of the base was checked again, and is fine. */
    public Verdict verdict() {
        if (shared.stream().anyMatch(row -> !row.regressions().isEmpty())
                || onlyInNext.stream().anyMatch(row -> row.status() == Status.FAILED)) {
            return Verdict.FAIL;
        }
        return doubts.isEmpty()
                        && onlyInBase.isEmpty()
                        && shared.stream().allMatch(row -> row.doubt().isEmpty())
                ? Verdict.PASS
                : Verdict.INCONCLUSIVE;
    }

    private static List<Object> work(Run run) {
        RunSettings settings = run.settings();
        return List.of(
                settings.constant(), Optional.ofNullable(settings.field()), settings.fsync(), settings.threads());
    }

    private static List<Row> onlyIn(Run run, Run other) {
        return run.rows().stream()
                .filter(row -> !row.key().isControl() && other.row(row.key()).isEmpty())
                .toList();
    }
}
