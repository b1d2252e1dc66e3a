package org.wirebench.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What every experiment is measured under.
 *
 * @param varied each combination of these values is a group of rows with a control of its own
 * @param liveSet how much long-lived data to keep, as a size
 * @param cpus one for each measuring thread, or none
 * @param capShare into how many parts the time for waiting on collections is split
 * @param arrivals how messages fall due, in a replay and at a fixed rate
 * @param findRate whether to look for the highest rate that keeps the budget
 */
public record Load(
        Map<Condition, List<String>> varied,
        @Nullable String liveSet,
        List<Integer> cpus,
        int capShare,
        String arrivals,
        boolean findRate) {
    public long liveSetBytes() {
        return liveSet == null ? 0 : MemorySizes.bytes(liveSet);
    }

    /** None where the user left the condition alone. */
    public List<String> values(Condition condition) {
        return varied.getOrDefault(condition, List.of());
    }

    /** The same, at this rate alone. */
    Load pacedAt(long rate) {
        Map<Condition, List<String>> paced = new HashMap<>(varied);
        paced.put(Condition.RATE, List.of(Long.toString(rate)));
        return new Load(paced, liveSet, cpus, capShare, arrivals, false);
    }

    /** A key for each combination. */
    List<RowKey> vary(RowKey key) {
        List<RowKey> keys = List.of(key.with(
                Condition.ARRIVALS, values(Condition.RATE).isEmpty() || arrivals.equals("even") ? null : arrivals));
        for (Condition condition : Condition.values()) {
            if (!values(condition).isEmpty()) {
                keys = keys.stream()
                        .flatMap(each -> values(condition).stream().map(value -> each.with(condition, value)))
                        .toList();
            }
        }
        return keys;
    }
}
