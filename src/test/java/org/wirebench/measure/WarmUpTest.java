package org.wirebench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WarmUpTest {
    private static int slicesUntilSettled(boolean allocates, IntFunction<JvmActivity> readings) {
        WarmUp warmUp = new WarmUp(readings.apply(0));
        return IntStream.rangeClosed(1, 100)
                .filter(slice -> warmUp.hasSettled(readings.apply(slice), allocates))
                .findFirst()
                .orElse(-1);
    }

    @Test
    void waitsForTheCompilerToGoQuiet() {
        assertThat(slicesUntilSettled(false, i -> new JvmActivity(50L * Math.min(i, 20), 0, 50, 0)))
                .isEqualTo(25);
    }

    @Test
    void waitsForTheYoungGenerationToStopGrowing() {
        assertThat(slicesUntilSettled(true, i -> new JvmActivity(0, i, 1L << Math.min(i, 30), 0)))
                .isEqualTo(32);
    }

    @Test
    void aCodecThatAllocatesIsNotSettledBeforeItHasCollected() {
        assertThat(slicesUntilSettled(true, i -> new JvmActivity(0, 0, 50, 0))).isEqualTo(-1);
    }

    @Test
    void aCompilationThatIsStillRunningOnAStarvedThreadIsNotQuiet() {
        assertThat(slicesUntilSettled(
                        false, i -> new JvmActivity(i < 20 ? 0 : 2_000, 0, 50, 15_000_000L * Math.min(i, 20))))
                .isEqualTo(25);
    }

    @Test
    void theCollectorsWorkIsNotTheCompilers() {
        assertThat(slicesUntilSettled(true, i -> new JvmActivity(0, i, 50, 80_000_000L * i)))
                .isEqualTo(5);
    }
}
