package org.wirebench.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClockProbeTest {
    @ParameterizedTest
    @CsvSource({"1, 8, 1, 26", "1, 0.2, 1, 22", "10, 8, 10, 26", "10, 4, 10, 24", "41.667, 8, 42, 26", "100, 8, 100, 26"
    })
    void findsTheStepWhetherItIsFinerOrCoarserThanARead(double step, double jitter, long granularity, long gap) {
        Random random = new Random(1);
        double[] now = {0};
        ClockProbe probe = ClockProbe.of(
                () -> {
                    now[0] += 22 + jitter * random.nextDouble();
                    return (long) (Math.floor(now[0] / step) * step);
                },
                steps -> now[0] += 1.3 * steps);
        assertThat(probe.granularityNs()).isCloseTo(granularity, within(step == 1 ? 0L : 1L));
        assertThat(probe.readGapNs()).isCloseTo(gap, within(1L));
    }
}
