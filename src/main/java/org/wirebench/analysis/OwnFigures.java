package org.wirebench.analysis;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Arrivals;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.Window;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;
import org.wirebench.result.Figures;
import org.wirebench.result.Intervals;
import org.wirebench.result.Own;
import org.wirebench.result.Percentiles;

/** Makes a row's {@link Own} figures of its own times. */
public final class OwnFigures {
    /** Messages a second, for a table whose codecs are fast enough. */
    private static final BigDecimal HEADLINE_RATE = BigDecimal.valueOf(Figures.ESTIMATE_RATE);
    // Nearer to saturation than this, the queue says more of the machine's speed that minute than of any tail.
    private static final double BUSIEST = 0.8;
    private static final double NEAR_THRESHOLD = 0.8;

    private final RowKey key;
    private final OwnTimes times;
    private final Histogram service;
    private final long clockStepNs;
    private final Map<String, Spread> spreads = new HashMap<>();

    /** {@code control} is the forks of the control under the same conditions, or none. */
    public OwnFigures(List<ForkRecord> forks, List<ForkRecord> control) {
        key = forks.get(0).key();
        times = new OwnTimes(forks, control);
        service = times.service();
        clockStepNs = control.stream()
                .flatMap(fork -> Stream.ofNullable(fork.clock()))
                .mapToLong(ClockProbe::granularityNs)
                .filter(ns -> ns != Long.MAX_VALUE)
                .max()
                .orElse(1);
    }

    /** 10,000 a second, or the highest power of ten below it that leaves the slowest of a table's rows time to spare. */
    public static BigDecimal headlineRate(Collection<OwnFigures> table) {
        double slowestNs =
                table.stream().mapToDouble(row -> row.service.getMean()).max().orElse(0);
        BigDecimal rate = HEADLINE_RATE;
        while (rate.doubleValue() * slowestNs > BUSIEST * 1e9) {
            rate = rate.divide(BigDecimal.TEN);
        }
        return rate;
    }

    /** A row at a fixed rate is replayed as it ran, whatever is asked for here. */
    public Own at(BigDecimal rate, Arrivals arrivals) {
        Spread headline = headline();
        Long paced = key.rate();
        BigDecimal used = paced == null ? rate : BigDecimal.valueOf(paced);
        Arrivals pattern = paced == null ? arrivals : pacedArrivals();
        Spread queue = keepsUp(used.doubleValue()) ? queued(used.doubleValue(), pattern) : null;
        return new Own(
                headline.percentiles(),
                headline.intervals(),
                paced == null ? null : Percentiles.of(service),
                headline.maxNs(),
                Math.round(service.getMean()),
                times.setAside(),
                atThreshold(headline.percentiles()),
                times.witnesses(),
                headline.forks(),
                queue == null
                        ? null
                        : new Own.Queued(
                                used,
                                pattern.id(),
                                queue.percentiles(),
                                queue.intervals(),
                                queue.maxNs(),
                                queue.forks()));
    }

    /** Each fork's windows, with the times behind {@link Own#percentilesNs}. */
    public List<List<Window>> windows() {
        return headline().windows();
    }

    /** Each fork's own times. */
    List<Histogram> byFork() {
        return windows().stream()
                .map(fork -> Window.merge(fork, Window::histogram))
                .toList();
    }

    OwnTimes times() {
        return times;
    }

    private boolean keepsUp(double rate) {
        return rate * service.getMean() < 1e9;
    }

    private Arrivals pacedArrivals() {
        return Arrivals.parse(key.conditions().get(Condition.ARRIVALS)).orElseThrow();
    }

    private Spread headline() {
        Long paced = key.rate();
        return paced != null && keepsUp(paced.doubleValue())
                ? queued(paced.doubleValue(), pacedArrivals())
                : spreads.computeIfAbsent(
                        "service",
                        unused -> spread(
                                times.windows().stream().map(OwnWindow::all).toList()));
    }

    private Spread queued(double rate, Arrivals arrivals) {
        return spreads.computeIfAbsent(
                rate + arrivals.id(), unused -> spread(QueueReplay.of(times.windows(), rate, arrivals)));
    }

    private Spread spread(List<Histogram> byWindow) {
        List<List<Window>> windows = new ArrayList<>();
        List<Histogram> forks = new ArrayList<>();
        for (int i = 0; i < byWindow.size(); i++) {
            OwnWindow window = times.windows().get(i);
            if (window.fork == forks.size()) {
                windows.add(new ArrayList<>());
                forks.add(new Histogram(3));
            }
            windows.get(window.fork).add(window.window.with(byWindow.get(i)));
            forks.get(window.fork).add(byWindow.get(i));
        }
        Histogram merged = new Histogram(3);
        IntervalEstimator estimator = new IntervalEstimator();
        for (int fork = 0; fork < forks.size(); fork++) {
            merged.add(forks.get(fork));
            estimator.add(windows.get(fork), forks.get(fork));
        }
        return new Spread(
                Percentiles.of(merged),
                estimator.estimate(merged, clockStepNs),
                merged.getMaxValue(),
                forks.stream()
                        .map(fork -> new Own.ForkShare(Percentiles.of(fork), fork.getMaxValue()))
                        .toList(),
                windows);
    }

    /** Times under the threshold are not examined. A figure that sits at it, with enough set aside above it, is only that threshold. */
    private List<String> atThreshold(Percentiles percentiles) {
        LongSummaryStatistics thresholds = times.windows().stream()
                .mapToLong(window -> window.window.sequence().lateFromNs())
                .summaryStatistics();
        return Stream.of(Percentile.values())
                .filter(percentile -> {
                    Long ns = percentiles.at(percentile);
                    return ns != null
                            && (double) ns >= NEAR_THRESHOLD * (double) thresholds.getMin()
                            && ns <= thresholds.getMax()
                            && (double) times.setAside() >= percentile.tail() * (double) service.getTotalCount();
                })
                .map(Percentile::key)
                .toList();
    }

    private record Spread(
            Percentiles percentiles,
            Intervals intervals,
            long maxNs,
            List<Own.ForkShare> forks,
            List<List<Window>> windows) {}
}
