package org.wirebench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.TimedRow;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Pacing;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.Status;

/** The rows that did not simply finish, each with its reason. */
final class Outcomes {
    private Outcomes() {}

    static List<String> of(Run run, Group group) {
        List<String> lines = new ArrayList<>();
        lines.addAll(reasons(group, Status.FAILED).sentences("Failed, "));
        lines.addAll(reasons(group, Status.LOSSY).sentences("Lossy, "));
        lines.addAll(reasons(group, Status.UNSUPPORTED).sentences("Unsupported, "));
        for (TimedRow row : group.timed()) {
            Pacing pacing = row.figures().pacing();
            if (pacing != null && pacing.saturated()) {
                lines.add("Saturated, " + row.codec() + ": it reached " + Numbers.grouped(pacing.reachedRate())
                        + " messages a second.");
            }
        }
        Remarks pending = new Remarks();
        group.pending().forEach(key -> pending.add(key.name(), progress(run, key)));
        lines.addAll(pending.sentences("Pending, "));
        return lines;
    }

    private static Remarks reasons(Group group, Status status) {
        Remarks reasons = new Remarks();
        for (Row row : group.rows()) {
            if (row.status() == status) {
                reasons.add(row.key().name(), Objects.requireNonNullElse(row.reason(), "no reason was recorded."));
            }
        }
        return reasons;
    }

    private static String progress(Run run, RowKey key) {
        return run.row(key)
                .map(Row::figures)
                .map(figures -> "the figures come from " + figures.forks().size()
                        + (figures.forks().size() < run.settings().forks() && key.variant() == null
                                ? " of " + Numbers.counted(run.settings().forks(), "fork")
                                : figures.forks().size() == 1 ? " fork" : " forks")
                        + ".")
                .orElse("no fork finished.");
    }
}
