package org.wirebench.measure;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.HdrHistogram.AbstractHistogram;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;

/**
 * What the clock itself costs, and how finely it counts.
 *
 * @param readGapNs the {@linkplain #typicalNs typical} gap between two consecutive reads
 * @param granularityNs the step in which its value moves
 */
public record ClockProbe(long readGapNs, long granularityNs) {
    private static final int READS = 20_000;
    private static final int ROUNDS = 100;
    private static final int RARE = READS / 500;
    // A step of 10.4 ns shows as 10 or 11, and rounding adds one more each way.
    private static final int WIDEST_STEP_SPREAD = 4;
    private static final int MOST_DELAY_STEPS = 64;

    public static ClockProbe of(LongSupplier clock) {
        long[] sink = {1};
        return of(clock, steps -> {
            long value = sink[0];
            for (int i = 0; i < steps; i++) {
                value = value * value + i;
            }
            sink[0] = value;
        });
    }

    /** {@code delay} spends about a nanosecond for each of the steps that it is given. */
    static ClockProbe of(LongSupplier clock, IntConsumer delay) {
        long[] backToBack = new long[READS];
        long[] delayed = new long[READS];
        // Only the last round counts; by then the loops are compiled.
        for (int round = 0; round < ROUNDS; round++) {
            read(clock, backToBack);
        }
        for (int round = 0; round < ROUNDS; round++) {
            read(clock, delayed, delay);
        }
        long step = granularity(delayed);
        Histogram gaps = new Histogram(3);
        gaps(backToBack).forEach(gap -> gaps.recordValue(Math.max(0, gap)));
        return new ClockProbe(typicalNs(gaps, step), step);
    }

    /**
     * The mean of the times within a step of their median. A clock that steps by 10 ns shows 24 ns as 20 or 30 and 26 ns
     * likewise, so their medians are a whole step apart. How often each is shown gives the time between.
     */
    public static long typicalNs(AbstractHistogram times, long stepNs) {
        long median = times.getValueAtPercentile(50);
        double sum = 0;
        long count = 0;
        for (HistogramIterationValue value : times.recordedValues()) {
            if (Math.abs(value.getValueIteratedTo() - median) <= 1.5 * (double) stepNs) {
                sum += (double) value.getValueIteratedTo() * (double) value.getCountAtValueIteratedTo();
                count += value.getCountAtValueIteratedTo();
            }
        }
        return Math.round(sum / (double) count);
    }

    private static void read(LongSupplier clock, long[] stamps) {
        for (int i = 0; i < stamps.length; i++) {
            stamps[i] = clock.getAsLong();
        }
    }

    private static void read(LongSupplier clock, long[] stamps, IntConsumer delay) {
        for (int i = 0; i < stamps.length; i++) {
            delay.accept(i % MOST_DELAY_STEPS);
            stamps[i] = clock.getAsLong();
        }
    }

    private static LongStream gaps(long[] stamps) {
        return IntStream.range(1, stamps.length).mapToLong(i -> stamps[i] - stamps[i - 1]);
    }

    /**
     * A clock can step more finely than it can be read, so the shortest gap is no answer. Gaps of varied length bunch
     * at multiples of the step, and the step is the distance between the nearest two bunches. Without the delays they
     * would bunch at the cost of a read too.
     */
    private static long granularity(long[] stamps) {
        TreeMap<Long, Integer> spans = new TreeMap<>();
        gaps(stamps).forEach(gap -> spans.merge(gap, 1, Integer::sum));
        long step = Objects.requireNonNullElse(spans.higherKey(0L), Long.MAX_VALUE);
        spans.values().removeIf(count -> count < RARE);
        long previousPeak = -1;
        while (!spans.isEmpty()) {
            long first = spans.firstKey();
            long last = first;
            while (spans.containsKey(last + 1)) {
                last++;
            }
            if (last - first >= WIDEST_STEP_SPREAD) {
                return 1;
            }
            Map<Long, Integer> bunch = spans.subMap(first, last + 1);
            long peak = Collections.max(bunch.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            bunch.clear();
            if (previousPeak >= 0) {
                step = Math.min(step, peak - previousPeak);
            }
            previousPeak = peak;
        }
        return step;
    }
}
