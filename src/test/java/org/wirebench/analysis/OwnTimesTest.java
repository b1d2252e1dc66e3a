package org.wirebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.analysis.SimulatedForks.Stall;
import org.wirebench.fork.ForkRecord;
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

    @Test
    void withNoControlWhatIsInDoubtStaysTheCodecs() {
        OwnTimes own = new OwnTimes(new SimulatedForks(false, true).codec(1, Stall.SPIN, number -> 0), List.of());
        assertThat(Percentile.P99_99.rawValueIn(own.service())).isGreaterThan(20_000);
        assertThat(own.witnesses()).doesNotContain("control");
    }
}
