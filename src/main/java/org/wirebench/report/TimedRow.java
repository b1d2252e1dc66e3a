package org.wirebench.report;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Row;

/** A row that has figures. */
record TimedRow(Row row, Figures figures) {
    static final String UNRESOLVED = "-";
    static final String SATURATED = "sat.";
    static final String AT_FLOOR = "~";

    String codec() {
        return row.key().codec();
    }

    @Nullable
    Long at(Percentile percentile) {
        return figures.percentilesNs().at(percentile);
    }

    /** The control is the floor, so it is not marked as being there. */
    boolean isAtFloor(Percentile percentile) {
        return at(percentile) != null
                && figures.isAtFloor(percentile)
                && !row.key().isControl();
    }

    /** Whether enough forks resolved the percentile to judge a tie by. */
    boolean hasRangeAt(Percentile percentile) {
        return figures.forks().stream()
                        .filter(fork -> fork.percentilesNs().at(percentile) != null)
                        .count()
                > 1;
    }

    /** Whether both rows have a range at the percentile, and the two overlap. */
    boolean tiesWith(TimedRow other, Percentile percentile) {
        return hasRangeAt(percentile) && other.hasRangeAt(percentile) && figures.tiesWith(other.figures, percentile);
    }

    /** The percentile in the given format, with its mark. */
    String marked(Percentile percentile, Function<Long, String> format) {
        if (figures.isSaturated()) {
            return SATURATED;
        }
        Long ns = at(percentile);
        return ns == null ? UNRESOLVED : (isAtFloor(percentile) ? AT_FLOOR : "") + format.apply(ns);
    }
}
