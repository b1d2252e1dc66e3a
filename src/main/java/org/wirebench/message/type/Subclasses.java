package org.wirebench.message.type;

import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;

/** The classes that may stand where another is declared: a sealed type's, and those that the messages hold. */
public final class Subclasses {
    public static final Subclasses SEALED_ONLY = new Subclasses(List.of());

    private final List<Class<?>> seen;
    private final Map<Class<?>, Map<Class<?>, String>> choices = new ConcurrentHashMap<>();

    public Subclasses(List<Class<?>> seen) {
        this.seen = seen;
    }

    /** Each with its name, in the order of those. Empty where the declared class is the only one, or is the JDK's. */
    public Map<Class<?>, String> choicesFor(Class<?> declared) {
        return choices.computeIfAbsent(declared, unused -> {
            List<Class<?>> found = Members.isJdk(declared) || declared.isEnum() || declared.isArray()
                    ? List.of()
                    : Stream.concat(JavaType.of(declared).candidates().stream(), seen.stream())
                            .filter(type -> declared.isAssignableFrom(type)
                                    && (type.isEnum() || !Modifier.isAbstract(type.getModifiers())))
                            .filter(type -> type.isEnum() || !Enum.class.isAssignableFrom(type))
                            .distinct()
                            .toList();
            return found.equals(List.of(declared)) ? Map.of() : named(found);
        });
    }

    /** By simple name, unless two have the same. */
    public static Map<Class<?>, String> named(Collection<Class<?>> types) {
        boolean simple = types.stream().map(Class::getSimpleName).distinct().count() == types.size();
        Map<Class<?>, String> names = new LinkedHashMap<>();
        types.stream()
                .sorted(Comparator.comparing(Class::getName))
                .forEach(type -> names.put(type, simple ? type.getSimpleName() : type.getName()));
        return names;
    }
}
