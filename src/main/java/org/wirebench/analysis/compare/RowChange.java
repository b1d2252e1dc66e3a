package org.wirebench.analysis.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Own;
import org.wirebench.result.Percentiles;
import org.wirebench.result.Row;
import org.wirebench.result.Status;

/**
 * A row that both runs have.
 *
 * @param sameCpu if not, a change of speed is not the codec's
 * @param sameWork whether both runs set the codec the same task. If not, only a failure is the codec's
 */
public record RowChange(Row base, Row next, boolean sameCpu, boolean sameWork) {
    // Escape analysis differs a little from one JVM to the next, and the harness itself may take up to a byte.
    private static final double LEAST_ALLOCATION_SHARE = 0.05;
    private static final double LEAST_ALLOCATION_BYTES = 2;

    /** Empty unless both runs timed the row and kept up. */
    public List<LatencyChange> latencies() {
        Figures before = base.figures();
        Figures after = next.figures();
        if (before == null || after == null || before.isSaturated() || after.isSaturated()) {
            return List.of();
        }
        return Arrays.stream(Percentile.values())
                .flatMap(percentile -> LatencyChange.of(percentile, series(base, before), series(next, after)).stream())
                .toList();
    }

    /** Whether the latencies are own figures, as they are when both runs have them, from the same witnesses and with a control. */
    public boolean usesOwn() {
        return base.own() != null
                && next.own() != null
                && base.own().witnesses().contains("control")
                && base.own().witnesses().equals(next.own().witnesses());
    }

    private LatencyChange.Series series(Row row, Figures figures) {
        Own own = row.own();
        return own != null && usesOwn()
                ? new LatencyChange.Series(
                        own.percentilesNs(),
                        own.forks().stream().map(Own.ForkShare::percentilesNs).toList(),
                        Percentiles.NONE,
                        List.of())
                : new LatencyChange.Series(
                        figures.percentilesNs(),
                        figures.forks().stream()
                                .map(Figures.Fork::percentilesNs)
                                .toList(),
                        figures.floorNs(),
                        figures.atFloor());
    }

    /** Positive when the sample, the mean or the largest message grew. Otherwise negative if one shrank, or 0. */
    public int sizeTrend() {
        IntSummaryStatistics trends = Stream.<Function<Row, @Nullable Object>>of(
                        Row::bytes,
                        row -> row.footprint().meanBytes(),
                        row -> row.footprint().maxBytes())
                .mapToInt(this::trend)
                .summaryStatistics();
        return trends.getMax() > 0 ? 1 : trends.getMin();
    }

    /** 0 also where a run does not know that size. */
    public int trend(Function<Row, @Nullable Object> size) {
        return size.apply(base) instanceof Number before && size.apply(next) instanceof Number after
                ? Double.compare(after.doubleValue(), before.doubleValue())
                : 0;
    }

    /** Positive for clearly more allocation, negative for clearly less, and otherwise 0. */
    public int allocationTrend() {
        Figures before = base.figures();
        Figures after = next.figures();
        if (before == null || after == null) {
            return 0;
        }
        double least = Math.min(before.allocatedBytesPerOp(), after.allocatedBytesPerOp());
        double change = after.allocatedBytesPerOp() - before.allocatedBytesPerOp();
        boolean clear =
                least >= 0 && Math.abs(change) >= Math.max(LEAST_ALLOCATION_BYTES, LEAST_ALLOCATION_SHARE * least);
        return clear ? (int) Math.signum(change) : 0;
    }

    /** Why this row fails the comparison, a phrase each. The control measures the machine, so it never does. */
    public List<String> regressions() {
        if (base.key().isControl()) {
            return List.of();
        }
        List<String> found = new ArrayList<>();
        if (sameWork && base.status() == Status.OK && next.status() != Status.OK) {
            found.add("no longer ok");
        } else if (base.status() != Status.FAILED && next.status() == Status.FAILED) {
            found.add("now failed");
        }
        if (!sameWork) {
            return found;
        }
        if (sameCpu && base.figures() != null && !isSaturated(base) && isSaturated(next) && !next.workFitsRate(0)) {
            found.add("now saturated");
        }
        if (sizeTrend() > 0) {
            found.add("more bytes");
        }
        if (allocationTrend() > 0) {
            found.add("more allocation");
        }
        latencies().stream()
                .filter(change -> sameCpu && change.judgement() == Judgement.SLOWER)
                .forEach(change -> found.add("slower at " + change.percentile().label()));
        return found;
    }

    /** Why a slowdown could be neither shown nor ruled out, with what would settle it. */
    public Optional<String> doubt() {
        Figures before = base.figures();
        Figures after = next.figures();
        if (base.key().isControl() || !regressions().isEmpty()) {
            return Optional.empty();
        } else if (before == null) {
            return next.status() == Status.FAILED
                    ? Optional.of("it failed in both runs. Mend it, or leave it out.")
                    : Optional.empty();
        } else if (after == null) {
            return Optional.of("NEW did not time it. Mend it, or leave it out.");
        } else if (after.isSaturated()) {
            return Optional.of(
                    before.isSaturated()
                            ? "it is saturated in both runs. Use a lower --rate."
                            : "it fell behind, though its own work fits the rate. Measure again on a quieter machine.");
        } else if (before.isSaturated()) {
            return base.workFitsRate(0)
                    ? Optional.of(
                            "BASE fell behind, though its own work fits the rate. Measure it again on a quieter machine.")
                    : Optional.empty();
        }
        List<LatencyChange> changes = latencies();
        if (changes.isEmpty()) {
            return Optional.of("too few samples for a median. Measure for longer, with -r.");
        }
        for (Percentile percentile : Percentile.values()) {
            if (before.percentilesNs().at(percentile) != null
                    && after.percentilesNs().at(percentile) == null) {
                return Optional.of("NEW has too few samples for " + percentile.label()
                        + ", which BASE resolves. Measure it for longer, with -r.");
            }
        }
        int forks = Math.min(before.forks().size(), after.forks().size());
        String open = changes.stream()
                .filter(change -> !change.settled())
                .map(change -> change.percentile().label())
                .collect(Collectors.joining(", "));
        return open.isEmpty()
                ? Optional.empty()
                : Optional.of("a slowdown at " + open + " is neither shown nor ruled out. Measure both with -f "
                        + 3 * forks + (forks > 1 ? " and a longer -r, or on a quieter machine." : "."));
    }

    private static boolean isSaturated(Row row) {
        Figures figures = row.figures();
        return figures != null && figures.isSaturated();
    }
}
