package org.wirebench.protocol.wire;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Containers;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.TextForms;

/** Takes containers apart, and makes values of a declared type from what was read. */
final class Instances {
    private Instances() {}

    static List<@Nullable Object> items(Object sequence) {
        List<@Nullable Object> items = new ArrayList<>();
        if (sequence instanceof Iterable<?> iterable) {
            requireOnlyItems(sequence);
            iterable.forEach(items::add);
        } else {
            for (int i = 0; i < Array.getLength(sequence); i++) {
                items.add(Array.get(sequence, i));
            }
        }
        return items;
    }

    static Map<?, ?> entries(Object map) {
        requireOnlyItems(map);
        return (Map<?, ?>) map;
    }

    private static void requireOnlyItems(Object container) {
        Containers.refusal(container.getClass()).ifPresent(problem -> {
            throw new IllegalArgumentException(problem);
        });
    }

    static Object sequence(JavaType type, List<@Nullable Object> items) {
        if (type.raw().isArray()) {
            Object array = Array.newInstance(type.raw().getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Array.set(array, i, items.get(i));
            }
            return array;
        }
        @SuppressWarnings("unchecked") // Empty, and about to be filled with values of its declared element type.
        Collection<@Nullable Object> collection = (Collection<@Nullable Object>)
                (type.raw() == EnumSet.class
                        ? enumSet(type.argument(0).raw())
                        : empty(type, ArrayList.class, LinkedHashSet.class, TreeSet.class, LinkedList.class));
        collection.addAll(items);
        if (collection.size() < items.size()) {
            throw new IllegalArgumentException("an item of the set is repeated");
        }
        return collection;
    }

    @SuppressWarnings("unchecked") // Empty, and about to be filled with keys and values of its declared types.
    static Map<@Nullable Object, @Nullable Object> map(JavaType type) {
        return (Map<@Nullable Object, @Nullable Object>)
                (type.raw() == EnumMap.class
                        ? enumMap(type.argument(0).raw())
                        : empty(type, LinkedHashMap.class, TreeMap.class, ConcurrentHashMap.class));
    }

    static void put(Map<@Nullable Object, @Nullable Object> map, @Nullable Object key, @Nullable Object value) {
        int size = map.size();
        map.put(key, value);
        if (map.size() == size) {
            throw new IllegalArgumentException("the key '" + key + "' is repeated");
        }
    }

    /** Empty for a class that has content which reflection cannot reach. */
    static Optional<List<Members.Member>> members(Class<?> type) {
        try {
            return Optional.of(Members.of(type).list());
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Refuses a number that does not fit, where a cast would wrap it. */
    static Object parse(JavaType type, String text) {
        Class<?> c = type.boxed();
        if (c == Boolean.class) {
            if (!text.equals("true") && !text.equals("false")) {
                throw new IllegalArgumentException("'" + text + "' is neither true nor false");
            }
            return Boolean.valueOf(text);
        } else if (c == Byte.class) {
            return Byte.valueOf(text);
        } else if (c == Short.class) {
            return Short.valueOf(text);
        } else if (c == Integer.class) {
            return Integer.valueOf(text);
        } else if (c == Long.class) {
            return Long.valueOf(text);
        }
        return TextForms.parse(c, text);
    }

    static Object blank(Class<?> type) {
        try {
            return Members.of(type).blank();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("cannot make a " + type.getName() + ": " + e, e);
        }
    }

    private static Object empty(JavaType type, Class<?>... usual) {
        boolean constructible =
                Subtypes.isConcrete(type.raw()) && Modifier.isPublic(type.raw().getModifiers());
        Class<?> chosen = constructible
                ? type.raw()
                : Arrays.stream(usual)
                        .filter(type.raw()::isAssignableFrom)
                        .findFirst()
                        .orElse(type.raw());
        try {
            return chosen.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    "cannot make a " + chosen.getName() + ". Declare it as a List, Set or Map", e);
        }
    }

    @SuppressWarnings("unchecked") // An EnumSet's type argument is an enum.
    private static <E extends Enum<E>> Object enumSet(Class<?> element) {
        return EnumSet.noneOf((Class<E>) element);
    }

    @SuppressWarnings("unchecked") // An EnumMap's first type argument is an enum.
    private static <E extends Enum<E>> Object enumMap(Class<?> key) {
        return new EnumMap<E, Object>((Class<E>) key);
    }
}
