package org.wirebench.protocol.golden;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.wirebench.text.Value;

/** The items of a reply's set or map that no item of the file has taken. An index spares trying every pair. */
final class UnpairedItems {
    private final List<Value> items;
    private final Set<Integer> all = new LinkedHashSet<>();
    private final Map<Value, Set<Integer>> byLeaf = new HashMap<>();

    UnpairedItems(List<Value> items) {
        this.items = items;
        for (Value item : items) {
            int index = all.size();
            all.add(index);
            ValueParts.leaves(item).forEach(leaf -> holders(leaf).add(index));
        }
    }

    /** Removes the first item that fits, among those with the rarest of these leaves. */
    Optional<Value> take(Stream<Value> leaves, Predicate<Value> fits) {
        Optional<Integer> found = leaves
                .map(leaf -> byLeaf.get(spelledAlike(leaf)))
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(Set::size))
                .orElse(all)
                .stream()
                .filter(index -> fits.test(items.get(index)))
                .findFirst();
        found.ifPresent(index -> {
            all.remove(index);
            ValueParts.leaves(items.get(index)).forEach(leaf -> holders(leaf).remove(index));
        });
        return found.map(items::get);
    }

    Stream<Value> remaining() {
        return all.stream().map(items::get);
    }

    private Set<Integer> holders(Value leaf) {
        return byLeaf.computeIfAbsent(spelledAlike(leaf), key -> new LinkedHashSet<>());
    }

    private static Value spelledAlike(Value leaf) {
        return leaf instanceof Value.Int whole ? new Value.Real((double) whole.value()) : leaf;
    }
}
