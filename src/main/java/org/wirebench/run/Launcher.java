package org.wirebench.run;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.ClockProbe;

/** Starts a job's JVM, and waits for it to end. A timed fork leaves its record in the job's folder. */
public interface Launcher {
    Launch launch(ForkJob job) throws IOException;

    /**
     * One round: starts and warms each job's JVM, and then lets one work at a time. The results are in the jobs' order. If one
     * fails, only its result says so, and the others have nothing.
     */
    List<Launch> launchInTurns(List<ForkJob> jobs) throws IOException;

    /** What disturbed the forks so far. {@code clock} is what one of them found of its clock, if any has looked. */
    List<String> warnings(@Nullable ClockProbe clock);

    /** JMH's own results, or why there are none. */
    record Launch(List<RunResult> scores, ForkRecord.@Nullable Failure failure) {
        static final Launch CALLED_OFF = new Launch(List.of(), null);
    }
}
