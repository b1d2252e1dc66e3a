package org.wirebench.run;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.wirebench.BadInputException;
import org.wirebench.analysis.RunAnalysis;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Arrivals;
import org.wirebench.measure.ClockProbe;
import org.wirebench.plan.Forecast;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.Shard;
import org.wirebench.result.Environment;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.HistogramFiles;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.result.ShardOrigin;
import org.wirebench.run.host.Host;

/** Measures a plan: one fork of each row in turn, so that drift hits all alike, with a save after every fork. */
public final class TimedRun {

    private final Plan plan;
    private final Listener listener;
    private final Interruption interruption;
    private final List<RowRun> rows;
    private final JmhOutputs jmhOutputs;
    private final RowForks forks;
    private final List<Contest> contests;
    private final TimeLeft timeLeft = new TimeLeft();
    private final RunFingerprint fingerprint;
    private final Launcher launcher;
    private final Arrivals arrivals;
    private final RateTrials trials;
    private final Instant startedAt = Instant.now();
    private Environment environment;
    private @Nullable Run earlier;
    private int forksDone;
    private long failuresBeforeResuming;

    /** Refuses a plan that cannot run, before anything is written. */
    public TimedRun(
            Plan plan,
            VariantClasses classes,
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
        forks = new RowForks(plan, classes, launcher);
        arrivals = Arrivals.parse(plan.load().arrivals()).orElseThrow();

        this.launcher = launcher;
        this.jmhOutputs = jmhOutputs;
        environment = host.describe(plan);
        trials = new RateTrials(plan, arrivals, environment);
        rows = RowRun.allOf(plan, classes, host, environment.memoryBytes());
        contests = Contest.allOf(plan, rows);
        fingerprint = RunFingerprint.of(plan);
    }

    /** Measures into a new run folder at {@code out}. */
    public Run measure(Path out) throws IOException {
        RunFolder folder = RunFolder.create(out);
        fingerprint.writeTo(folder);
        return finish(folder);
    }

    /** Takes over the forks of an interrupted run of the same plan, and runs the rest. */
    public Run resume(Resumption interrupted) throws IOException {
        interrupted.requireUnchanged();
        ForkRecords.keepFirst(interrupted.folder(), interrupted.forks().size());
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
        contests.forEach(contest -> contest.resumeFrom(interrupted.run()));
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
                        rows.stream()
                                .collect(Collectors.toMap(RowRun::key, row -> plan.forks(row.key()) - row.forksLeft())))
                .describe());
        save(folder);
        for (RowRun row = next(); row != null; row = next()) {
            advance(row, folder);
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

    /** Runs a row's next fork, or the next step of its contest. */
    private void advance(RowRun row, RunFolder folder) throws IOException {
        Contest contest =
                contests.stream().filter(each -> each.holds(row)).findFirst().orElse(null);
        List<RowRun> players = contest == null ? List.of(row) : contest.players();
        boolean exchanging = contest != null && contest.mustExchangeBytes();
        int done = row.data().forks().size();
        listener.starting(
                players.stream().map(player -> plan.label(player.key())).collect(Collectors.joining(", "))
                        + (rows.contains(row) ? " " : " tried at " + row.key().rate() + "/s ")
                        + (exchanging
                                ? "exchange bytes"
                                : contest == null ? HistogramFiles.forkName(done) : "round " + (done + 1)),
                forksDone,
                forksDone + everyRow().mapToInt(RowRun::forksLeft).sum(),
                timeLeft.of(everyRow().toList()));
        long start = System.nanoTime();
        List<RowForks.Ended> ended = contest == null
                ? forks.measure(players)
                : exchanging ? contest.exchangeBytes(forks, interruption) : contest.playRound(forks);
        if (ended.stream().anyMatch(each -> each.fork().failure() != null)) {
            if (interruption.explainsDeadFork()) {
                return;
            }
        } else if (!exchanging) {
            timeLeft.learn(players, System.nanoTime() - start);
        }
        // In this order, run.json never names a file that is missing, nor counts a fork that would have to be repeated.
        for (RowForks.Ended each : ended) {
            keep(each, folder);
        }
        if (contest != null) {
            contest.planNext();
        }
        save(folder);
        for (RowRun player : players) {
            if (!player.isMeasured()) {
                HistogramFiles.delete(folder, player.key());
            }
        }
    }

    private void keep(RowForks.Ended ended, RunFolder folder) throws IOException {
        RowRun row = ended.row();
        ForkRecord.Failure failure = ended.fork().failure();
        if (failure != null && !failure.refusal()) {
            listener.note(plan.label(row.key()) + " failed: " + failure.reason());
        }
        accept(row, ended.fork(), ended.scores());
        ForkRecords.write(folder, forksDone, ended.fork());
        if (row.isMeasured() && rows.contains(row)) {
            HistogramFiles.write(folder, row.key(), row.data().forks());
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

    private Run save(RunFolder folder) throws IOException {
        trials.planWhenDue(rows);
        List<RowKey> pending = rows.stream()
                .filter(row -> row.forksLeft() > 0)
                .map(RowRun::key)
                .toList();
        Shard shard = plan.shard();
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
                        .toList(),
                shard == null
                        ? List.of()
                        : List.of(new ShardOrigin(
                                shard.index(),
                                shard.count(),
                                fingerprint.digestOfPlan(),
                                environment.hardware(),
                                forksDone)),
                shard == null ? List.of() : plan.allKeys());
        Run run = RunAnalysis.complete(trials.addTo(measured), RowRun.ownFigures(rows), null, arrivals);
        for (Contest contest : contests) {
            run = contest.addTo(run);
        }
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
