package org.wirebench.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.wirebench.measure.LateMessage;

/**
 * A hypervisor that takes the CPU away does not always tell the kernel, and a thread can block behind another of the JVM's
 * that has lost its CPU. Both come in bursts that the control may miss. So a fork that was seen to lose the CPU is its own
 * control, for a few long stalls that another fork did not have.
 */
final class LoneStalls {
    private static final long FROM_NS = 100_000;
    /** At most one stall is set aside for this many of the same length that the kernel saw. */
    private static final int SEEN_FOR_EACH_HIDDEN = 4;

    private static final long SAME_LENGTH_WITHIN = 3;

    private LoneStalls() {}

    /** Call it when the other witnesses have been heard. */
    static void setAside(List<Suspect> suspects, int forks) {
        List<Suspect> kept = suspects.stream()
                .filter(suspect -> !suspect.paused && keptNs(suspect) >= FROM_NS)
                .sorted(Comparator.comparingLong(LoneStalls::keptNs).reversed())
                .toList();
        long inEveryForkNs = IntStream.range(0, forks)
                .mapToLong(fork -> kept.stream()
                        .filter(suspect -> suspect.window.fork == fork)
                        .mapToLong(LoneStalls::keptNs)
                        .findFirst()
                        .orElse(0))
                .min()
                .orElse(0);
        Map<Integer, List<LateMessage>> seen = suspects.stream()
                .filter(suspect ->
                        suspect.message.blocks() == 0 && suspect.message.offCpuNs() >= FROM_NS / SAME_LENGTH_WITHIN)
                .collect(Collectors.groupingBy(
                        suspect -> suspect.window.fork,
                        Collectors.mapping(suspect -> suspect.message, Collectors.toList())));
        int[] hidden = new int[forks];
        for (Suspect suspect : kept) {
            long alikeFromNs = keptNs(suspect) / SAME_LENGTH_WITHIN;
            int fork = suspect.window.fork;
            if (inEveryForkNs < alikeFromNs
                    && seen.getOrDefault(fork, List.of()).stream()
                                            .filter(other -> lostNs(other, suspect.message) >= alikeFromNs)
                                            .count()
                                    / SEEN_FOR_EACH_HIDDEN
                            > hidden[fork]) {
                hidden[fork]++;
                suspect.leaveOpen(suspect.window.usualNs);
            }
        }
    }

    private static long keptNs(Suspect suspect) {
        return suspect.ownNs - suspect.window.usualNs;
    }

    // Waiting for a CPU is always told, so only stolen time speaks for a stall on the CPU.
    private static long lostNs(LateMessage seen, LateMessage stall) {
        return seen.offCpuNs() - (stall.blocks() > 0 ? 0 : seen.runQueueNs());
    }
}
