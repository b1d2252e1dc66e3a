package org.wirebench.protocol.golden;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.protocol.value.ToJava;
import org.wirebench.text.Value;

/**
 * Writes a reply as the file does wherever the two mean the same, so that only real differences remain. A file may
 * list fields, and the items of a set or map without an order, as it likes. It may leave out null fields, write
 * {@code 100} for {@code 100.0}, give a number for a converter's text, and use placeholders.
 */
record Respeller(Placeholders placeholders, Snapshot snapshot) {
    Value like(@Nullable Value written, Value actual) {
        if (written == null || actual instanceof Value.Null) {
            return actual;
        } else if (Placeholders.isPlaceholder(written)) {
            return placeholders.bind(written, actual) ? written : actual;
        } else if (snapshot.standsFor(actual, written)) {
            return written;
        } else if (written instanceof Value.Int whole && actual instanceof Value.Real) {
            return ToJava.exactDouble(whole.value())
                            .map(Value.Real::new)
                            .filter(actual::equals)
                            .isPresent()
                    ? written
                    : actual;
        } else if (written instanceof Value.Decimal decimal && actual instanceof Value.Real) {
            return decimal.asReal().filter(actual::equals).isPresent() ? written : actual;
        } else if (written instanceof Value.Typed before && actual instanceof Value.Typed after) {
            return new Value.Typed(after.type(), like(before.value(), after.value()));
        } else if (written instanceof Value.Mapping before
                && actual instanceof Value.Mapping after
                && !snapshot.isMap(actual)) {
            return fields(before, after);
        } else if (written.getClass() != actual.getClass()) {
            return actual;
        }
        List<Value> before = ValueParts.of(written);
        List<Value> after = ValueParts.of(actual);
        boolean map = actual instanceof Value.Mapping;
        boolean byHiddenKeys = snapshot.isSortedText(actual)
                && before.stream()
                        .map(part -> map ? ValueParts.key(part) : part)
                        .anyMatch(Placeholders::isPlaceholder);
        List<Value> parts = snapshot.isUnordered(actual) || byHiddenKeys
                ? inAnyOrder(before, after, map)
                : IntStream.range(0, after.size())
                        .mapToObj(i -> like(i < before.size() ? before.get(i) : null, after.get(i)))
                        .toList();
        return snapshot.inPlaceOf(actual, ValueParts.with(actual, parts));
    }

    /** The parts that the file has, in its order, and then the others. */
    private List<Value> inAnyOrder(List<Value> written, List<Value> actual, boolean map) {
        UnpairedItems rest = new UnpairedItems(actual);
        SortedMap<Integer, Value> paired = new TreeMap<>();
        // A free placeholder fits anything, so it chooses last.
        Map<Long, List<Integer>> byFreedom = IntStream.range(0, written.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> known(written.get(i))
                                .filter(Placeholders::isPlaceholder)
                                .count(),
                        TreeMap::new,
                        Collectors.toList()));
        for (int i : byFreedom.values().stream().flatMap(List::stream).toList()) {
            Value part = written.get(i);
            rest.take(
                            known(part),
                            other ->
                                    placeholders.attempt(() -> like(part, other).equals(part)))
                    .ifPresent(other -> paired.put(i, part));
        }
        for (int i = 0; i < written.size(); i++) {
            Value part = written.get(i);
            if (!paired.containsKey(i)) {
                int index = i;
                Optional<Value> changed = map
                        ? rest.take(
                                known(ValueParts.key(part)),
                                other -> ValueParts.key(other).equals(placeholders.resolve(ValueParts.key(part))))
                        : rest.take(Stream.empty(), other -> true);
                changed.ifPresent(other -> paired.put(index, like(part, other)));
            }
        }
        return Stream.concat(paired.values().stream(), rest.remaining()).toList();
    }

    private Stream<Value> known(Value written) {
        return ValueParts.leaves(written).map(placeholders::resolve);
    }

    private Value fields(Value.Mapping written, Value.Mapping actual) {
        List<Value.Entry> rest = new ArrayList<>(actual.entries());
        List<Value.Entry> entries = new ArrayList<>();
        for (Value.Entry entry : written.entries()) {
            rest.stream()
                    .filter(field -> field.key().equals(entry.key()))
                    .findFirst()
                    .ifPresent(field -> {
                        rest.remove(field);
                        entries.add(new Value.Entry(field.key(), like(entry.value(), field.value())));
                    });
        }
        rest.stream().filter(field -> !(field.value() instanceof Value.Null)).forEach(entries::add);
        return new Value.Mapping(entries);
    }
}
