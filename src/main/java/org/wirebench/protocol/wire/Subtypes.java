package org.wirebench.protocol.wire;

import java.lang.reflect.Modifier;
import java.util.List;
import org.wirebench.protocol.value.JavaType;

/** Names for the classes that a declared type allows. No other class is ever loaded for a name. */
final class Subtypes {
    private Subtypes() {}

    /** Whether a value of this type must say which class it is. */
    static boolean varies(JavaType type) {
        return type.raw().isSealed();
    }

    static String name(Object value, JavaType declared) {
        Class<?> actual = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        if (!declared.candidates().contains(actual)) {
            throw notAllowed(actual.getSimpleName(), declared);
        }
        // Fails where two subtypes share the name.
        return named(actual.getSimpleName(), declared).raw().getSimpleName();
    }

    static JavaType named(String name, JavaType declared) {
        List<Class<?>> found = declared.candidates().stream()
                .filter(c -> isConcrete(c) && c.getSimpleName().equals(name))
                .distinct()
                .toList();
        if (found.size() > 1) {
            throw new IllegalArgumentException(found + " share the name " + name + ". Rename one");
        } else if (found.isEmpty()) {
            throw notAllowed(name, declared);
        }
        return found.get(0) == declared.raw() ? declared : JavaType.of(found.get(0));
    }

    static boolean isConcrete(Class<?> type) {
        return type.isEnum() || !Modifier.isAbstract(type.getModifiers());
    }

    static IllegalArgumentException notAllowed(String name, JavaType declared) {
        return new IllegalArgumentException("'" + FieldTrail.brief(name) + "' is not allowed where "
                + declared.raw().getSimpleName()
                + " is declared. Declare that class itself, or a sealed type that permits it");
    }
}
