package org.wirebench.protocol.wire;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.wirebench.protocol.value.JavaType;

/** The classes that may travel as events, by the names that they travel under. */
public final class MessageTypes {
    private final Map<String, Class<?>> byName = new TreeMap<>();

    /** A sealed type stands for all that it permits. */
    public MessageTypes(List<? extends Class<?>> types) {
        for (Class<?> declared : types) {
            for (Class<?> type : JavaType.of(declared).candidates()) {
                if (Subtypes.isConcrete(type)) {
                    add(type);
                } else if (!type.isSealed()) {
                    throw new IllegalArgumentException(
                            type.getName() + " is abstract but not sealed. Seal it, or list the message classes");
                }
            }
        }
        if (byName.isEmpty()) {
            throw new IllegalArgumentException("name at least one message class");
        }
    }

    private void add(Class<?> type) {
        Class<?> other = byName.put(type.getSimpleName(), type);
        if (other != null && other != type) {
            throw new IllegalArgumentException(
                    other.getName() + " and " + type.getName() + " would travel under the same name. Rename one");
        }
    }

    JavaType of(Object message) {
        Class<?> type = message instanceof Enum<?> constant ? constant.getDeclaringClass() : message.getClass();
        if (!byName.containsValue(type)) {
            throw unknown(type.getName());
        }
        return JavaType.of(type);
    }

    JavaType named(String name) {
        Class<?> type = byName.get(name);
        if (type == null) {
            throw unknown(name);
        }
        return JavaType.of(type);
    }

    private IllegalArgumentException unknown(String name) {
        return new IllegalArgumentException(
                "'" + FieldTrail.brief(name) + "' is none of the message types " + byName.keySet());
    }
}
