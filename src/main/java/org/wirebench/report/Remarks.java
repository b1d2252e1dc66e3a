package org.wirebench.report;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Remarks on codecs, gathered so that the codecs with the same remark share one sentence. */
final class Remarks {
    private static final int MOST_LISTED = 3;

    private final Map<String, Set<String>> codecsByRemark = new LinkedHashMap<>();

    void add(String codec, String remark) {
        codecsByRemark.computeIfAbsent(remark, unused -> new LinkedHashSet<>()).add(codec);
    }

    /** {@code <lead>a and b: remark}, in the order in which the remarks were first made. */
    List<String> sentences(String lead) {
        return sentences(lead, Set.of());
    }

    /** The same, but a remark on {@code all} of a table's codecs does not list them, if they are many. */
    List<String> sentences(String lead, Set<String> all) {
        return codecsByRemark.entrySet().stream()
                .map(entry -> lead
                        + (all.size() > MOST_LISTED && entry.getValue().equals(all)
                                ? "Every codec"
                                : Text.series(List.copyOf(entry.getValue())))
                        + ": " + entry.getKey())
                .toList();
    }
}
