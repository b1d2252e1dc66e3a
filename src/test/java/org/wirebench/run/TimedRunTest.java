package org.wirebench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.analysis.Forks;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.fork.Verification;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.Collector;
import org.wirebench.plan.Condition;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.Plan;
import org.wirebench.plan.Plans;
import org.wirebench.result.Environment;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.run.host.Host;
import org.wirebench.transport.Via;

/** Whole runs, with a launcher that starts no JVM. */
class TimedRunTest {
    private static final Host HOST = new Host() {
        @Override
        public Environment describe(Plan plan) {
            return new Environment("1", "cpu", 2, 16L << 30, "os", "jvm", List.of(), Map.of(), 1, List.of(), null);
        }

        @Override
        public Optional<String> lacks(ForkJvm jvm, Collector collector) {
            return collector == Collector.ZGC ? Optional.of("no zgc") : Optional.empty();
        }
    };

    @TempDir
    Path folder;

    private final List<ForkJob> launched = new ArrayList<>();
    private int samples = 400_000;
    private int dieAtFork = -1;
    private String hangs = "";

    @Test
    void rowsTakeTurnsAndOnlyTheFirstForkOfEachWeighs() throws IOException {
        assertThat(run(plan(Map.of()), null).complete()).isTrue();
        assertThat(codecs()).isEqualTo("noop raw-wire sbe noop raw-wire sbe noop raw-wire sbe");
        assertThat(launched)
                .map(job -> job.workload().weigh())
                .containsExactly(true, true, true, false, false, false, false, false, false);
        assertThat(ForkRecords.readAll(RunFolder.at(folder)))
                .map(ForkRecord::key)
                .isEqualTo(launched.stream().map(ForkJob::key).toList());
    }

    @Test
    void aRowShortOfSamplesGetsLongerForksWithMoreTimeAndThenTwoMore() throws IOException {
        samples = 1_000;
        run(plan(Map.of()), null);
        List<ForkJob.Schedule> forks = launched.stream()
                .filter(job -> job.key().codec().equals("sbe"))
                .map(ForkJob::schedule)
                .toList();
        assertThat(forks).hasSize(5);
        assertThat(forks.get(1).iterations()).isGreaterThan(forks.get(0).iterations());
        assertThat(forks.get(1).allowedNs()).isGreaterThan(forks.get(0).allowedNs());
    }

    @Test
    void aForkThatTimesOutFailsItsRowAloneAndALackingCollectorCostsNoFork() throws IOException {
        hangs = "raw-wire";
        Run run = run(plan(Map.of(Condition.GC, List.of("g1", "zgc"))), null);
        assertThat(codecs()).isEqualTo("noop raw-wire sbe noop sbe noop sbe");
        assertThat(run.rows())
                .map(row -> row.status().id())
                .containsExactly("ok", "failed", "ok", "unsupported", "unsupported", "unsupported");
        assertThat(run.rows().get(1).reason()).isEqualTo("hung");
    }

    @Test
    void theWatchdogKillsOnlyWhatOutlastsItsTime() throws InterruptedException {
        CountDownLatch killed = new CountDownLatch(1);
        try (Watchdog late = new Watchdog(Duration.ofMillis(1), killed::countDown);
                Watchdog patient = new Watchdog(Duration.ofHours(1), () -> {});
                Watchdog never = new Watchdog(Duration.ZERO, () -> {})) {
            killed.await();
            assertThat(List.of(late.fired(), patient.fired(), never.fired())).containsExactly(true, false, false);
        }
    }

    @Test
    void aResumedRunRepeatsNoForkAndEndsWithTheFiguresOfAnUnbrokenOne(@TempDir Path other) throws IOException {
        Plan plan = interruptAtFork(4);
        Resumption interrupted = new Resumption(folder);
        interrupted.check(plan, HOST);
        Run resumed = run(plan, interrupted);
        assertThat(codecs()).isEqualTo("raw-wire sbe noop raw-wire sbe");
        assertThat(folder.resolve("unfinished")).doesNotExist();
        folder = other;
        assertThat(resumed.rows()).isEqualTo(run(plan, null).rows());
    }

    @Test
    void resumingRefusesOtherSettingsAndMissingRecords() throws IOException {
        interruptAtFork(3);
        assertThatThrownBy(() -> new Resumption(folder)
                        .check(Plans.of("six-field", Via.MEMORY, "2g", Map.of(), "raw-wire,sbe"), HOST))
                .hasMessageContaining("other settings");
        Files.delete(folder.resolve("forks/3.gz"));
        assertThatThrownBy(() -> new Resumption(folder)).hasMessageContaining("lacks the records");
        Files.delete(folder.resolve("forks/1.gz"));
        assertThatThrownBy(() -> new Resumption(folder)).hasMessageContaining("1.gz");
    }

    private Plan interruptAtFork(int fork) {
        Plan plan = plan(Map.of());
        dieAtFork = fork;
        assertThatThrownBy(() -> run(plan, null)).hasMessage("power cut");
        dieAtFork = -1;
        launched.clear();
        return plan;
    }

    private static Plan plan(Map<Condition, List<String>> varied) {
        return Plans.of("six-field", Via.MEMORY, null, varied, "raw-wire,sbe");
    }

    private String codecs() {
        return launched.stream().map(job -> job.key().codec()).collect(Collectors.joining(" "));
    }

    private Run run(Plan plan, Resumption interrupted) throws IOException {
        try (Interruption interruption = new Interruption();
                RunClasses classes = new RunClasses(plan.experiments(), List.of())) {
            TimedRun run = new TimedRun(
                    plan,
                    classes,
                    HOST,
                    new FakeLauncher(),
                    new JmhOutputs(plan.jmh().options()),
                    new Deaf(),
                    interruption);
            return interrupted == null ? run.measure(folder) : run.resume(interrupted);
        }
    }

    private final class FakeLauncher implements Launcher {
        @Override
        public Launch launch(ForkJob job) throws IOException {
            if (launched.size() == dieAtFork) {
                throw new IOException("power cut");
            }
            launched.add(job);
            if (job.key().codec().equals(hangs)) {
                return new Launch(List.of(), new ForkRecord.Failure("hung", false));
            }
            Files.write(
                    job.recordFile(),
                    new ForkRecord(
                                    ForkRecord.VERSION,
                                    job.key(),
                                    null,
                                    Verification.withoutCodec(List.of()),
                                    List.of(Forks.window(samples, 4_000_000_000L / samples)),
                                    List.of(),
                                    Witnesses.NONE,
                                    List.of(),
                                    null,
                                    0,
                                    Forks.CALM,
                                    null)
                            .toBytes());
            return new Launch(List.of(), null);
        }

        @Override
        public List<String> warnings(ClockProbe clock) {
            return List.of();
        }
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
