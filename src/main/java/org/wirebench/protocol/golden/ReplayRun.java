package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.AssertionFailedError;

/**
 * The cases of one replay. A scrubbed path need only match in one of them, so a case that lacks it runs the next ones
 * early, before it passes or writes. No case runs twice.
 */
public final class ReplayRun {
    private final Scrubber scrubber;
    private final List<FutureTask<Runnable>> cases = new ArrayList<>();
    private boolean searched;
    private Optional<String> complaint = Optional.empty();

    public ReplayRun(Scrubber scrubber) {
        this.scrubber = scrubber;
    }

    /** The test of one case, which gives what then passes, fails or writes. Add every case before running any. */
    public Executable add(Callable<Runnable> replay) {
        FutureTask<Runnable> task = new FutureTask<>(replay);
        cases.add(task);
        return () -> {
            task.run();
            Runnable outcome;
            try {
                outcome = task.get();
            } catch (ExecutionException e) {
                throw Optional.ofNullable(e.getCause()).orElse(e);
            }
            requireEveryPath();
            outcome.run();
        };
    }

    private synchronized void requireEveryPath() throws InterruptedException {
        if (!searched) {
            boolean whole = true;
            for (Iterator<FutureTask<Runnable>> next = cases.iterator(); next.hasNext() && !scrubber.allMatched(); ) {
                FutureTask<Runnable> task = next.next();
                task.run();
                try {
                    task.get();
                } catch (ExecutionException e) {
                    whole = false; // Its own test reports it.
                }
            }
            complaint = scrubber.complaint(
                    whole ? "any case's replies" : "any case's replies, though some cases stopped early");
            searched = true;
        }
        if (complaint.isPresent()) {
            throw new AssertionFailedError(complaint.get());
        }
    }
}
