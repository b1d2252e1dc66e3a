package org.wirebench.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.wirebench.measure.Turn;
import org.wirebench.result.Overheads;
import org.wirebench.result.RoundRatio;
import org.wirebench.result.Verdict;

class RoundsTest {
    private final Random random = new Random(13);

    @Test
    void theIntervalHoldsTheTrueRatioAboutNineteenTimesInTwentyDespiteDriftAndStalls() {
        int held = 0;
        for (int trial = 0; trial < 400; trial++) {
            List<List<Double>> first = new ArrayList<>();
            List<List<Double>> other = new ArrayList<>();
            for (int round = 0; round < 5; round++) {
                double[] machine = random.doubles(30, 1, 1.8).toArray();
                first.add(fork(machine, 100));
                other.add(fork(machine, 110));
            }
            RoundRatio ratio = Rounds.ratio(first, other);
            held += ratio.low() <= 1.1 && 1.1 <= ratio.high() ? 1 : 0;
            assertThat(ratio.isWithin(0.1)).isTrue();
        }
        assertThat(held).isBetween(368, 392);
    }

    @Test
    void anAdaptersVerdictDoesNotLoosenWithNoise() {
        assertThat(overhead(102, 103, 102, 103)).isEqualTo(Verdict.PASS);
        assertThat(overhead(80, 125, 85, 120)).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(overhead(110, 111, 110, 111)).isEqualTo(Verdict.FAIL);
        assertThat(overhead(50)).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void aTurnsMeanSeesWorkOnEveryTenthMessageButNoRareStall() {
        Turn turn = Turn.of(Forks.window(9_000, 1_000, 997, 2_000, 3, 4_000_000).histogram());
        assertThat(turn.medianPs()).isEqualTo(1_000_000);
        assertThat(turn.meanPs()).isEqualTo(1_100_000);
        assertThat(Turn.of(Forks.window(18, 1_000, 2, 2_000).histogram()).meanPs())
                .isEqualTo(1_100_000);
    }

    private List<Double> fork(double[] machine, double ns) {
        double jvm = Math.exp(0.015 * random.nextGaussian());
        return Arrays.stream(machine)
                .map(speed -> ns * jvm * speed * (random.nextInt(10) == 0 ? 3 : 1))
                .boxed()
                .toList();
    }

    private static Verdict overhead(double... adapterNs) {
        return OverheadVerdicts.of(
                new Overheads.Pair(
                        "a",
                        Arrays.stream(adapterNs).mapToObj(ns -> List.of(ns)).toList(),
                        Collections.nCopies(adapterNs.length, List.of(100.0))),
                false);
    }
}
