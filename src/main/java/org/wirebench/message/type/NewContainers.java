package org.wirebench.message.type;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;

/** Makes an empty collection or map of a declared type, with room for some items. */
public final class NewContainers {
    private static final List<IntFunction<Collection<@Nullable Object>>> COLLECTIONS = List.of(
            ArrayList::new, size -> new LinkedHashSet<>(capacity(size)), size -> new TreeSet<>(), ArrayDeque::new);
    private static final List<IntFunction<Map<Object, @Nullable Object>>> MAPS =
            List.of(size -> new LinkedHashMap<>(capacity(size)), size -> new TreeMap<>(), ConcurrentHashMap::new);

    private NewContainers() {}

    @SuppressWarnings({"unchecked", "rawtypes"}) // The enum is known only at run time.
    public static IntFunction<Collection<@Nullable Object>> collections(JavaType type) {
        Class<?> element = type.argument(0).raw();
        return type.raw() == EnumSet.class
                ? size -> EnumSet.noneOf((Class) element)
                : firstThatIs(type.raw(), COLLECTIONS);
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // Likewise.
    public static IntFunction<Map<Object, @Nullable Object>> maps(JavaType type) {
        Class<?> key = type.argument(0).raw();
        return type.raw() == EnumMap.class ? size -> new EnumMap(key) : firstThatIs(type.raw(), MAPS);
    }

    @SuppressWarnings("unchecked") // The type is a collection, or a map, as the usual ones are.
    private static <T> IntFunction<T> firstThatIs(Class<?> type, List<IntFunction<T>> usual) {
        return usual.stream()
                .filter(maker -> type.isInstance(maker.apply(0)))
                .findFirst()
                .orElse(size -> {
                    try {
                        return (T) type.getConstructor().newInstance();
                    } catch (ReflectiveOperationException e) {
                        throw new IllegalArgumentException("cannot make a " + type.getName(), e);
                    }
                });
    }

    private static int capacity(int size) {
        return size + size / 3 + 1;
    }
}
