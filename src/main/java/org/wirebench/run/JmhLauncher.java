package org.wirebench.run;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.TurnGate;
import org.wirebench.measure.ClockProbe;
import org.wirebench.run.host.Disturbances;
import org.wirebench.run.host.OptionVariables;

/** Runs each job as a JMH run of its own, which is what lets forks of different codecs take turns. It holds JMH's lock. */
public final class JmhLauncher implements Launcher, Closeable {

    private static final String CLASS_PATH = "java.class.path";

    private final Options common;
    private final @Nullable Log log;
    private final Disturbances disturbances = new Disturbances(Path.of("/"));
    private final JmhLock lock = JmhLock.acquire();

    /**
     * Takes the lock.
     *
     * @param common what holds for every job: the mode, the number of forks and the user's other flags
     * @param log hears JMH's output after each job; with null, JMH reports as it usually does
     */
    JmhLauncher(Options common, @Nullable Log log) {
        this.common = common;
        this.log = log;

        OptionVariables.hideFromForks();
    }

    @Override
    public Launch launch(ForkJob job) throws IOException {
        return watching(List.of(job), () -> {
            // JMH's own time-out only interrupts, which a spinning codec ignores.
            try (Watchdog watchdog =
                    new Watchdog(Duration.ofNanos(job.schedule().allowedNs()), Interruption::killForks)) {
                Launch launch = prepare(job, common).run();
                return launch.failure() != null && watchdog.fired() ? JmhFork.hung(job) : launch;
            }
        });
    }

    @Override
    public List<Launch> launchInTurns(List<ForkJob> jobs) throws IOException {
        return watching(
                jobs,
                () -> Referee.play(
                        jobs,
                        (job, port) -> prepare(
                                job,
                                new OptionsBuilder()
                                        .parent(common)
                                        .addProfiler(TurnGate.class, port.toString())
                                        .build())));
    }

    @Override
    public List<String> warnings(@Nullable ClockProbe clock) {
        return disturbances.warnings(clock);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    /** JMH takes a fork's class path from a property, and under -f 0 there is no fork to give a flag to. So one fork starts at a time. */
    private JmhFork prepare(ForkJob job, Options options) {
        System.setProperty(
                CLASS_PATH,
                job.jvm().classPath().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        System.setProperty(ForkJob.PROPERTY, job.file().toString());
        return new JmhFork(job, options, log != null);
    }

    private <T> T watching(List<ForkJob> jobs, Forking<T> forks) throws IOException {
        String ownClassPath = System.getProperty(CLASS_PATH);
        disturbances.forkStarts();
        try {
            return forks.run();
        } finally {
            disturbances.forkEnded();
            System.setProperty(CLASS_PATH, ownClassPath);
            for (ForkJob job : jobs) {
                if (log != null && Files.exists(JmhFork.outputOf(job))) {
                    log.append(JmhFork.outputOf(job));
                }
            }
        }
    }

    private interface Forking<T> {
        T run() throws IOException;
    }

    /** Where JMH's output for a job goes. */
    interface Log {
        void append(Path output) throws IOException;
    }
}
