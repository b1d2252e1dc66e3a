package org.wirebench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Plan;
import org.wirebench.plan.Plans;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.transport.Via;

/** Whole runs, with a launcher that starts no JVM. */
class TimedRunTest {
    private final FakeMachine machine = new FakeMachine();
    private final List<ForkJob> launched = machine.launched;

    @TempDir
    Path folder;

    @Test
    void rowsTakeTurnsAndOnlyTheFirstForkOfEachWeighs() throws IOException {
        assertThat(run(plan(Map.of()), null).complete()).isTrue();
        assertThat(machine.codecs()).isEqualTo("noop raw-wire sbe noop raw-wire sbe noop raw-wire sbe");
        assertThat(launched)
                .map(job -> job.workload().weigh())
                .containsExactly(true, true, true, false, false, false, false, false, false);
        assertThat(ForkRecords.readAll(RunFolder.at(folder)))
                .map(ForkRecord::key)
                .isEqualTo(launched.stream().map(ForkJob::key).toList());
    }

    @Test
    void aRowShortOfSamplesGetsLongerForksWithMoreTimeAndThenTwoMore() throws IOException {
        machine.samples = 1_000;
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
        machine.hangs = job -> job.key().codec().equals("raw-wire");
        Run run = run(plan(Map.of(Condition.GC, List.of("g1", "zgc"))), null);
        assertThat(machine.codecs()).isEqualTo("noop raw-wire sbe noop sbe noop sbe");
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
        interrupted.check(plan, machine);
        Run resumed = run(plan, interrupted);
        assertThat(machine.codecs()).isEqualTo("raw-wire sbe noop raw-wire sbe");
        assertThat(folder.resolve("unfinished")).doesNotExist();
        folder = other;
        assertThat(resumed.rows()).isEqualTo(run(plan, null).rows());
    }

    @Test
    void resumingRefusesOtherSettingsAndMissingRecords() throws IOException {
        interruptAtFork(3);
        assertThatThrownBy(() -> new Resumption(folder)
                        .check(Plans.of("six-field", Via.MEMORY, "2g", Map.of(), "raw-wire,sbe"), machine))
                .hasMessageContaining("other settings");
        Files.delete(folder.resolve("forks/3.gz"));
        assertThatThrownBy(() -> new Resumption(folder)).hasMessageContaining("lacks the records");
        Files.delete(folder.resolve("forks/1.gz"));
        assertThatThrownBy(() -> new Resumption(folder)).hasMessageContaining("1.gz");
    }

    private Plan interruptAtFork(int fork) {
        Plan plan = plan(Map.of());
        machine.dieAtFork = fork;
        assertThatThrownBy(() -> run(plan, null)).hasMessage("power cut");
        machine.dieAtFork = -1;
        launched.clear();
        return plan;
    }

    private static Plan plan(Map<Condition, List<String>> varied) {
        return Plans.of("six-field", Via.MEMORY, null, varied, "raw-wire,sbe");
    }

    private Run run(Plan plan, Resumption interrupted) throws IOException {
        return machine.run(plan, folder, interrupted);
    }
}
