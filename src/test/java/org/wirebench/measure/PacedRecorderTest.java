package org.wirebench.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PacedRecorderTest {
    private static final long WORK_NS = 5_000;
    private static final long READ_NS = 50;
    private static final long STALL_NS = 1_405_000;

    private final FakeClock time = new FakeClock();
    private long stallAtNs = Long.MAX_VALUE;
    private final PacedRecorder recorder =
            new PacedRecorder(this::read, new LateLog(0), new WitnessLog(this::read, 0), Arrivals.EVEN);

    /** Reading the clock takes time, which is what lets the wait end. The stall comes with the first read after it is due. */
    private long read() {
        time.advance(READ_NS);
        if (time.getAsLong() >= stallAtNs) {
            stallAtNs = Long.MAX_VALUE;
            time.advance(STALL_NS);
        }
        return time.getAsLong();
    }

    private void send(long workNs) {
        recorder.before(true);
        time.advance(workNs);
        recorder.after();
    }

    private static long delayed(Histogram histogram) {
        return histogram.getCountBetweenValues(2 * WORK_NS, histogram.getMaxValue());
    }

    @Test
    void aStallDuringWorkDelaysFourteenOrFifteenMessagesButIsOneServiceTime() {
        recorder.pace(10_000);
        IntStream.range(0, 1000).forEach(i -> send(i == 500 ? STALL_NS : WORK_NS));
        Window window = recorder.harvest(0);
        assertThat(delayed(window.histogram())).isBetween(14L, 15L);
        assertThat(delayed(window.service())).isEqualTo(1);
        assertThat(window.histogram().getTotalCount())
                .as("nothing is back-filled")
                .isEqualTo(1000);
        assertThat(window.lengthNs()).as("the schedule did not slip").isCloseTo(100_000_000 + WORK_NS, within(200L));
    }

    @ParameterizedTest
    @ValueSource(longs = {10_000, 40_000, 70_000, 99_000})
    void soDoesAStallWhileWaiting(long afterDueNs) {
        recorder.pace(10_000);
        stallAtNs = time.getAsLong() + 50_000_000 + afterDueNs;
        IntStream.range(0, 1000).forEach(i -> send(WORK_NS));
        Window window = recorder.harvest(0);
        assertThat(delayed(window.histogram())).isBetween(14L, 15L);
        assertThat(window.service().getMaxValue()).isLessThan(2 * WORK_NS);
    }

    @Test
    void theQueueBehindAStallAtTheEndOfAWindowIsStillSent() {
        recorder.pace(10_000);
        send(STALL_NS);
        recorder.drain(1_000_000_000, () -> send(WORK_NS));
        assertThat(recorder.harvest(0).histogram().getTotalCount()).isEqualTo(15);
    }

    @Test
    void aCodecThatCannotKeepUpStillEndsOnTime() {
        recorder.pace(1_000_000);
        IntStream.range(0, 1000).forEach(i -> send(1_000_000));
        recorder.drain(250_000_000, () -> send(1_000_000));
        assertThat(recorder.harvest(0).lengthNs()).isCloseTo(1_250_000_000, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"burst:10,50000", "poisson,10000"})
    void unevenArrivalsKeepTheRateAndMakeAQueue(String pattern, long longestAtLeastNs) {
        PacedRecorder uneven = new PacedRecorder(
                this::read,
                new LateLog(0),
                new WitnessLog(this::read, 0),
                Arrivals.parse(pattern).orElseThrow());
        uneven.pace(10_000);
        for (int i = 0; i < 5_000; i++) {
            uneven.before(true);
            time.advance(WORK_NS);
            uneven.after();
        }
        Window window = uneven.harvest(0);
        assertThat(window.lengthNs()).isCloseTo(500_000_000, withinPercentage(5));
        assertThat(window.sequence().scheduledNs()).isEqualTo(window.lengthNs());
        assertThat(window.histogram().getMaxValue()).isGreaterThan(longestAtLeastNs);
    }

    @Test
    void aRateThatDoesNotDivideASecondDoesNotDrift() {
        recorder.pace(3_000_000);
        IntStream.range(0, 300_000).forEach(i -> send(10));
        Window window = recorder.harvest(0);
        assertThat(window.lengthNs()).isCloseTo(100_000_000, within(200L));
        assertThat(window.allocatedBytes()).isLessThan(300_000);
    }
}
