package org.wirebench.result;

import java.util.List;

/**
 * What Wirebench's own code adds to a library's time.
 *
 * @param floors one for each fork of {@code noop}
 * @param generated whether each pair is a generated binding against its hand-written adapter, in place of an adapter against direct calls
 */
public record Overheads(String machine, List<Pair> pairs, List<FloorSample> floors, boolean generated) {
    /** An adapter against a benchmark that calls its library directly. Each list has a round's turns, in ns/op. */
    public record Pair(String codec, List<List<Double>> adapterNs, List<List<Double>> directNs) {}

    /** The control's typical time beside the typical gap between two clock reads in the same fork. */
    public record FloorSample(long medianNs, long clockGapNs) {}
}
