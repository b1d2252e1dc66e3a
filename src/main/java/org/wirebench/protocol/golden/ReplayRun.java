package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;
import org.opentest4j.AssertionFailedError;

/**
 * The cases of one replay. A scrubbed path need only match in one of them, so a case that lacks it runs the next ones
 * early, before it passes or writes. No case runs twice.
 */
public final class ReplayRun {
    private final Replayer replayer;
    private final List<FutureTask<Replayer.Outcome>> cases = new ArrayList<>();
    private boolean searched;
    private Optional<String> complaint = Optional.empty();

    public ReplayRun(Replayer replayer) {
        this.replayer = replayer;
    }

    /** The test of one file. Add every file before running any. */
    public Executable add(GoldenFile file, Supplier<Replayer.Target> target) {
        FutureTask<Replayer.Outcome> task = new FutureTask<>(() -> replayer.replay(file, target.get()));
        cases.add(task);
        return () -> {
            task.run();
            Replayer.Outcome outcome;
            try {
                outcome = task.get();
            } catch (ExecutionException e) {
                throw Optional.ofNullable(e.getCause()).orElse(e);
            }
            requireEveryPath();
            outcome.settle();
        };
    }

    private synchronized void requireEveryPath() throws InterruptedException {
        if (!searched) {
            boolean whole = true;
            for (Iterator<FutureTask<Replayer.Outcome>> next = cases.iterator();
                    next.hasNext() && !replayer.scrubber().allMatched(); ) {
                FutureTask<Replayer.Outcome> task = next.next();
                task.run();
                try {
                    task.get();
                } catch (ExecutionException e) {
                    whole = false; // Its own test reports it.
                }
            }
            complaint = replayer.scrubber()
                    .complaint(whole ? "any case's replies" : "any case's replies, though some cases stopped early");
            searched = true;
        }
        if (complaint.isPresent()) {
            throw new AssertionFailedError(complaint.get());
        }
    }
}
