package org.wirebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.analysis.SimulatedForks.Stall;
import org.wirebench.fork.ForkRecord;
import org.wirebench.fork.Verification;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Window;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.Percentile;

/** The worst fault here would be to hide a codec's real stalls, so most of these plant one. */
class OwnTimesTest {
    @ParameterizedTest
    @CsvSource({"false,true", "true,true", "false,false", "true,false"})
    void aCleanCodecLosesTheMachinesTailAndNoMessage(boolean busy, boolean kernel) {
        SimulatedForks machine = new SimulatedForks(busy, kernel);
        List<ForkRecord> forks = machine.codec(3, Stall.SPIN, number -> 0);
        OwnTimes own = new OwnTimes(forks, machine.control());
        assertThat(Percentile.P99_99.rawValueIn(forks.get(0).histogram())).isGreaterThan(20_000);
        assertThat(Percentile.P99_999.rawValueIn(own.service())).isLessThan(1_200);
        assertThat(own.service().getTotalCount()).isEqualTo(1_200_000);
        assertThat(own.witnesses().contains("kernel")).isEqualTo(kernel);
    }

    @ParameterizedTest
    @CsvSource({"false,1", "false,3", "true,1", "true,3"})
    void plantedTailsComeOutWhole(boolean busy, int forks) {
        SimulatedForks machine = new SimulatedForks(busy, true);
        List<ForkRecord> control = machine.control();
        BiFunction<Stall, LongUnaryOperator, Long> tail = (how, extraNs) ->
                Percentile.P99_99.rawValueIn(new OwnTimes(machine.codec(forks, how, extraNs), control).service());
        assertThat(tail.apply(Stall.SPIN, number -> number % 4_000 == 7 ? 20_000 : 0))
                .as("every n-th")
                .isCloseTo(21_000, withinPercentage(10));
        assertThat(tail.apply(Stall.SPIN, number -> number % 1_024 == 7 ? 8_000 : 0))
                .as("one input")
                .isCloseTo(9_000, withinPercentage(10));
        assertThat(tail.apply(Stall.SPIN, machine.oneIn(3_000, 300_000)))
                .as("spinning")
                .isCloseTo(301_000, withinPercentage(15));
        assertThat(tail.apply(Stall.PARK, machine.oneIn(3_000, 30_000)))
                .as("parked")
                .isCloseTo(31_000, withinPercentage(10));
    }

    @Test
    void aStallOnTheSameCallInEveryForkIsTheCodecs() {
        SimulatedForks machine = new SimulatedForks(false, true);
        assertThat(new OwnTimes(
                                machine.codec(3, Stall.SPIN, number -> number == 123_456 ? 30_000 : 0),
                                machine.control())
                        .service()
                        .getMaxValue())
                .isCloseTo(31_000, withinPercentage(5));
    }

    @Test
    void oneLongStallOnTheCpuIsTheCodecs() {
        SimulatedForks machine = new SimulatedForks(true, true);
        assertThat(new OwnTimes(
                                machine.codec(1, Stall.SPIN, number -> number == 123_456 ? 2_000_000 : 0),
                                machine.control())
                        .service()
                        .getMaxValue())
                .isCloseTo(2_000_000, withinPercentage(5));
    }

    @Test
    void aGcPauseIsTheCodecsAndTheJvmsHousekeepingIsNot() {
        SimulatedForks machine = new SimulatedForks(true, true);
        List<ForkRecord> control = machine.control();
        LongUnaryOperator pauses = number -> number % 100_000 == 99_999 ? 3_000_000 : 0;
        assertThat(new OwnTimes(machine.codec(2, Stall.GC, pauses), control)
                        .service()
                        .getMaxValue())
                .isCloseTo(3_000_000, withinPercentage(3));
        assertThat(new OwnTimes(machine.codec(2, Stall.HOUSEKEEPING, pauses), control)
                        .service()
                        .getMaxValue())
                .isLessThan(50_000);
    }

    @ParameterizedTest
    @CsvSource({"G1CollectForAllocation,true", "G1CollectForAllocation,false", "Cleanup,true", "Cleanup,false"})
    void aShortPauseInsideALongStallDoesNotHideIt(String pause, boolean blocked) {
        long offNs = blocked ? 50_000_000 : 50_000;
        ForkRecord fork = with(
                Forks.window(999, 1_000, 1, 50_000_000),
                window -> List.of(new LateMessage(0, 999, window.endNs(), 50_000_000, offNs, 0, 1, 0)),
                window -> List.of(new Pause(pause, window.endNs() - 100_000, window.endNs() - 50_000)));
        assertThat(new OwnTimes(List.of(fork), new SimulatedForks(false, true).control())
                        .service()
                        .getMaxValue())
                .isCloseTo(50_000_000, withinPercentage(1));
    }

    @Test
    void messagesSoLongThatAllLoseTheCpuKeepOnlyTheirTimeOnIt() {
        ForkRecord fork = with(
                Forks.window(100, 20_000_000),
                window -> LongStream.range(0, 100)
                        .mapToObj(n -> {
                            long offNs = n == 50 ? 0 : 10_000_000;
                            return new LateMessage(
                                    0, n, window.startNs() + 20_000_000 * (n + 1), 20_000_000, offNs, offNs, 0, 0);
                        })
                        .toList(),
                window -> List.of());
        Histogram own = new OwnTimes(List.of(fork), new SimulatedForks(true, true).control()).service();
        assertThat(Percentile.P50.rawValueIn(own)).isCloseTo(10_000_000, withinPercentage(1));
        assertThat(own.getMaxValue()).isCloseTo(20_000_000, withinPercentage(1));
    }

    private static ForkRecord with(
            Window window, Function<Window, List<LateMessage>> late, Function<Window, List<Pause>> pauses) {
        return new ForkRecord(
                ForkRecord.VERSION,
                Forks.KEY,
                null,
                Verification.withoutCodec(List.of()),
                List.of(window),
                late.apply(window),
                new Witnesses(1, true, 0, 2),
                pauses.apply(window),
                null,
                0,
                Forks.CALM,
                null,
                List.of());
    }

    @Test
    void aSlowSpellIsTheCodecsOnlyIfItRecursInEveryFork() {
        Function<List<Boolean>, Long> tail = slow -> Percentile.P99.rawValueIn(new OwnTimes(
                        slow.stream()
                                .map(inSpell -> Forks.record(
                                        IntStream.range(0, 4)
                                                .mapToObj(i -> {
                                                    boolean spell = inSpell && i == 3;
                                                    return new Window(
                                                            i,
                                                            i,
                                                            0,
                                                            0,
                                                            Forks.window(900, 1_000, 100, spell ? 4_000 : 1_000)
                                                                    .packedHistogram(),
                                                            null,
                                                            new Window.Sequence(
                                                                    0, 1_000L * i, spell ? 4_010 : 2_100, 0, 0, 0));
                                                })
                                                .toList(),
                                        List.of(),
                                        null,
                                        0,
                                        Forks.CALM))
                                .toList(),
                        List.of())
                .service());
        assertThat(tail.apply(List.of(true, true, false))).isEqualTo(1_000);
        assertThat(tail.apply(List.of(true, true, true))).isCloseTo(4_000, withinPercentage(1));
        assertThat(tail.apply(List.of(true))).isCloseTo(4_000, withinPercentage(1));
    }

    @Test
    void aLoneStallOnTheCpuIsTheHypervisorsOnlyWhereItWasSeenToSteal() {
        BiFunction<Integer, Boolean, ForkRecord> fork = (stolen, stalls) -> with(
                Forks.window(1_000, 1_000, stolen, 2_000_000, stalls ? 1 : 0, 2_000_000),
                window -> IntStream.range(0, stolen + (stalls ? 1 : 0))
                        .mapToObj(n -> new LateMessage(
                                0,
                                1_000 + n,
                                window.startNs() + 1_000_000 + 2_000_000L * (n + 1),
                                2_000_000,
                                n < stolen ? 1_999_000 : 0,
                                0,
                                0,
                                0))
                        .toList(),
                window -> List.of());
        List<ForkRecord> control = new SimulatedForks(false, true).control();
        Function<List<ForkRecord>, Long> longest =
                forks -> new OwnTimes(forks, control).service().getMaxValue();
        assertThat(longest.apply(List.of(fork.apply(9, true), fork.apply(0, false))))
                .isEqualTo(1_000);
        assertThat(longest.apply(List.of(fork.apply(2, true), fork.apply(0, false))))
                .as("little steal")
                .isGreaterThan(1_900_000);
        assertThat(longest.apply(List.of(fork.apply(9, true), fork.apply(12, true))))
                .as("in every fork")
                .isGreaterThan(1_900_000);
        assertThat(longest.apply(List.of(fork.apply(9, true)))).as("one fork").isGreaterThan(1_900_000);
    }

    @Test
    void withNoControlWhatIsInDoubtStaysTheCodecs() {
        OwnTimes own = new OwnTimes(new SimulatedForks(false, true).codec(1, Stall.SPIN, number -> 0), List.of());
        assertThat(Percentile.P99_99.rawValueIn(own.service())).isGreaterThan(20_000);
        assertThat(own.witnesses()).doesNotContain("control");
    }
}
