package org.wirebench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChainRecorderTest {
    private final FakeClock clock = new FakeClock();
    private final Recorder recorder = new ChainRecorder(clock, new LateLog(0), new WitnessLog(clock, 0));

    private void operation(boolean measuring, long ns) {
        recorder.before(measuring);
        clock.advance(ns);
        recorder.after();
    }

    @ParameterizedTest
    @ValueSource(longs = {1_405_000, 3_000_000_000L, 7_200_000_000_000L})
    void findsAStalledOperationAmongManyFastOnes(long stallNs) {
        for (int i = 0; i < 100_000; i++) {
            operation(true, i == 777 ? stallNs : 100);
        }
        Histogram histogram = recorder.harvest(0).histogram();
        assertThat(histogram.getTotalCount()).isEqualTo(100_000);
        assertThat(histogram.getCountAtValue(stallNs)).isEqualTo(1);
        assertThat(histogram.getCountAtValue(100)).isEqualTo(99_999);
    }

    @Test
    void givesTheHistogramThatRecordingEachLatencyWouldEvenAfterARehearsal() {
        Random random = new Random(7);
        for (int round = 0; round < 3; round++) {
            recorder.rehearse(round);
            operation(true, 5_000);
            recorder.harvest(0);

            Histogram expected = Recorder.newHistogram();
            for (int i = 0; i < 50_000; i++) {
                long ns = random.nextInt(5_000);
                operation(true, ns);
                expected.recordValue(ns);
            }
            assertThat(recorder.harvest(0).histogram()).isEqualTo(expected);
        }
    }

    @Test
    void aStallBetweenTwoOperationsIsChargedToTheSecond() {
        operation(true, 100);
        clock.advance(1_000);
        operation(true, 100);
        Window window = recorder.harvest(0);
        assertThat(window.histogram().getMaxValue()).isEqualTo(1_100);
        assertThat(window.lengthNs()).isEqualTo(1_200);
    }

    @Test
    void recordsNeitherCatchUpLoopsNorTheTimeBetweenIterations() {
        operation(true, 900);
        recorder.harvest(0);
        clock.advance(5_000_000);
        operation(false, 700);
        operation(true, 100);
        operation(false, 800);
        Window window = recorder.harvest(0);
        assertThat(window.histogram().getTotalCount()).isEqualTo(1);
        assertThat(window.histogram().getMaxValue()).isEqualTo(100);
        assertThat(window.lengthNs()).isEqualTo(100);
    }

    @Test
    void allocatesNothingItselfAndCountsWhatTheOperationAllocates() {
        for (int i = 0; i < 100_000; i++) {
            operation(true, i);
        }
        assertThat(recorder.harvest(0).allocatedBytes()).isLessThan(10_000);

        recorder.before(true);
        byte[] garbage = new byte[1_000_000];
        recorder.after();
        assertThat(recorder.harvest(0).allocatedBytes()).isBetween((long) garbage.length, 1_010_000L);
    }
}
