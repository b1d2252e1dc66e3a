package org.wirebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.measure.ChainRecorder;
import org.wirebench.measure.FakeClock;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.Recorder;
import org.wirebench.measure.Window;
import org.wirebench.measure.WitnessLog;
import org.wirebench.plan.Percentile;

class FloorTest {
    private static final long SECOND = 1_000_000_000;
    private static final Window CONTROL = spin(50, 8 * SECOND, 1);

    /** Spins on a simulated machine: 1,000 interrupts a second of 5 to 15 us, and 50 a second of 50 to 150 us. */
    private static Window spin(long lengthNs, long forNs, long seed) {
        Random random = new Random(seed);
        FakeClock clock = new FakeClock();
        Recorder recorder = new ChainRecorder(clock, new LateLog(0), new WitnessLog(clock, 0));
        long nextInterrupt = 0;
        for (long worked = 0; worked < forNs; worked += lengthNs) {
            recorder.before(true);
            clock.advance(lengthNs);
            while (nextInterrupt < worked + lengthNs) {
                clock.advance(random.nextLong(5_000, 15_000) * (random.nextInt(21) == 0 ? 10 : 1));
                nextInterrupt += (long) (random.nextExponential() * SECOND / 1050);
            }
            recorder.after();
        }
        return recorder.harvest(0);
    }

    @ParameterizedTest
    @CsvSource({"400, P99_99", "400, P99_999", "3000, P99_9", "3000, P99_99", "30000, P99", "30000, P99_9"})
    void predictsWhatASpinOfThatLengthMeets(long lengthNs, Percentile percentile) {
        long predicted = new Floor(CONTROL.histogram(), CONTROL.lengthNs()).at(percentile, lengthNs);
        long met = percentile.rawValueIn(spin(lengthNs, 3_000_000 * lengthNs, 2).histogram());

        assertThat(predicted).isCloseTo(met, withinPercentage(15));
        assertThat(percentile.rawValueIn(CONTROL.histogram()))
                .as("the control's own figure")
                .isLessThan(met / 2);
    }
}
