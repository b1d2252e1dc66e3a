package org.wirebench.result;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.plan.RowKey;

/**
 * One codec under one set of conditions. In {@code run.json} the key, the outcome and the figures share one object.
 *
 * @param reason why the status is not {@code ok}
 * @param bytes the encoded size of the sample; null when it was never encoded
 * @param figures null for a row that failed or is unsupported
 * @param verdict null without a budget, and for the control
 * @param verdictReason the figures behind the verdict, and what would settle an inconclusive one
 */
public record Row(
        RowKey key,
        Status status,
        @Nullable String reason,
        About about,
        @Nullable Integer bytes,
        Footprint footprint,
        @Nullable Figures figures,
        @Nullable Verdict verdict,
        @Nullable String verdictReason) {

    public Row withVerdict(Verdict given, String why) {
        return new Row(key, status, reason, about, bytes, footprint, figures, given, why);
    }

    /**
     * What the row's provider says of itself.
     *
     * @param library its name and version; null for the control
     * @param notes how this operation or transport was done, a sentence each
     * @param traits null for the control and where the codec never ran
     */
    public record About(
            @Nullable Library library,
            List<String> caveats,
            @Nullable Traits traits,
            List<String> notes) {}
}
