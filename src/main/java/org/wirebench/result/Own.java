package org.wirebench.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.wirebench.plan.Percentile;

/**
 * A row's figures with the machine's stalls set aside. They are a lower bound, where the observed ones are an upper.
 *
 * @param percentilesNs like the row's observed ones, so at a fixed rate they are response times, and come from a replay
 * @param servicePercentilesNs at a fixed rate only: from when work on each message began
 * @param meanNs of the time from when work began
 * @param setAside how many messages were given the time that they take elsewhere
 * @param atThreshold the keys of the percentiles that only show from where a message counts as late
 * @param witnesses those that could be heard
 * @param queued null if the row is too slow for its table's rate
 */
public record Own(
        Percentiles percentilesNs,
        Intervals intervalsNs,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Percentiles servicePercentilesNs,
        long maxNs,
        long meanNs,
        long setAside,
        List<String> atThreshold,
        List<String> witnesses,
        List<ForkShare> forks,
        @Nullable Queued queued) {
    /** From when work on each message began. */
    public Percentiles service() {
        return Objects.requireNonNullElse(servicePercentilesNs, percentilesNs);
    }

    public boolean isAtThreshold(Percentile percentile) {
        return atThreshold.contains(percentile.key());
    }

    /** One fork's share. */
    public record ForkShare(Percentiles percentilesNs, long maxNs) {}

    /** Response times, from replaying the own times through a queue at {@code rate} messages a second. */
    public record Queued(
            BigDecimal rate,
            String arrivals,
            Percentiles percentilesNs,
            Intervals intervalsNs,
            long maxNs,
            List<ForkShare> forks) {}
}
