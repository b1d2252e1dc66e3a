package org.wirebench.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The witness of repetition. The machine's stalls fall anywhere; a codec's own fall on the same input, the same call or every n-th. */
final class Repetition {
    private static final int LEAST_HITS = 5;
    private static final double LEAST_SHARE = 0.6;
    private static final int NEIGHBOURS = 8;
    private static final int PERIODS_PER_LENGTH = 3;

    private Repetition() {}

    /** {@code suspects} are in order within each series. {@code series} holds the windows of each. */
    static void testify(List<Suspect> suspects, Map<Integer, List<OwnWindow>> series, int poolSize) {
        List<OwnWindow> windows = series.values().stream().flatMap(List::stream).toList();
        Set<Long> periods = likelyPeriods(suspects);
        periods.add((long) poolSize);
        periods.stream().filter(period -> period > 1).forEach(period -> everyNth(period, suspects, windows));
        suspects.stream()
                .collect(Collectors.groupingBy(suspect -> suspect.message.number()))
                .forEach((number, same) -> {
                    if (same.size() > 1
                            && same.size()
                                    >= series.values().stream()
                                            .filter(each -> each.stream().anyMatch(window -> window.holds(number)))
                                            .count()) {
                        long leastNs = same.stream()
                                .mapToLong(suspect -> suspect.openNs)
                                .min()
                                .orElseThrow();
                        same.forEach(suspect -> suspect.atLeast(leastNs));
                    }
                });
    }

    private static void everyNth(long period, List<Suspect> suspects, List<OwnWindow> windows) {
        suspects.stream()
                .collect(Collectors.groupingBy(suspect -> suspect.message.number() % period))
                .forEach((phase, hits) -> {
                    if (hits.size() >= LEAST_HITS
                            && hits.size()
                                    >= LEAST_SHARE
                                            * (double) windows.stream()
                                                    .mapToLong(window -> chances(window, period, phase))
                                                    .sum()) {
                        long typicalNs = hits.stream()
                                .mapToLong(hit -> hit.openNs)
                                .sorted()
                                .toArray()[hits.size() / 2];
                        hits.forEach(
                                hit -> hit.atLeast(hit.openNs <= typicalNs + typicalNs / 8 ? hit.openNs : typicalNs));
                    }
                });
    }

    private static long chances(OwnWindow window, long period, long phase) {
        long first = window.firstNumber() - phase - 1;
        return Math.floorDiv(first + window.span(), period) - Math.floorDiv(first, period);
    }

    /** The commonest distances between late messages of about the same length. */
    private static Set<Long> likelyPeriods(List<Suspect> suspects) {
        Set<Long> periods = new TreeSet<>();
        for (List<Suspect> alike : suspects.stream()
                .collect(Collectors.groupingBy(suspect -> Long.numberOfLeadingZeros(suspect.openNs)))
                .values()) {
            Map<Long, Integer> distances = new HashMap<>();
            for (int i = 0; i < alike.size(); i++) {
                for (int j = i + 1;
                        j < Math.min(alike.size(), i + 1 + NEIGHBOURS) && alike.get(j).series == alike.get(i).series;
                        j++) {
                    long distance =
                            alike.get(j).message.number() - alike.get(i).message.number();
                    // Late messages come in clusters, and a period this short would be too common to count as late.
                    if (distance > 4 * NEIGHBOURS) {
                        distances.merge(distance, 1, Integer::sum);
                    }
                }
            }
            distances.entrySet().stream()
                    .filter(distance -> distance.getValue() >= LEAST_HITS - 2)
                    .sorted(Map.Entry.<Long, Integer>comparingByValue()
                            .reversed()
                            .thenComparing(Map.Entry.comparingByKey()))
                    .limit(PERIODS_PER_LENGTH)
                    .forEach(distance -> periods.add(distance.getKey()));
        }
        return periods;
    }
}
