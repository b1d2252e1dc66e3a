package org.wirebench.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramIterationValue;
import org.jspecify.annotations.Nullable;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.GcCounts;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Recorder;
import org.wirebench.measure.Window;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Figures;
import org.wirebench.result.HistogramFiles;
import org.wirebench.result.Intervals;
import org.wirebench.result.Pacing;
import org.wirebench.result.Percentiles;

/** The forks of one row, and the figures that follow from them. Histograms are merged; nothing is averaged. */
public final class MergedForks {
    // JMH's own loop and bookkeeping are compiled late, and take a few percent.
    private static final double BUSY_JIT_SHARE = 0.1;
    // The code between turns runs fifty times, and is compiled as they go.
    private static final double BUSY_JIT_SHARE_IN_TURNS = 0.3;

    private final List<ForkRecord> forks = new ArrayList<>();
    private final List<Figures.Fork> summaries = new ArrayList<>();
    private final List<Floor> forkFloors = new ArrayList<>();
    private final Histogram merged = Recorder.newHistogram();
    private final Histogram service = Recorder.newHistogram();
    private final IntervalEstimator estimator = new IntervalEstimator();
    // Every row's figures are asked for after every fork of any row.
    private Intervals intervals = Intervals.NONE;
    private long clockStepNs = 1;

    public void add(ForkRecord fork) {
        // The clock's step is the least that an interval reaches.
        ClockProbe clock = fork.clock();
        if (clock != null && clock.granularityNs() != Long.MAX_VALUE) {
            clockStepNs = Math.max(clockStepNs, clock.granularityNs());
        }
        Histogram histogram = fork.histogram();
        forks.add(fork);
        merged.add(histogram);
        service.add(fork.service());
        estimator.add(fork.windows(), histogram);
        intervals = estimator.estimate(merged, clockStepNs);
        forkFloors.add(new Floor(histogram, fork.measuredNs()));
        summaries.add(new Figures.Fork(
                HistogramFiles.forkName(summaries.size()),
                histogram.getTotalCount(),
                Percentiles.of(histogram),
                histogram.getMaxValue(),
                fork.warmUpMs(),
                fork.background().jitMs(),
                fork.background().heap().maxBytes(),
                fork.background().heap().collectorFlag()));
    }

    public List<ForkRecord> forks() {
        return Collections.unmodifiableList(forks);
    }

    public long samples() {
        return merged.getTotalCount();
    }

    public long measuredNs() {
        return forks.stream().mapToLong(ForkRecord::measuredNs).sum();
    }

    /** How much of the measured time its late messages are known to have waited for a CPU. */
    public long runQueueNs() {
        return forks.stream()
                .flatMap(fork -> fork.late().stream())
                .mapToLong(LateMessage::runQueueNs)
                .sum();
    }

    public long allocatedBytes() {
        return forks.stream()
                .flatMap(fork -> fork.windows().stream())
                .mapToLong(Window::allocatedBytes)
                .sum();
    }

    public GcCounts gcCounts() {
        return forks.stream().map(fork -> fork.background().gc()).reduce(GcCounts.NONE, GcCounts::plus);
    }

    public Pacing pacing(long rate) {
        // Uneven arrivals bring more messages in one window than in the next, so there the schedule is what counts.
        long scheduledNs = forks.stream()
                .flatMap(fork -> fork.windows().stream())
                .mapToLong(window -> window.sequence().scheduledNs())
                .sum();
        boolean even = forks.stream().noneMatch(fork -> fork.key().conditions().containsKey(Condition.ARRIVALS));
        return Pacing.of(rate, even ? (double) samples() : (double) scheduledNs * (double) rate / 1e9, measuredNs());
    }

    /** The row's figures; {@code control} is null for the control itself, and when that has none. */
    public Figures figures(RowKey key, @Nullable MergedForks control) {
        Percentiles percentiles = Percentiles.of(merged);
        Percentiles floors = floors(
                key.rate(), control == null ? List.of() : List.of(new Floor(control.merged, control.measuredNs())));
        // Noise comes and goes, so a figure has to stand clear of the control's noisiest fork too.
        Percentiles noisiest = floors(key.rate(), control == null ? List.of() : control.forkFloors);
        boolean pausesKnown = forks.stream().allMatch(fork -> fork.pauses() != null);
        LongSummaryStatistics gc = gcPausesNs().summaryStatistics();
        Long rate = key.rate();

        return new Figures(
                samples(),
                percentiles,
                intervals,
                rate == null ? null : Percentiles.of(service),
                rate == null ? null : pacing(rate),
                merged.getMaxValue(),
                measuredNs(),
                rate == null ? estimate() : null,
                floors,
                atFloor(
                        percentiles,
                        noisiest,
                        rate == null ? Long.MAX_VALUE : worstOwnResponseNs(rate, gc.getSum(), pausesKnown)),
                Math.round(1000.0 * (double) allocatedBytes() / (double) Math.max(1, samples())) / 1000.0,
                pausesKnown ? Math.toIntExact(gc.getCount()) : null,
                gc.getSum(),
                Math.max(0, gc.getMax()),
                gcCounts(),
                LateCauses.of(forks, merged),
                warnings(pausesKnown),
                HistogramFiles.logName(key),
                List.copyOf(summaries));
    }

    private Percentiles floors(@Nullable Long rate, List<Floor> floors) {
        long medianNs = Percentile.P50.rawValueIn(service);
        return Percentiles.from(percentile -> floors.stream()
                .map(floor -> rate == null ? floor.at(percentile, medianNs) : floor.pacedAt(percentile, medianNs, rate))
                .max(Long::compare)
                .orElse(null));
    }

    /**
     * The longest response that all of the row's overruns and GC pauses could give if they came in one burst. Anything
     * longer is a stall while the thread was idle, which is the machine's even if the control never met one like it.
     */
    private long worstOwnResponseNs(long rate, long gcTotalNs, boolean pausesKnown) {
        long intervalNs = TimeUnit.SECONDS.toNanos(1) / rate;
        long overrunNs = 0;
        for (HistogramIterationValue value : service.recordedValues()) {
            overrunNs += Math.max(0, value.getValueIteratedTo() - intervalNs) * value.getCountAtValueIteratedTo();
        }
        // A concurrent collector can take the idle thread's core without any pause.
        return pausesKnown && gcCounts().collections() == 0 ? intervalNs + overrunNs + gcTotalNs : Long.MAX_VALUE;
    }

    private List<String> atFloor(Percentiles percentiles, Percentiles floors, long worstOwnNs) {
        List<String> keys = new ArrayList<>();
        for (Percentile percentile : Percentile.values()) {
            Long figure = percentiles.at(percentile);
            Long floor = floors.at(percentile);
            if (figure != null
                    && !isSetByGc(percentile, figure)
                    && ((floor != null && Floor.explains(floor, figure))
                            || (percentile != Percentile.P50 && figure > worstOwnNs))) {
                keys.add(percentile.key());
            }
        }
        return keys;
    }

    /** Whether the row's own pauses are half of the samples beyond a figure. Each one is in at least one sample. */
    private boolean isSetByGc(Percentile percentile, long figureNs) {
        return 2.0 * (double) gcPausesNs().filter(ns -> ns >= figureNs).count()
                >= percentile.tail() * (double) samples();
    }

    private LongStream gcPausesNs() {
        return forks.stream()
                .flatMap(fork -> Stream.ofNullable(fork.pauses()).flatMap(List::stream))
                .filter(Pause::isGc)
                .mapToLong(Pause::lengthNs);
    }

    // Made-up samples resolve nothing, so the real ones must be enough by themselves.
    private @Nullable Long estimate() {
        if (samples() < Percentile.P99_99.samplesNeeded() || merged.getMean() >= Figures.ESTIMATE_INTERVAL_NS) {
            return null;
        }
        return Percentile.P99_99.valueIn(merged.copyCorrectedForCoordinatedOmission(Figures.ESTIMATE_INTERVAL_NS));
    }

    private static boolean hadBusyJit(ForkRecord fork) {
        long spanNs = fork.windows().stream()
                .mapToLong(window -> window.endNs() - window.startNs())
                .sum();
        return (double) fork.background().jitMs() * 1e6
                > (fork.turns().isEmpty() ? BUSY_JIT_SHARE : BUSY_JIT_SHARE_IN_TURNS) * (double) spanNs;
    }

    private List<String> warnings(boolean pausesKnown) {
        List<String> warnings = new ArrayList<>();
        if (forks.stream().anyMatch(MergedForks::hadBusyJit)) {
            warnings.add("The JIT compiler was still busy while measuring; a longer warm-up may give better figures.");
        }
        if (!forks.stream().allMatch(fork -> fork.background().edenSteady())) {
            warnings.add(
                    "The young generation changed size while measuring, so the rate of collections had not settled.");
        }
        if (!pausesKnown) {
            warnings.add(
                    "GC pauses are unknown: the JVM's safepoint log did not show the collection that the fork asked for.");
        }
        if (pausesKnown && forks.stream().anyMatch(fork -> fork.blame() == null)) {
            warnings.add(
                    "The causes of late messages are unknown: there were too many to keep. A shorter -r leaves room.");
        }
        return warnings;
    }
}
