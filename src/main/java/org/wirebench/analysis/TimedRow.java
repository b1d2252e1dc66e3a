package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Own;
import org.wirebench.result.Row;

/** A row that has figures. */
public record TimedRow(Row row, Figures figures) {
    public String codec() {
        return row.key().name();
    }

    public Own.@Nullable Queued queued() {
        return row.own() == null ? null : row.own().queued();
    }

    public int bytes() {
        return requireNonNull(row.bytes());
    }

    public @Nullable Long at(Percentile percentile) {
        return figures.percentilesNs().at(percentile);
    }

    /** The control is the floor, so it is not marked as being there. */
    public boolean isAtFloor(Percentile percentile) {
        return at(percentile) != null
                && figures.isAtFloor(percentile)
                && !row.key().isControl();
    }

    /** Whether it allocates, and is known to have met at least {@code from} collections and fewer than {@code below}. */
    public boolean allocatesAndMet(int from, int below) {
        // A collection may pause several times, so the collectors' own count decides. An older run has only the pauses.
        Integer pauses = figures.gcPauses();
        long counted = figures.gcByMxBean().collections();
        boolean trusted = counted > 0 || row.own() != null;
        long seen = trusted || pauses == null ? counted : pauses;
        return figures.allocates() && (pauses != null || trusted) && seen >= from && seen < below;
    }

    /** Whether it has GC pauses, and all lie beyond the percentile. One pause stalls one sample on every thread. */
    public boolean pausesLieBeyond(Percentile percentile, int threads) {
        Integer pauses = figures.gcPauses();
        return pauses != null
                && pauses > 0
                && percentile.samplesNeeded() / Percentile.SAMPLES_BEYOND * pauses * threads < figures.samples();
    }
}
