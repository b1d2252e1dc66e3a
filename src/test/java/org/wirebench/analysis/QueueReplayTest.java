package org.wirebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.analysis.SimulatedForks.Stall;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Arrivals;
import org.wirebench.plan.Budget;
import org.wirebench.plan.Percentile;
import org.wirebench.result.MaxRate;
import org.wirebench.result.Timeline;

class QueueReplayTest {
    private static final SimulatedForks MACHINE = new SimulatedForks(true, true);
    private static final List<ForkRecord> CONTROL = MACHINE.control();
    private static final OwnFigures CLEAN = new OwnFigures(MACHINE.codec(3, Stall.SPIN, number -> 0), CONTROL);
    private static final OwnFigures PAUSING =
            new OwnFigures(MACHINE.codec(3, Stall.GC, number -> number % 100_000 == 99_999 ? 3_000_000 : 0), CONTROL);

    private static long at(OwnFigures row, long rate, String arrivals, Percentile percentile) {
        return row.at(BigDecimal.valueOf(rate), Arrivals.parse(arrivals).orElseThrow())
                .queued()
                .percentilesNs()
                .at(percentile);
    }

    @Test
    void aPauseDelaysAllThatFallDueInIt() {
        // Each pause holds up 30 of 100,000 messages, by 3 ms down to nothing, so the tenth of them waits 2 ms.
        assertThat(at(PAUSING, 10_000, "even", Percentile.P99_99)).isCloseTo(2_000_000, withinPercentage(6));
        assertThat(at(PAUSING, 10_000, "even", Percentile.P99_9)).isLessThan(1_200);
        assertThat(at(PAUSING, 100_000, "even", Percentile.P99_9)).isCloseTo(2_000_000, withinPercentage(6));
        assertThat(at(CLEAN, 10_000, "even", Percentile.P99_999)).isLessThan(1_200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"even", "poisson", "burst:50"})
    void everyMessageRespondsOnce(String arrivals) {
        assertThat(Timeline.merge(QueueReplay.of(
                                PAUSING.times().windows(),
                                50_000,
                                Arrivals.parse(arrivals).orElseThrow()))
                        .getTotalCount())
                .isEqualTo(1_200_000);
    }

    @Test
    void poissonArrivalsWaitAsQueueingTheorySays() {
        double serviceNs = CLEAN.times().service().getMean();
        // Pollaczek and Khinchine, for a nearly constant service time at half load.
        assertThat(Timeline.merge(QueueReplay.of(
                                CLEAN.times().windows(),
                                0.5e9 / serviceNs,
                                Arrivals.parse("poisson").orElseThrow()))
                        .getMean())
                .isCloseTo(1.5 * serviceNs, withinPercentage(3));
    }

    @Test
    void theLastOfABurstWaitsForTheRest() {
        assertThat(at(CLEAN, 10_000, "burst:100", Percentile.P99_9)).isCloseTo(105_000, withinPercentage(3));
    }

    @Test
    void samplingALongRunKeepsEachPlaceInABurstEquallyLikely() {
        OwnFigures slowInput =
                new OwnFigures(MACHINE.codec(11, Stall.SPIN, number -> number % 4_096 == 5 ? 3_000 : 0), CONTROL);
        assertThat(at(slowInput, 10_000, "burst:1000", Percentile.P50)).isCloseTo(525_000, withinPercentage(3));
    }

    @Test
    void aRowThatIsTooSlowHasNoResponseTimeAndLowersItsTablesRate() {
        OwnFigures slow = new OwnFigures(List.of(Forks.fork(100, 2_000_000)), List.of());
        assertThat(slow.at(BigDecimal.valueOf(10_000), Arrivals.EVEN).queued()).isNull();
        assertThat(OwnFigures.headlineRate(List.of(CLEAN, PAUSING))).hasToString("10000");
        assertThat(OwnFigures.headlineRate(List.of(CLEAN, slow))).hasToString("100");
        assertThat(OwnFigures.headlineRate(List.of(new OwnFigures(List.of(Forks.fork(3, 2_000_000_000)), List.of()))))
                .hasToString("0.1");
    }

    @Test
    void theHighestRateIsWhereThePausesQueueReachesThePercentile() {
        Function<String, MaxRate> found =
                budget -> RateSearch.of(PAUSING, Budget.parseAll(List.of(budget)), Arrivals.EVEN)
                        .orElseThrow();
        // 100 messages in 100,000 may be late, and 2 ms of each pause make one so.
        MaxRate rate = found.apply("p99.9<1ms");
        assertThat(rate.rate()).isBetween(43_000L, 50_000L).isBetween(rate.low(), rate.high());
        assertThat(rate.confirmed()).isFalse();
        assertThat(found.apply("max<1ms").rate()).isZero();
        assertThat(RateSearch.of(
                        new OwnFigures(List.of(Forks.fork(100, 1_000)), List.of()),
                        Budget.parseAll(List.of("p99.9<1ms")),
                        Arrivals.EVEN))
                .isEmpty();
    }
}
