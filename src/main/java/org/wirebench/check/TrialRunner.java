package org.wirebench.check;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.wirebench.codec.registry.LinkFailure;
import org.wirebench.guard.ForeignCode;

/** Runs one codec's trials, and gives up on those that hang or try to end the JVM. */
final class TrialRunner {
    // Java cannot stop a thread, so each hang may cost a core until the command ends.
    private static final int MOST_HANGS = 2;

    private final Duration limit;
    private int hangs;
    private boolean failure;

    TrialRunner(Duration limit) {
        this.limit = limit;
    }

    Cell run(Callable<Cell> trial) {
        if (isExhausted()) {
            return Cell.NOT_TRIED;
        }
        try {
            return ForeignCode.call(limit, trial);
        } catch (TrialSetupException e) {
            return new Cell(Cell.Outcome.NOT_TRIED, String.valueOf(e.getMessage()));
        } catch (ForeignCode.Abandoned e) {
            failure = true;
            hangs += e.hung() ? 1 : 0;
            return e.hung()
                    ? new Cell(Cell.Outcome.HUNG, String.valueOf(e.getMessage()))
                    : new Cell(Cell.Outcome.NOT_TRIED, "failed: " + e);
        } catch (Exception | Error e) {
            failure = true;
            return new Cell(
                    Cell.Outcome.NOT_TRIED, "failed: " + LinkFailure.in(e).orElseGet(() -> Cell.describe(e)));
        }
    }

    /** Whether a trial came to no result, through the codec's fault. */
    boolean sawFailure() {
        return failure;
    }

    boolean isExhausted() {
        return hangs >= MOST_HANGS;
    }
}
