package org.wirebench.protocol.wire;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Containers;
import org.wirebench.protocol.value.Members;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** Compares a message with what a wire made of it. It goes by the fields, since {@code equals} may skip some. */
final class CopyCheck {
    private final Set<Object> inHand = Collections.newSetFromMap(new IdentityHashMap<>());

    private CopyCheck() {}

    /** @param path from the message down, as in {@code .fills[0].price} */
    record Difference(String path, String problem) {}

    static Optional<Difference> first(Object sent, Object arrived) {
        return Optional.ofNullable(new CopyCheck().compare(sent, arrived));
    }

    private @Nullable Difference compare(@Nullable Object sent, @Nullable Object arrived) {
        if (sent == arrived) {
            return null;
        } else if (sent == null || arrived == null) {
            return changed(sent, arrived);
        } else if (sent instanceof CharSequence && arrived instanceof CharSequence) {
            return sent.toString().equals(arrived.toString()) ? null : changed(sent, arrived);
        } else if (sent instanceof Map<?, ?> before && arrived instanceof Map<?, ?> after) {
            return maps(before, after);
        } else if (sent instanceof Iterable<?> && arrived instanceof Collection<?>) {
            return collections(sent, arrived);
        } else if (sent instanceof ByteBuffer && sent.equals(arrived)) {
            return null;
        } else if (sent.getClass().isArray() && arrived.getClass().isArray()) {
            return arrays(sent, arrived);
        } else if (sent.getClass() != arrived.getClass()) {
            return changed(sent, arrived);
        } else if (sent instanceof Optional<?> optional) {
            return compare(optional.orElse(null), ((Optional<?>) arrived).orElse(null));
        } else if (sent instanceof Enum<?> || sent.getClass().getName().startsWith("java.")) {
            return sent.equals(arrived) ? null : changed(sent, arrived);
        } else if (!inHand.add(sent)) {
            // A Marshallable's own reader may restore a link to its parent.
            return null;
        }
        Difference difference = objects(sent, arrived);
        inHand.remove(sent);
        return difference;
    }

    private @Nullable Difference objects(Object sent, Object arrived) {
        Optional<List<Members.Member>> members = Instances.members(sent.getClass());
        for (Members.Member member : members.orElse(List.of())) {
            Difference difference = compare(member.get(sent), member.get(arrived));
            if (difference != null) {
                return under("." + member.key(), difference);
            }
        }
        if (SelfMarshalling.mayWriteTransients(sent.getClass())) {
            return written(
                    WireMessages.selfWritten(sent).orElseThrow(),
                    WireMessages.selfWritten(arrived).orElseThrow());
        }
        return members.isPresent() || sent.equals(arrived) ? null : changed(sent, arrived);
    }

    private static @Nullable Difference written(Value sent, Value arrived) {
        if (sent.equals(arrived)) {
            return null;
        } else if (sent instanceof Value.Mapping before && arrived instanceof Value.Mapping after) {
            for (int i = 0;
                    i < Math.min(before.entries().size(), after.entries().size());
                    i++) {
                Value.Entry entry = before.entries().get(i);
                Difference difference =
                        written(entry.value(), after.entries().get(i).value());
                if (difference != null) {
                    return under("." + entry.name(), difference);
                }
            }
        }
        return arrivesAs(YamlWriter.inline(sent), YamlWriter.inline(arrived));
    }

    private @Nullable Difference arrays(Object sent, Object arrived) {
        if (sent.getClass().getComponentType().isPrimitive() && Objects.deepEquals(sent, arrived)) {
            return null;
        }
        return inOrder(Instances.items(sent), Instances.items(arrived));
    }

    private @Nullable Difference collections(Object sent, Object arrived) {
        Difference difference = containers(sent, arrived);
        if (difference != null) {
            return difference;
        } else if (Stream.<Class<?>>of(List.class, Set.class, PriorityQueue.class, PriorityBlockingQueue.class)
                .anyMatch(kind -> kind.isInstance(sent) && !kind.isInstance(arrived))) {
            return arrivesAs(
                    "a " + sent.getClass().getSimpleName(),
                    "a " + arrived.getClass().getSimpleName());
        }
        List<@Nullable Object> items = Instances.items(sent);
        List<@Nullable Object> copies = Instances.items(arrived);
        difference = inOrder(items, copies);
        if (difference == null || Containers.hasOrder(sent) || items.size() != copies.size()) {
            return difference;
        }
        return pairOff(items, copies, item -> item, this::compare) ? null : difference;
    }

    private @Nullable Difference maps(Map<?, ?> sent, Map<?, ?> arrived) {
        Difference difference = containers(sent, arrived);
        if (difference != null) {
            return difference;
        } else if (sent.size() != arrived.size()) {
            return arrivesAs(sent.size() + " entries", arrived.size() + " entries");
        }
        List<Map.Entry<?, ?>> entries = new ArrayList<>(sent.entrySet());
        List<Map.Entry<?, ?>> copies = new ArrayList<>(arrived.entrySet());
        for (int i = 0; i < entries.size() && difference == null; i++) {
            difference = entries(entries.get(i), copies.get(i));
        }
        if (difference == null || Containers.hasOrder(sent)) {
            return difference;
        }
        return pairOff(entries, copies, Map.Entry::getKey, this::entries) ? null : difference;
    }

    private @Nullable Difference entries(Map.Entry<?, ?> sent, Map.Entry<?, ?> arrived) {
        Difference key = compare(sent.getKey(), arrived.getKey());
        if (key != null) {
            return under(".key", key);
        }
        Difference value = compare(sent.getValue(), arrived.getValue());
        return value == null ? null : under("." + sent.getKey(), value);
    }

    /** What a collection or map has beside its items. */
    private static @Nullable Difference containers(Object sent, Object arrived) {
        if (hasComparator(sent)
                && !hasComparator(arrived)
                && comparator(arrived).isPresent()) {
            return new Difference(
                    "", "would lose its comparator. Declare it as a Map, Set or List, which keeps the order");
        }
        return Containers.refusal(sent.getClass())
                .map(problem -> new Difference("", "cannot travel: " + problem))
                .orElse(null);
    }

    private static boolean hasComparator(Object container) {
        return comparator(container)
                .filter(order -> !order.equals(Comparator.<String>naturalOrder()))
                .isPresent();
    }

    /** Empty for a container that does not sort. */
    private static Optional<Comparator<?>> comparator(Object container) {
        Comparator<?> order;
        if (container instanceof SortedMap<?, ?> map) {
            order = map.comparator();
        } else if (container instanceof SortedSet<?> set) {
            order = set.comparator();
        } else if (container instanceof PriorityQueue<?> queue) {
            order = queue.comparator();
        } else {
            return Optional.empty();
        }
        return Optional.of(order == null ? Comparator.<String>naturalOrder() : order);
    }

    private @Nullable Difference inOrder(List<@Nullable Object> sent, List<@Nullable Object> arrived) {
        for (int i = 0; i < Math.min(sent.size(), arrived.size()); i++) {
            Difference difference = compare(sent.get(i), arrived.get(i));
            if (difference != null) {
                return under("[" + i + "]", difference);
            }
        }
        return sent.size() == arrived.size() ? null : arrivesAs(sent.size() + " items", arrived.size() + " items");
    }

    /** Whether each has a copy of its own, in any order. Only those whose keys lack an {@code equals} need a search. */
    private static <T extends @Nullable Object> boolean pairOff(
            List<T> sent,
            List<T> arrived,
            Function<T, @Nullable Object> key,
            BiFunction<T, T, @Nullable Difference> compare) {
        Map<@Nullable Object, T> copies = new HashMap<>();
        arrived.forEach(copy -> copies.put(key.apply(copy), copy));
        for (T item : sent) {
            Collection<T> candidates = copies.containsKey(key.apply(item))
                    ? Collections.singleton(copies.get(key.apply(item)))
                    : copies.values();
            List<T> match = candidates.stream()
                    .filter(copy -> compare.apply(item, copy) == null)
                    .limit(1)
                    .toList();
            if (match.isEmpty()) {
                return false;
            }
            copies.remove(key.apply(match.get(0)));
        }
        return true;
    }

    private static Difference changed(@Nullable Object sent, @Nullable Object arrived) {
        boolean retyped = sent != null && arrived != null && sent.getClass() != arrived.getClass();
        return arrivesAs(describe(sent, retyped), describe(arrived, retyped));
    }

    private static String describe(@Nullable Object value, boolean withType) {
        String text = value instanceof CharSequence ? "'" + value + "'" : String.valueOf(value);
        return withType && value != null ? "the " + value.getClass().getSimpleName() + " " + text : text;
    }

    private static Difference arrivesAs(String sent, String arrived) {
        return new Difference(
                "", "would arrive as " + FieldTrail.brief(arrived) + " instead of " + FieldTrail.brief(sent));
    }

    private static Difference under(String step, Difference difference) {
        return new Difference(step + difference.path(), difference.problem());
    }
}
