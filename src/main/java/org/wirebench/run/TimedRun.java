package org.wirebench.run;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.wirebench.BadInputException;
import org.wirebench.analysis.RunAnalysis;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Arrivals;
import org.wirebench.measure.ClockProbe;
import org.wirebench.plan.Forecast;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Environment;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.HistogramFiles;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.run.host.Host;

/** Measures a plan: one fork of each row in turn, so that drift hits all alike, with a save after every fork. */
public final class TimedRun {

    private final Plan plan;
    private final Listener listener;
    private final Interruption interruption;
    private final List<RowRun> rows;
    private final JmhOutputs jmhOutputs;
    private final RunClasses classes;
    private final Launcher launcher;
    private final Arrivals arrivals;
    private final RateTrials trials;
    private final Instant startedAt = Instant.now();
    private Environment environment;
    private @Nullable Run earlier;
    private int forksDone;
    private long failuresBeforeResuming;
    // What the forks so far took, beyond any stretching, and what had been expected of them.
    private double tookNs = 1;
    private double expectedNs = 1;

    /** Refuses a plan that cannot run, before anything is written. */
    public TimedRun(
            Plan plan,
            RunClasses classes,
            Host host,
            Launcher launcher,
            JmhOutputs jmhOutputs,
            Listener listener,
            Interruption interruption)
            throws IOException {
        if (plan.forks() < 1) {
            throw new BadInputException(
                    "-f 0 would put every codec in one JVM. Use -f 1, or add -bm avgt to debug without a fork.");
        }
        this.plan = plan;
        this.listener = listener;
        this.interruption = interruption;
        this.classes = classes;
        arrivals = Arrivals.parse(plan.load().arrivals()).orElseThrow();

        this.launcher = launcher;
        this.jmhOutputs = jmhOutputs;
        environment = host.describe(plan);
        trials = new RateTrials(plan, arrivals, environment);
        rows = RowRun.allOf(plan, classes, host, environment.memoryBytes());
    }

    /** Measures into a new run folder at {@code out}. */
    public Run measure(Path out) throws IOException {
        RunFolder folder = RunFolder.create(out);
        RunFingerprint.of(plan).writeTo(folder);
        return finish(folder);
    }

    /** Takes over the forks of an interrupted run of the same plan, and runs the rest. */
    public Run resume(Resumption interrupted) throws IOException {
        interrupted.requireUnchanged();
        earlier = interrupted.run();
        environment = earlier.environment();
        for (RowRun row : rows) {
            takeOver(row, interrupted);
            if (row.isMeasured()) {
                HistogramFiles.write(interrupted.folder(), row.key(), row.data().forks());
            } else {
                HistogramFiles.delete(interrupted.folder(), row.key());
            }
        }
        for (List<RowRun> added = trials.planWhenDue(rows); !added.isEmpty(); added = trials.planWhenDue(rows)) {
            added.forEach(row -> takeOver(row, interrupted));
        }
        failuresBeforeResuming = failures();
        if (jmhOutputs.isWanted()) {
            listener.note("JMH's own scores and profiles cover only the forks that run from here on.");
        }
        return finish(interrupted.folder());
    }

    private void takeOver(RowRun row, Resumption interrupted) {
        interrupted.forks().stream()
                .filter(fork -> fork.key().equals(row.key()))
                .forEach(fork -> accept(row, fork, List.of()));
    }

    /** What JMH's profilers found, if any were asked for. */
    public void printProfiles(PrintStream out) {
        jmhOutputs.printProfiles(rows, out);
    }

    private Run finish(RunFolder folder) throws IOException {
        listener.note(Forecast.of(
                        plan,
                        rows.stream().collect(Collectors.toMap(RowRun::key, row -> plan.forks() - row.forksLeft())))
                .describe());
        save(folder);
        for (RowRun row = next(); row != null; row = next()) {
            runFork(row, folder);
        }
        Run run = save(folder);
        if (run.complete()) {
            RunFingerprint.deleteFrom(folder);
        }
        jmhOutputs.writeResultFile(rows, run);
        return run;
    }

    /** The first of the unfinished rows that have had the fewest forks. */
    private @Nullable RowRun next() {
        boolean stopOnError = plan.jmh().options().shouldFailOnError().orElse(false);
        if (interruption.happened() || (stopOnError && failures() > failuresBeforeResuming)) {
            return null;
        }
        return everyRow()
                .filter(row -> row.forksLeft() > 0)
                .min(Comparator.comparingInt(row -> row.data().forks().size()))
                .orElse(null);
    }

    private Stream<RowRun> everyRow() {
        return Stream.concat(rows.stream(), trials.rows().stream());
    }

    private long failures() {
        return rows.stream().filter(RowRun::hasFailed).count();
    }

    private void runFork(RowRun row, RunFolder folder) throws IOException {
        int left = everyRow().mapToInt(RowRun::forksLeft).sum();
        listener.starting(
                plan.label(row.key())
                        + (rows.contains(row) ? " " : " tried at " + row.key().rate() + "/s ")
                        + HistogramFiles.forkName(row.data().forks().size()),
                forksDone,
                forksDone + left,
                timeLeft());
        Duration stretch = stretch(row);
        long start = System.nanoTime();
        Launcher.Launch launch;
        ForkRecord fork;
        try (TempFolder scratch = new TempFolder()) {
            ForkJob job = classes.job(
                    plan,
                    List.of(row.key()),
                    row.timing().jvm(),
                    row.nextSchedule(),
                    row.data().forks().isEmpty(),
                    scratch);
            try {
                launch = launcher.launch(job);
            } finally {
                scratch.requireRoom(); // A full disk is no codec's fault.
            }
            fork = launch.failure() == null && Files.exists(job.recordFile())
                    ? ForkRecord.collect(job)
                    : ForkRecord.failed(
                            row.key(),
                            Objects.requireNonNullElse(
                                    launch.failure(),
                                    new ForkRecord.Failure("its fork ended without a result", false)));
        }
        ForkRecord.Failure failed = fork.failure();
        if (failed != null) {
            if (interruption.explainsDeadFork()) {
                return;
            }
            if (!failed.refusal()) {
                listener.note(plan.label(row.key()) + " failed: " + failed.reason());
            }
        } else {
            tookNs += (double) Math.max(0, System.nanoTime() - start - stretch.toNanos());
            expectedNs += (double) row.timing().usualForkTime(row.key()).toNanos();
        }
        accept(row, fork, launch.scores());
        // In this order, run.json never names a file that is missing, nor counts a fork that would have to be repeated.
        ForkRecords.write(folder, forksDone, fork);
        if (row.isMeasured() && rows.contains(row)) {
            HistogramFiles.write(folder, row.key(), row.data().forks());
        }
        save(folder);
        if (!row.isMeasured()) {
            HistogramFiles.delete(folder, row.key());
        }
    }

    private void accept(RowRun row, ForkRecord fork, List<RunResult> scores) {
        ClockProbe clock = fork.clock();
        if (clock != null) {
            environment = environment.withClock(clock);
        }
        forksDone++;
        row.accept(fork, scores);
    }

    private Duration timeLeft() {
        Duration left = Duration.ZERO;
        for (RowRun row : everyRow().toList()) {
            long usualNs =
                    (long) ((double) row.timing().usualForkTime(row.key()).toNanos() * tookNs / expectedNs);
            left = left.plus(stretch(row).plusNanos(usualNs).multipliedBy(row.forksLeft()));
        }
        return left;
    }

    private static Duration stretch(RowRun row) {
        return row.iterationTime()
                .multipliedBy(row.nextIterations() - row.timing().iterations());
    }

    private Run save(RunFolder folder) throws IOException {
        trials.planWhenDue(rows);
        List<RowKey> pending = rows.stream()
                .filter(row -> row.forksLeft() > 0)
                .map(RowRun::key)
                .toList();
        Run measured = new Run(
                Run.FORMAT_VERSION,
                earlier == null ? startedAt.truncatedTo(ChronoUnit.SECONDS).toString() : earlier.startedAt(),
                Duration.between(startedAt, Instant.now()).toSeconds()
                        + (earlier == null ? 0 : earlier.elapsedSeconds()),
                everyRow().allMatch(row -> row.forksLeft() == 0),
                environment,
                plan.settings(),
                rows.stream().filter(RowRun::hasRow).map(row -> row.toRow(rows)).toList(),
                pending,
                Stream.of(
                                earlier == null ? List.<String>of() : earlier.warnings(),
                                launcher.warnings(environment.clock()))
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
        Run run = RunAnalysis.complete(trials.addTo(measured), RowRun.ownFigures(rows), null, arrivals);
        for (RowRun row : rows) {
            row.saveOwnTimes(folder);
        }
        folder.write(run);
        listener.saved(folder, run);
        return run;
    }

    /** Hears how the run goes. */
    public interface Listener {
        void starting(String fork, int forksDone, int forksInAll, Duration left);

        void note(String line);

        void saved(RunFolder folder, Run run) throws IOException;
    }
}
