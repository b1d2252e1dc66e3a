package org.wirebench.protocol.value;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.text.Value;

/**
 * Finds the maps in what an object wrote of itself. The bytes do not tell a map from named fields, so a mapping counts as
 * one if the object holds a map with the same keys.
 */
final class WrittenMaps {
    private final Map<Set<String>, Map<?, ?>> byKeys = new HashMap<>();

    WrittenMaps(Object writer) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> todo = new ArrayDeque<>(List.of(writer));
        while (!todo.isEmpty()) {
            Object next = todo.pop();
            if (next instanceof Map<?, ?> map && !map.isEmpty()) {
                byKeys.merge(
                        map.keySet().stream().map(String::valueOf).collect(Collectors.toSet()),
                        map,
                        (one, other) -> Containers.hasOrder(one) ? one : other);
            }
            held(next).filter(part -> part != null && seen.add(part)).forEach(todo::add);
        }
    }

    private static Stream<?> held(Object holder) {
        if (holder instanceof Map<?, ?> map) {
            return map.values().stream();
        } else if (holder instanceof Collection<?> items) {
            return items.stream();
        } else if (holder instanceof Object[] items) {
            return Arrays.stream(items);
        }
        return Members.of(holder.getClass()).readable().map(member -> member.get(holder));
    }

    void mark(Value written, Snapshot snapshot) {
        if (written instanceof Value.Typed typed) {
            mark(typed.value(), snapshot);
        } else if (written instanceof Value.Sequence sequence) {
            sequence.items().forEach(item -> mark(item, snapshot));
        } else if (written instanceof Value.Mapping mapping) {
            Map<?, ?> map =
                    byKeys.get(mapping.entries().stream().map(Value.Entry::name).collect(Collectors.toSet()));
            if (map != null) {
                snapshot.sortedText(
                        snapshot.add(mapping, true, !Containers.hasOrder(map)), Containers.isSortedText(map));
            }
            mapping.entries().forEach(entry -> mark(entry.value(), snapshot));
        }
    }
}
