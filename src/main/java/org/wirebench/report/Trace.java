package org.wirebench.report;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Timeline;

/**
 * What the charts draw of one row.
 *
 * @param curve nanoseconds at each of {@link #NINES}, for as long as the percentile is resolved
 * @param slices the measured time, with the forks end to end
 * @param gcPauses how many pauses the slices know of
 */
record Trace(List<Long> curve, List<Slice> slices, int gcPauses) {
    /** Places on the percentile axis: 2 is p99 and 5 is p99.999. The first is the median. */
    static final List<Double> NINES = Stream.concat(
                    Stream.of(Math.log10(2)), IntStream.rangeClosed(4, 50).mapToObj(tenths -> tenths / 10.0))
            .toList();

    private static final int MOST_SLICES = 60;

    static Trace of(Timeline timeline) {
        List<Histogram> intervals =
                timeline.forks().stream().flatMap(List::stream).toList();
        int each = 1 + (intervals.size() - 1) / MOST_SLICES;
        List<Slice> slices = new ArrayList<>();
        Set<Timeline.GcPause> marked = Collections.newSetFromMap(new IdentityHashMap<>());
        long beforeMs = 0;
        int number = 0;
        for (List<Histogram> fork : timeline.forks()) {
            number++;
            long originMs = fork.get(0).getStartTimeStamp() - beforeMs;
            for (int from = 0; from < fork.size(); from += each) {
                Histogram merged = Timeline.merge(fork.subList(from, Math.min(fork.size(), from + each)));
                // Stamps are whole milliseconds, and a pause may begin just before the window that it holds up.
                LongSummaryStatistics pauses = timeline.gcPauses().stream()
                        .filter(pause -> pause.startEpochMs() <= merged.getEndTimeStamp() + 2
                                && pause.startEpochMs() + pause.lengthNs() / 1_000_000 + 2
                                        >= merged.getStartTimeStamp())
                        .filter(marked::add)
                        .mapToLong(Timeline.GcPause::lengthNs)
                        .summaryStatistics();
                beforeMs = merged.getEndTimeStamp() - originMs;
                slices.add(new Slice(
                        (merged.getStartTimeStamp() + merged.getEndTimeStamp()) / 2 - originMs,
                        number,
                        Percentile.P50.valueIn(merged),
                        Percentile.P99.valueIn(merged),
                        merged.getMaxValue(),
                        pauses.getCount(),
                        Math.max(0, pauses.getMax())));
            }
        }
        return new Trace(curve(Timeline.merge(intervals)), slices, marked.size());
    }

    private static List<Long> curve(Histogram merged) {
        return NINES.stream()
                .takeWhile(
                        nines -> merged.getTotalCount() >= Math.round(Percentile.SAMPLES_BEYOND * Math.pow(10, nines)))
                .map(nines -> merged.getValueAtPercentile(Math.round(1e8 * (1 - Math.pow(10, -nines))) / 1e6))
                .toList();
    }

    /** A stretch of one fork, around {@code ms} into the row's measured time. The page gets it as an array. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Slice(
            long ms, int fork, @Nullable Long p50, @Nullable Long p99, long max, long gcPauses, long longestGcPause) {}
}
