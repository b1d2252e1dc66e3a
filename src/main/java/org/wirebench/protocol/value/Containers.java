package org.wirebench.protocol.value;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** What counts as the content of a collection or map: whether its order does, and whether its items are all of it. */
public final class Containers {
    /** The fields of these libraries' collections only hold the items. */
    private static final List<String> LIBRARIES = List.of(
            "com.google.common.",
            "com.google.gson.",
            "com.google.protobuf.",
            "io.vavr.",
            "it.unimi.dsi.fastutil.",
            "kotlin.",
            "org.agrona.",
            "org.apache.commons.collections",
            "org.eclipse.collections.",
            "scala.");

    private static final ClassValue<List<String>> EXTRA_FIELDS = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
            return extraFields(type);
        }
    };

    private Containers() {}

    /** Asks the spliterator too, which sees through a wrapper such as {@code Collections.unmodifiableMap}. */
    public static boolean hasOrder(Object container) {
        if (container instanceof Map<?, ?> map) {
            return promisesOrder(map.getClass()) || hasOrder(map.keySet());
        }
        return !(container instanceof Set<?> set)
                || promisesOrder(set.getClass())
                || set.spliterator().hasCharacteristics(Spliterator.ORDERED);
    }

    /** Whether it is a set or map of strings or UUIDs in their natural order. That of numbers and times means more. */
    static boolean isSortedText(@Nullable Object container) {
        if (container instanceof Map<?, ?> map) {
            return isSortedText(map.keySet());
        }
        return container instanceof Set<?> set
                && set.spliterator().hasCharacteristics(Spliterator.SORTED)
                && set.spliterator().getComparator() == null
                && set.stream().allMatch(key -> key instanceof String || key instanceof UUID);
    }

    static boolean promisesOrder(Class<?> type) {
        return Stream.of(SortedMap.class, SortedSet.class, LinkedHashMap.class, LinkedHashSet.class)
                .anyMatch(ordered -> ordered.isAssignableFrom(type));
    }

    /** Why a collection or map cannot be recorded, if it has more content than its items. */
    public static Optional<String> refusal(Class<?> type) {
        return Optional.of(EXTRA_FIELDS.get(type))
                .filter(extra -> !extra.isEmpty())
                .map(extra -> type.getName() + " has fields beside its items, which would be lost: "
                        + String.join(", ", extra) + ". Use a class that holds the collection as one of its fields,"
                        + " or make them transient if they are no part of the message");
    }

    private static List<String> extraFields(Class<?> type) {
        List<Field> own = Members.hierarchy(type)
                .filter(c -> !isStandard(c))
                .flatMap(Members::instanceFields)
                .filter(Members::isContent)
                .toList();
        boolean inheritsItems = Members.hierarchy(type)
                .anyMatch(c -> isStandard(c) && c != Object.class && !Modifier.isAbstract(c.getModifiers()));
        boolean wrapper =
                !inheritsItems && own.size() == 1 && holdsItems(own.get(0).getType());
        return wrapper ? List.of() : own.stream().map(Field::getName).toList();
    }

    private static boolean isStandard(Class<?> type) {
        return Members.isJdk(type) || LIBRARIES.stream().anyMatch(type.getName()::startsWith);
    }

    private static boolean holdsItems(Class<?> type) {
        return type.isArray() || Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    }

    /** Where an item or key goes among others that have no order: numbers as numbers, and the rest by their text. */
    record Rank(double number, BigDecimal exact, String text) {
        static final Comparator<Rank> ORDER = Comparator.comparingDouble(Rank::number)
                .thenComparing(Rank::exact)
                .thenComparing(Rank::text);

        static Rank of(@Nullable Object object, Value value) {
            String text = value instanceof Value.Text t ? t.value() : YamlWriter.inline(value);
            if (value instanceof Value.Real real) {
                return new Rank(real.value(), BigDecimal.ZERO, text);
            }
            boolean number = value instanceof Value.Int || object instanceof BigDecimal || object instanceof BigInteger;
            BigDecimal exact = number ? new BigDecimal(text) : BigDecimal.ZERO;
            return new Rank(exact.doubleValue(), exact, text);
        }
    }
}
