package org.wirebench.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;
import org.wirebench.analysis.Forks;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.fork.Verification;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.Turn;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.Collector;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.Plan;
import org.wirebench.result.Environment;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.run.host.Host;

/** Runs whole plans with a launcher that starts no JVM. */
final class FakeMachine implements Host, Launcher {
    final List<ForkJob> launched = new ArrayList<>();
    String cpu = "cpu";
    int samples = 400_000;
    int dieAtFork = -1;
    /** Whether one message in 1,500 of a fork takes two seconds. */
    Predicate<ForkJob> stalls = job -> false;

    Predicate<ForkJob> hangs = job -> false;
    /** What an operation takes in a turn, by codec and round. */
    ToLongBiFunction<String, Integer> turnPs = (codec, round) -> 1_000_000;

    Run run(Plan plan, Path folder, Resumption interrupted) throws IOException {
        try (Interruption interruption = new Interruption();
                VariantClasses classes = new VariantClasses(plan, CodecClassPath.bundled())) {
            TimedRun run = new TimedRun(
                    plan, classes, this, this, new JmhOutputs(plan.jmh().options()), new Deaf(), interruption);
            return interrupted == null ? run.measure(folder) : run.resume(interrupted);
        }
    }

    /** The codec of each fork that was timed. */
    String codecs() {
        return launched.stream().map(job -> job.key().codec()).collect(Collectors.joining(" "));
    }

    @Override
    public Environment describe(Plan plan) {
        return new Environment("1", cpu, 2, 16L << 30, "os", "jvm", List.of(), Map.of(), 1, List.of(), null);
    }

    @Override
    public Optional<String> lacks(ForkJvm jvm, Collector collector) {
        return collector == Collector.ZGC ? Optional.of("no zgc") : Optional.empty();
    }

    @Override
    public Launch launch(ForkJob job) throws IOException {
        if (job.schedule().benchmark().startsWith("Exchange")) {
            Files.writeString(job.poolBytes(), "the same for all");
            return new Launch(List.of(), null);
        }
        if (launched.size() == dieAtFork) {
            throw new IOException("power cut");
        }
        long ps = turnPs.applyAsLong(job.key().codec(), (int)
                launched.stream().filter(other -> other.key().equals(job.key())).count());
        launched.add(job);
        if (hangs.test(job)) {
            return new Launch(List.of(), new ForkRecord.Failure("hung", false));
        }
        Files.write(
                job.recordFile(),
                new ForkRecord(
                                ForkRecord.VERSION,
                                job.key(),
                                null,
                                Verification.withoutCodec(List.of()),
                                List.of(
                                        stalls.test(job)
                                                ? Forks.window(
                                                        samples,
                                                        4_000_000_000L / samples,
                                                        samples / 1_500,
                                                        2_000_000_000L)
                                                : Forks.window(samples, 4_000_000_000L / samples)),
                                List.of(),
                                Witnesses.NONE,
                                List.of(),
                                null,
                                0,
                                Forks.CALM,
                                null,
                                job.schedule().inTurns() ? List.of(new Turn(ps, ps)) : List.of())
                        .toBytes());
        return new Launch(List.of(), null);
    }

    @Override
    public List<Launch> launchInTurns(List<ForkJob> jobs) throws IOException {
        List<Launch> launches = new ArrayList<>();
        for (ForkJob job : jobs) {
            launches.add(launch(job));
        }
        return launches;
    }

    @Override
    public List<String> warnings(ClockProbe clock) {
        return List.of();
    }

    private static final class Deaf implements TimedRun.Listener {
        @Override
        public void starting(String fork, int forksDone, int forksInAll, Duration left) {}

        @Override
        public void note(String line) {}

        @Override
        public void saved(RunFolder folder, Run run) {}
    }
}
