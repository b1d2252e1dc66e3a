package org.wirebench.result;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Approach;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;

/**
 * One codec under one set of conditions. In {@code run.json} the key, the outcome and the figures share one object.
 *
 * @param reason why the status is not {@code ok}
 * @param bytes the encoded size of the sample; null when it was never encoded
 * @param figures null for a row that failed or is unsupported
 * @param own null also in a run of the first release
 * @param maxRate only with {@code --find-rate}
 * @param verdict null without a budget, and for the control
 * @param verdictReason the figures behind the verdict, and what would settle an inconclusive one
 * @param ownTailFits for an inconclusive verdict, whether the own figures keep every budget
 * @param versusFirst only for a row that is compared side by side with another
 */
public record Row(
        RowKey key,
        Status status,
        @Nullable String reason,
        About about,
        @Nullable Integer bytes,
        Footprint footprint,
        @Nullable Figures figures,
        @Nullable Own own,
        @Nullable MaxRate maxRate,
        @Nullable Verdict verdict,
        @Nullable String verdictReason,
        @Nullable Boolean ownTailFits,
        @Nullable VersusFirst versusFirst) {
    /** Before any analysis. */
    public static Row of(
            RowKey key,
            Status status,
            @Nullable String reason,
            About about,
            @Nullable Integer bytes,
            Footprint footprint,
            @Nullable Figures figures) {
        return new Row(key, status, reason, about, bytes, footprint, figures, null, null, null, null, null, null);
    }

    public Row with(VersusFirst compared) {
        return new Row(
                key,
                status,
                reason,
                about,
                bytes,
                footprint,
                figures,
                own,
                maxRate,
                verdict,
                verdictReason,
                ownTailFits,
                compared);
    }

    public Row withNote(String note) {
        About noted = new About(
                about.library,
                about.caveats,
                about.traits,
                Stream.concat(about.notes.stream(), Stream.of(note)).distinct().toList(),
                about.approach);
        return new Row(
                key,
                status,
                reason,
                noted,
                bytes,
                footprint,
                figures,
                own,
                maxRate,
                verdict,
                verdictReason,
                ownTailFits,
                versusFirst);
    }

    /** Those of the budgets and of the comparison with the first variant, as far as there are any. */
    public List<Verdict> verdicts() {
        return Stream.of(verdict, versusFirst == null ? null : versusFirst.verdict())
                .filter(Objects::nonNull)
                .toList();
    }

    public Row withVerdict(Verdict given, String why, @Nullable Boolean ownFits) {
        return new Row(
                key, status, reason, about, bytes, footprint, figures, own, maxRate, given, why, ownFits, versusFirst);
    }

    /** Whether the codec's own work leaves time to spare at its rate. If so, and the row still fell behind, the machine took the time. */
    public boolean workFitsRate(long loopNs) {
        Long rate = key.rate();
        Long workNs = own != null
                ? Long.valueOf(own.meanNs())
                : figures == null || figures.servicePercentilesNs() == null
                        ? null
                        : figures.servicePercentilesNs().at(Percentile.P50);
        return rate != null && workNs != null && (double) (workNs - loopNs) * rate.doubleValue() < 1e9;
    }

    public Row with(@Nullable Own ownFigures, @Nullable MaxRate highest) {
        return new Row(
                key,
                status,
                reason,
                about,
                bytes,
                footprint,
                figures,
                ownFigures,
                highest,
                verdict,
                verdictReason,
                ownTailFits,
                versusFirst);
    }

    /**
     * What the row's provider says of itself.
     *
     * @param library its name and version; null for the control
     * @param notes how this operation or transport was done, a sentence each
     * @param traits null for the control and where the codec never ran
     * @param approach null where it is not known
     */
    public record About(
            @Nullable Library library,
            List<String> caveats,
            @Nullable Traits traits,
            List<String> notes,
            @Nullable Approach approach) {
        public About(@Nullable Library library, List<String> caveats, @Nullable Traits traits, List<String> notes) {
            this(library, caveats, traits, notes, null);
        }
    }
}
