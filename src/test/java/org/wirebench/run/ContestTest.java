package org.wirebench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.plan.Pairing;
import org.wirebench.plan.Plan;
import org.wirebench.plan.Plans;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.result.Status;
import org.wirebench.result.Verdict;
import org.wirebench.result.VersusFirst;

class ContestTest {
    private final FakeMachine machine = new FakeMachine();

    @TempDir
    Path folder;

    @BeforeEach
    void keepForksSmall() {
        machine.samples = 2_000;
    }

    @ParameterizedTest
    @CsvSource({"1000, PASS", "1040, PASS", "1100, FAIL", "500, PASS"})
    void aClearAnswerTakesTheLeastRounds(long otherPs, Verdict verdict) throws IOException {
        machine.turnPs = (codec, round) -> (codec.equals("sbe") ? 1_000 : otherPs + round % 2);
        VersusFirst versus = versus(machine.run(paired("sbe,raw-wire"), folder, null), "raw-wire");
        assertThat(versus.first()).isEqualTo("sbe");
        assertThat(versus.rounds()).isEqualTo(4);
        assertThat(versus.ratio()).isCloseTo((double) otherPs / 1_000, Offset.offset(0.002));
        assertThat(versus.verdict()).isEqualTo(verdict);
    }

    @Test
    void noiseGetsMoreRoundsUpToTheCapAndNeverAPass() throws IOException {
        machine.turnPs = (codec, round) -> codec.equals("sbe") ? 1_000 : round % 2 == 0 ? 800 : 1_300;
        VersusFirst versus = versus(machine.run(paired("sbe,raw-wire"), folder, null), "raw-wire");
        assertThat(versus.rounds()).isEqualTo(20);
        assertThat(versus.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void rareStallsFailThoughNoTurnShowsThem() throws IOException {
        machine.stalls = job -> job.key().codec().equals("raw-wire");
        VersusFirst versus = versus(machine.run(paired("sbe,raw-wire"), folder, null), "raw-wire");
        assertThat(versus.mean().ratio()).isEqualTo(1);
        assertThat(versus.verdict()).isEqualTo(Verdict.FAIL);
        assertThat(versus.verdictReason()).contains("in all");
    }

    @Test
    void stallsInSomeRoundsGetMoreRoundsAndNoPass() throws IOException {
        machine.stalls = job -> job.key().codec().equals("raw-wire")
                && machine.launched.stream()
                                        .filter(other -> other.key().equals(job.key()))
                                        .count()
                                % 2
                        == 0;
        VersusFirst versus = versus(machine.run(paired("sbe,raw-wire"), folder, null), "raw-wire");
        assertThat(versus.rounds()).isGreaterThan(4);
        assertThat(versus.verdict()).isNotEqualTo(Verdict.PASS);
    }

    @Test
    void oneRoundSettlesNothing() throws IOException {
        assertThat(versus(machine.run(paired("sbe,raw-wire", "-f", "1"), folder, null), "raw-wire")
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void whenTheFirstHangsTheOthersKeepTheirRoundsAndTheGateIsNotPassed() throws IOException {
        machine.hangs =
                job -> job.key().codec().equals("sbe") && !job.workload().weigh();
        Run run = machine.run(paired("sbe,raw-wire,binary-wire"), folder, null);
        assertThat(row(run, "sbe").status()).isEqualTo(Status.FAILED);
        assertThat(versus(run, "raw-wire").verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(versus(run, "binary-wire").first()).isEqualTo("raw-wire");
        assertThat(versus(run, "binary-wire").rounds()).isEqualTo(4);
        assertThat(machine.launched)
                .as("the four that count, and the one that was called off")
                .filteredOn(job -> job.key().codec().equals("raw-wire"))
                .hasSize(5);
    }

    @Test
    void resumingKeepsWholeRoundsAndDropsHalfOfOne() throws IOException {
        Plan plan = paired("sbe,raw-wire", "-f", "3");
        machine.dieAtFork = 5;
        assertThatThrownBy(() -> machine.run(plan, folder, null)).hasMessage("power cut");
        Files.copy(folder.resolve("forks/2.gz"), folder.resolve("forks/5.gz"));
        machine.dieAtFork = -1;
        machine.launched.clear();
        Run run = machine.run(plan, folder, new Resumption(folder));
        assertThat(machine.codecs()).isEqualTo("sbe raw-wire noop sbe raw-wire");
        assertThat(versus(run, "raw-wire").rounds()).isEqualTo(3);
        assertThat(ForkRecords.count(RunFolder.at(folder))).isEqualTo(9);
        assertThat(RunFolder.at(folder).read().rows()).map(Row::versusFirst).contains(versus(run, "raw-wire"));
    }

    private static Plan paired(String codecs, String... jmhFlags) {
        return Plans.of(
                codecs,
                new Pairing(Map.of(), List.of(), List.of(), List.of(codecs.split(",", -1)), 0.05),
                null,
                jmhFlags);
    }

    private static Row row(Run run, String codec) {
        return run.rows().stream()
                .filter(row -> row.key().codec().equals(codec))
                .findFirst()
                .orElseThrow();
    }

    private static VersusFirst versus(Run run, String codec) {
        return row(run, codec).versusFirst();
    }
}
