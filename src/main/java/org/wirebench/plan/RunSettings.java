package org.wirebench.plan;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The choices that shaped a run.
 *
 * @param preset {@code quick}, {@code default}, {@code thorough}, or {@code custom} when JMH's flags set a duration
 * @param heap as given to {@code -Xmx}
 * @param constant whether the sample alone was timed, not a pool
 * @param capSeconds the measured time at which a row stops waiting for samples or collections; 0 if none is stretched
 * @param liveSet how much long-lived data the heap held
 * @param cpus where the measuring threads were pinned
 * @param budgets one limit each, such as {@code p99.99<10us}
 * @param messages the payloads that are the user's own
 * @param heapByPayload for the payloads whose size called for another than {@code heap}
 * @param field what {@code read-one} was told to read
 * @param arrivals how messages fall due, in a replay and at a fixed rate
 * @param jdks the JVMs of {@code --jdk}, of which the first ran the control
 * @param tolerance by what share a variant may be slower than the first
 */
public record RunSettings(
        String preset,
        int forks,
        int threads,
        String heap,
        boolean constant,
        int capSeconds,
        @Nullable String liveSet,
        List<Integer> cpus,
        List<String> budgets,
        List<MessageOrigin> messages,
        Map<String, String> heapByPayload,
        @Nullable String field,
        boolean fsync,
        String arrivals,
        boolean findRate,
        List<String> jdks,
        @Nullable Double tolerance) {

    public RunSettings {
        budgets = Objects.requireNonNullElse(budgets, List.of()); // Older runs have none.
        messages = Objects.requireNonNullElse(messages, List.of());
        jdks = Objects.requireNonNullElse(jdks, List.of());
        arrivals = Objects.requireNonNullElse(arrivals, "even");
        heapByPayload = Objects.requireNonNullElse(heapByPayload, Map.of());
    }
}
