package org.wirebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.wirebench.analysis.Forks.KEY;
import static org.wirebench.analysis.Forks.fork;
import static org.wirebench.analysis.Forks.row;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.wirebench.measure.GcCounts;
import org.wirebench.measure.JvmWork;
import org.wirebench.measure.Pause;
import org.wirebench.measure.PauseMatcher;
import org.wirebench.measure.Window;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Figures;

class MergedForksTest {
    @Test
    void mergesHistogramsAndDoesNotAveragePercentiles() {
        Figures figures = row(fork(10_000, 100), fork(10_000, 100), fork(9_000, 100, 1_000, 2_000))
                .figures(KEY, null);
        assertThat(figures.percentilesNs().at(Percentile.P99)).isEqualTo(2_000);
        assertThat(figures.forks())
                .map(fork -> fork.percentilesNs().at(Percentile.P99))
                .containsExactly(100L, 100L, 2_000L);
    }

    @Test
    void aPercentileNeedsTenSamplesBeyondIt() {
        assertThat(row(fork(99_999, 100)).figures(KEY, null).percentilesNs().at(Percentile.P99_99))
                .isNull();
        assertThat(row(fork(100_000, 100)).figures(KEY, null).percentilesNs().at(Percentile.P99_99))
                .isEqualTo(100);
    }

    @Test
    void theEstimateCountsTheMessagesThatWouldQueueBehindARarePause() {
        Figures figures = row(fork(200_000, 1_000, 1, 10_000_000)).figures(KEY, null);
        assertThat(figures.percentilesNs().at(Percentile.P99_99)).isEqualTo(1_000);
        assertThat(figures.estimatedP9999At10kNs()).isCloseTo(8_000_000, withinPercentage(2));
    }

    @Test
    void aCodecTooSlowForTheRateGetsNoEstimate() {
        assertThat(row(fork(200_000, 150_000)).figures(KEY, null).estimatedP9999At10kNs())
                .isNull();
    }

    @Test
    void marksOnlyWhatTheControlsNoiseCouldExplainAndSubtractsNothing() {
        MergedForks control = row(fork(1_000_000, 50, 100, 20_000));
        Figures figures = row(fork(990_000, 1_000, 8_000, 3_000, 1_950, 21_000, 50, 900_000))
                .figures(KEY, control);
        assertThat(figures.atFloor()).contains("99.9", "99.99").doesNotContain("50", "99.999");
        assertThat(figures.percentilesNs().at(Percentile.P50)).isEqualTo(1_000);
    }

    @Test
    void atAFixedRateAStallWhileIdleIsTheMachinesAndOneDuringWorkIsNot() {
        RowKey paced =
                RowKey.of("sbe", "six-field", "roundtrip", "memory", "g1").with(Condition.RATE, 10_000L);
        Window response = Forks.window(9_900, 500, 100, 5_000_000);
        Function<Window, Figures> withService = service -> row(Forks.record(
                        List.of(new Window(
                                0,
                                1_000_000_000,
                                0,
                                0,
                                response.packedHistogram(),
                                service.packedHistogram(),
                                new Window.Sequence(0, 0, 0, 0, 0, 0))),
                        List.of(),
                        null,
                        0,
                        Forks.CALM))
                .figures(paced, row(fork(10_000, 50)));
        assertThat(withService.apply(Forks.window(10_000, 500)).atFloor()).contains("99.9");
        assertThat(withService.apply(Forks.window(9_999, 500, 1, 10_000_000)).atFloor())
                .doesNotContain("99.9");
    }

    @Test
    void aFigureThatTheRowsOwnPausesSetIsNotPutDownToTheMachine() {
        Function<Integer, List<String>> marksWith = pauses -> row(Forks.record(
                        List.of(Forks.window(9_980, 100_000, 14, 1_000_000, 6, 3_000_000)),
                        Collections.nCopies(pauses, new Pause("G1CollectForAllocation", 0, 3_000_000)),
                        null,
                        0,
                        Forks.CALM))
                .figures(KEY, row(fork(100_000, 50, 100, 2_000_000)))
                .atFloor();
        assertThat(marksWith.apply(0)).contains("99.9");
        assertThat(marksWith.apply(6)).doesNotContain("99.9");
    }

    @Test
    void countsGcPausesButNotOtherSafepoints() {
        List<Pause> pauses = List.of(
                new Pause("G1CollectForAllocation", 0, 30),
                new Pause("Cleanup", 40, 140),
                new Pause("G1PauseRemark", 200, 250));
        Figures figures = row(Forks.record(
                        List.of(Forks.window(10, 100)), pauses, new PauseMatcher(pauses, 100).blame(), 0, Forks.CALM))
                .figures(KEY, null);
        assertThat(List.of(figures.gcPauses(), figures.gcPauseTotalNs(), figures.gcPauseMaxNs()))
                .isEqualTo(List.of(2, 80L, 50L));
        assertThat(figures.warnings()).isEmpty();
    }

    @Test
    void flagsAForkThatHadNotSettledOrLoggedNoPauses() {
        Figures figures = row(Forks.record(
                        List.of(Forks.window(10, 100)),
                        null,
                        null,
                        0,
                        new JvmWork(5, 0, false, GcCounts.NONE, Forks.CALM.heap())))
                .figures(KEY, null);
        assertThat(figures.gcPauses()).isNull();
        assertThat(String.join(" ", figures.warnings())).contains("JIT", "young generation", "GC pauses are unknown");
    }
}
