package org.wirebench.protocol.wire;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.Stream;
import net.openhft.chronicle.core.pool.ClassAliasPool;
import net.openhft.chronicle.core.pool.ClassLookup;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;

/** Stands in for Chronicle's class lookup, which would load and instantiate whatever a document names. */
final class AllowedClasses implements ClassLookup {
    /** What Chronicle's marshalling itself names for plain values and containers. */
    private static final List<Class<?>> PLAIN = List.of(
            String.class,
            Boolean.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            Character.class,
            byte[].class,
            Set.class,
            SortedSet.class,
            SortedMap.class);

    private static final ClassValue<Set<Class<?>>> REACHABLE = new ClassValue<>() {
        @Override
        protected Set<Class<?>> computeValue(Class<?> type) {
            Set<Class<?>> found = new LinkedHashSet<>(PLAIN);
            collect(JavaType.of(type), found);
            return found;
        }
    };

    private Set<Class<?>> allowed = new LinkedHashSet<>(PLAIN);
    private @Nullable String refused;

    /** From now on, names may be those of the types that this class declares, directly or through its fields. */
    void allowOnly(Class<?> type) {
        allowed = REACHABLE.get(type);
    }

    /** Chronicle catches some failed lookups and carries on with null. */
    void requireNoneRefused() {
        if (refused != null) {
            throw refusal(refused);
        }
    }

    @Override
    public Class<?> forName(CharSequence name) {
        if ("!null".contentEquals(name)) {
            // TextWire looks this up for a null list.
            return void.class;
        }
        for (Class<?> type : allowed) {
            if (Stream.of(type.getName(), type.getSimpleName(), nameFor(type)).anyMatch(n -> n.contentEquals(name))) {
                return type;
            }
        }
        refused = name.toString();
        throw refusal(refused);
    }

    @Override
    public String nameFor(Class<?> type) {
        return ClassAliasPool.CLASS_ALIASES.nameFor(type);
    }

    @Override
    public void addAlias(Class<?>... types) {
        ClassAliasPool.CLASS_ALIASES.addAlias(types);
    }

    @Override
    public void addAlias(Class<?> type, String names) {
        ClassAliasPool.CLASS_ALIASES.addAlias(type, names);
    }

    private static IllegalArgumentException refusal(String name) {
        return new IllegalArgumentException("'" + FieldTrail.brief(name) + "' is not a type that the message declares."
                + " Declare that class itself, or a sealed type that permits it");
    }

    private static void collect(JavaType type, Set<Class<?>> found) {
        type.arguments().forEach(argument -> collect(argument, found));
        for (Class<?> candidate : type.candidates()) {
            boolean ownType = !candidate.getModule().equals(Object.class.getModule());
            if (candidate != Class.class && found.add(candidate) && ownType) {
                JavaType owner = candidate == type.raw() ? type : JavaType.of(candidate);
                if (WireKind.of(owner) == WireKind.OBJECT) {
                    Instances.members(candidate)
                            .orElse(List.of())
                            .forEach(member -> collect(owner.resolve(member.type()), found));
                }
            }
        }
    }
}
