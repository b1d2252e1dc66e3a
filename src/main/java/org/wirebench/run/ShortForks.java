package org.wirebench.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.wirebench.TempFolder;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.plan.Condition;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.Op;
import org.wirebench.plan.RowKey;
import org.wirebench.run.host.Machine;
import org.wirebench.transport.Via;

/** Short forks outside any plan, for the commands that test the harness itself. */
public final class ShortForks implements Closeable {
    private static final long ALLOWED_NS = TimeUnit.MINUTES.toNanos(1);
    private static final long WARM_UP_NS = TimeUnit.MILLISECONDS.toNanos(300);
    private static final long WINDOW_NS = TimeUnit.SECONDS.toNanos(2);

    private static final long TURN_NS = TimeUnit.MILLISECONDS.toNanos(10);

    private final ForkJvm jvm = ForkJvm.of("256m", new OptionsBuilder().build(), Machine.ownJvmFlags());
    private final JmhLauncher launcher;
    private List<Path> classPath = CodecClassPath.bundled().entries();

    /** {@code verbose} shows JMH's own output. */
    public ShortForks(Mode mode, boolean verbose) {
        launcher = new JmhLauncher(
                new OptionsBuilder()
                        .mode(mode)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .shouldFailOnError(true)
                        .build(),
                output -> {
                    if (verbose) {
                        Files.copy(output, System.err);
                    }
                });
    }

    /** Runs the timed benchmark, or a subclass of it, by its simple name, for one window. A {@code rate} of 0 is back to back. */
    public <T> T timed(String benchmark, String codec, long rate, Reading<T> reading) throws IOException {
        try (TempFolder folder = new TempFolder()) {
            ForkJob job = job(
                    codec,
                    Payloads.SIX_FIELD,
                    rate,
                    new ForkJob.Schedule(
                            benchmark + (rate == 0 ? ".latency" : ".paced"),
                            1,
                            2,
                            WARM_UP_NS,
                            0,
                            1,
                            WINDOW_NS,
                            ALLOWED_NS,
                            false),
                    folder);
            Launcher.Launch launch = launcher.launch(job);
            requireSuccess(job, launch);
            return reading.read(ForkRecord.collect(job), launch.scores().get(0), job);
        }
    }

    /** One round of two benchmarks with no timer of ours. For each, the mean time of an operation in each turn, in nanoseconds. */
    List<List<Double>> inTurns(String one, Payload onesPayload, String other, String codec, int warmUps, int turns)
            throws IOException {
        try (TempFolder ones = new TempFolder();
                TempFolder others = new TempFolder()) {
            Function<String, ForkJob.Schedule> schedule = benchmark ->
                    new ForkJob.Schedule(benchmark, 1, warmUps, TURN_NS, 0, turns, TURN_NS, ALLOWED_NS, true);
            List<ForkJob> jobs = List.of(
                    job(codec, onesPayload, 0, schedule.apply(one), ones),
                    job(codec, Payloads.SIX_FIELD, 0, schedule.apply(other), others));
            List<Launcher.Launch> launches = launcher.launchInTurns(jobs);
            for (int i = 0; i < jobs.size(); i++) {
                requireSuccess(jobs.get(i), launches.get(i));
            }
            return launches.stream()
                    .map(launch -> launch.scores().get(0).getAggregatedResult().getIterationResults().stream()
                            .map(turn -> turn.getPrimaryResult().getScore())
                            .toList())
                    .toList();
        }
    }

    /** Gives the forks that follow these generated classes. */
    void use(RunClasses classes) {
        classPath = classes.classPath();
    }

    String describe() {
        return Machine.describe(jvm);
    }

    /** What disturbed the forks so far. */
    public List<String> warnings() {
        return launcher.warnings(null);
    }

    @Override
    public void close() throws IOException {
        launcher.close();
    }

    private ForkJob job(String codec, Payload payload, long rate, ForkJob.Schedule schedule, TempFolder folder) {
        RowKey key = RowKey.of(
                        codec,
                        payload.id(),
                        Op.ROUNDTRIP.id(),
                        Via.MEMORY.id(),
                        jvm.collector().id())
                .with(Condition.RATE, rate == 0 ? null : rate);
        return new ForkJob(
                List.of(key),
                0,
                ForkJob.Workload.USUAL,
                new ForkJob.Jvm(jvm.executable(), jvm.flagsWith(jvm.collector()), classPath),
                schedule,
                folder.path());
    }

    private static void requireSuccess(ForkJob job, Launcher.Launch launch) throws IOException {
        if (launch.failure() != null) {
            throw new IOException("a fork of " + job.schedule().benchmark() + " failed: "
                    + launch.failure().reason());
        }
    }

    /** Takes what it needs from a fork before the job's folder is deleted. */
    public interface Reading<T> {
        T read(ForkRecord record, RunResult score, ForkJob job) throws IOException;
    }
}
