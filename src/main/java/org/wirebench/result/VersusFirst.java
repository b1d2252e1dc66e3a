package org.wirebench.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A variant against the first of its contest. What was not measured is null.
 *
 * @param first the name of that row
 * @param ratio of the medians, with its interval from {@code low} to {@code high}
 * @param mean of the means, without rare stalls
 * @param total of the means of the own times, which hold the codec's stalls and GC pauses too
 * @param tail the ratio of the own times at {@code tailPercentile}
 * @param misreadings what went wrong where one could not read the other's bytes, a sentence each
 * @param verdict null without a tolerance
 */
public record VersusFirst(
        String first,
        int rounds,
        @Nullable Double ratio,
        @Nullable Double low,
        @Nullable Double high,
        @Nullable RoundRatio mean,
        @Nullable RoundRatio total,
        @Nullable RoundRatio tail,
        @Nullable String tailPercentile,
        @Nullable Boolean readsFirst,
        @Nullable Boolean readByFirst,
        List<String> misreadings,
        @Nullable Verdict verdict,
        @Nullable String verdictReason) {
    public @Nullable RoundRatio median() {
        return ratio == null ? null : new RoundRatio(ratio, low, high);
    }
}
