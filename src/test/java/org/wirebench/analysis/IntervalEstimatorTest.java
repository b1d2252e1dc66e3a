package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.zip.Deflater;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.wirebench.GeneratedDocs;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.Window;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;
import org.wirebench.result.Intervals;

class IntervalEstimatorTest {
    private static final int TRIALS = 200;
    private static final int MESSAGES = 4_000;

    @Test
    void holdsTheTruePercentileFarMoreOftenThanABinomialInterval() {
        StringBuilder table = new StringBuilder(
                "| Simulated load | Percentile | This interval | Binomial interval | Median high / low |\n|---|---|--:|--:|--:|\n");
        for (Load load : List.of(
                new Load("Independent messages", Percentile.P99, 0, 0),
                new Load("Stalls, each with a queue behind it", Percentile.P99, 0, 2),
                new Load("Forks of unlike speed", Percentile.P50, 0.1, 0),
                new Load("Both", Percentile.P99, 0.1, 2))) {
            SplittableRandom random = new SplittableRandom(1);
            Histogram population = histogram();
            for (int fork = 0; fork < 3_000; fork++) {
                population.add(load.block(random, load.speed(random)));
            }
            long truth = load.percentile().rawValueIn(population);
            double[] widths = new double[TRIALS];
            int ours = 0;
            int binomial = 0;
            for (int trial = 0; trial < TRIALS; trial++) {
                IntervalEstimator estimator = new IntervalEstimator();
                Histogram merged = load.run(random, estimator);
                Interval interval = requireNonNull(estimator.estimate(merged, 1).at(load.percentile()));
                assertThat(load.percentile().rawValueIn(merged)).isBetween(interval.low(), interval.high());
                widths[trial] = (double) interval.high() / (double) interval.low();
                ours += holds(interval, truth);
                binomial += holds(binomial(merged, load.percentile()), truth);
            }
            assertThat(ours).as(load.name()).isGreaterThanOrEqualTo(TRIALS * 92 / 100);
            if (load.forkSpread() > 0 || load.stallsPerBlock() > 0) {
                assertThat(binomial).as(load.name()).isLessThan(TRIALS / 2);
            }
            // An interval that is always huge would hold the truth too.
            Arrays.sort(widths);
            if (load.stallsPerBlock() == 0) {
                assertThat(widths[TRIALS / 2]).as(load.name()).isLessThan(1.1 + 10 * load.forkSpread());
            }
            table.append(String.format(
                    Locale.ROOT,
                    "| %s | %s | %.1f%% | %.1f%% | %.2f |\n",
                    load.name(),
                    load.percentile().label(),
                    100.0 * ours / TRIALS,
                    100.0 * binomial / TRIALS,
                    widths[TRIALS / 2]));
        }
        GeneratedDocs.check(Path.of("docs/method.md"), "coverage", table.toString());
    }

    @Test
    void reachesAtLeastOneStepOfTheClockOrTheHistogramEachWay() {
        MergedForks row = new MergedForks();
        ForkRecord fork = Forks.fork(1_000, 100);
        row.add(new ForkRecord(
                1,
                fork.key(),
                null,
                fork.verification(),
                fork.windows(),
                List.of(),
                Witnesses.NONE,
                List.of(),
                null,
                0,
                Forks.CALM,
                new ClockProbe(30, 10),
                List.of()));
        row.add(Forks.fork(1_000, 100));
        assertThat(row.figures(Forks.KEY, null).intervalAt(Percentile.P50)).isEqualTo(new Interval(90, 110));
        Figures slow = Forks.row(Forks.fork(1_000, 1_000_000), Forks.fork(1_000, 1_000_000))
                .figures(Forks.KEY, null);
        Interval interval = requireNonNull(slow.intervalAt(Percentile.P50));
        assertThat(interval.high() - interval.low()).isEqualTo(2 * 512);
        assertThat(slow.intervalAt(Percentile.P99_9)).as("unresolved").isNull();
    }

    @Test
    void oneBlockGivesNoneEvenFromSeveralThreadsUntilAnotherForkComes() {
        List<Window> together = List.of(Forks.window(1_000, 100), Forks.window(1_000, 120));
        MergedForks row = Forks.row(Forks.record(together, List.of(), null, 0, Forks.CALM));
        assertThat(row.figures(Forks.KEY, null).intervalsNs()).isEqualTo(Intervals.NONE);
        row.add(Forks.fork(1_000, 100));
        assertThat(row.figures(Forks.KEY, null).intervalAt(Percentile.P50)).isNotNull();
    }

    private static int holds(Interval interval, long ns) {
        return interval.low() <= ns && ns <= interval.high() ? 1 : 0;
    }

    private static Interval binomial(Histogram merged, Percentile percentile) {
        double tail = percentile.tail();
        double reach = 1.96 * Math.sqrt(tail * (1 - tail) / (double) merged.getTotalCount());
        return new Interval(
                merged.getValueAtPercentile(100 * (1 - tail - reach)),
                merged.getValueAtPercentile(100 * (1 - tail + reach)));
    }

    private static Histogram histogram() {
        return new Histogram(1 << 16, 3);
    }

    /** A stall delays the messages behind it too, each a little less than the last. */
    private record Load(String name, Percentile percentile, double forkSpread, double stallsPerBlock) {
        double speed(SplittableRandom random) {
            return StrictMath.exp(forkSpread * random.nextGaussian());
        }

        Histogram block(SplittableRandom random, double speed) {
            Histogram block = histogram();
            double queuedNs = 0;
            for (int i = 0; i < MESSAGES; i++) {
                if (random.nextDouble() < stallsPerBlock / MESSAGES) {
                    queuedNs += 10_000 + 20_000 * random.nextDouble();
                }
                double skew = random.nextDouble() * random.nextDouble();
                block.recordValue(Math.min(1 << 16, (long) (queuedNs + speed * (200 + 600 * skew))));
                queuedNs = Math.max(0, queuedNs - 500);
            }
            return block;
        }

        Histogram run(SplittableRandom random, IntervalEstimator estimator) {
            Histogram merged = histogram();
            ByteBuffer buffer = ByteBuffer.allocate(merged.getNeededByteBufferCapacity());
            for (int fork = 0; fork < 3; fork++) {
                double speed = speed(random);
                Histogram all = histogram();
                List<Window> windows = new ArrayList<>();
                for (int i = 0; i < 4; i++) {
                    Histogram block = block(random, speed);
                    int length = block.encodeIntoCompressedByteBuffer(buffer.clear(), Deflater.NO_COMPRESSION);
                    String packed = Base64.getEncoder().encodeToString(Arrays.copyOf(buffer.array(), length));
                    windows.add(new Window(i, i + 1, 0, 0, packed, null, new Window.Sequence(0, 0, 0, 0, 0, 0)));
                    all.add(block);
                }
                estimator.add(windows, all);
                merged.add(all);
            }
            return merged;
        }
    }
}
