package org.wirebench.cli;

import org.wirebench.result.Run;
import org.wirebench.result.Status;
import org.wirebench.result.Verdict;

/** What scripts can rely on. */
final class ExitCode {
    static final int OK = 0;
    static final int CHECK_FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int INCONCLUSIVE = 3;

    private ExitCode() {}

    /** A failure outweighs a doubt. A run that did not finish, or timed no sound codec, has not shown that all is well. */
    static int of(Run run) {
        if (run.rows().stream()
                .anyMatch(row -> row.status() == Status.FAILED || row.verdicts().contains(Verdict.FAIL))) {
            return CHECK_FAILED;
        } else if (!run.complete()
                || run.rows().stream().anyMatch(row -> row.verdicts().contains(Verdict.INCONCLUSIVE))) {
            return INCONCLUSIVE;
        }
        return run.hasOnlyUnfitCodecs() ? CHECK_FAILED : OK;
    }

    static int of(Verdict verdict) {
        return switch (verdict) {
            case PASS -> OK;
            case INCONCLUSIVE -> INCONCLUSIVE;
            case FAIL -> CHECK_FAILED;
        };
    }
}
