package org.wirebench.protocol.wire;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.openhft.chronicle.wire.Marshallable;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.TextForms;

/** How a value of some class is laid out on a wire. */
enum WireKind {
    BOOLEAN(Boolean.class),
    INTEGER(Long.class),
    REAL(Double.class),
    TEXT(String.class),
    BYTES(byte[].class),
    SEQUENCE(List.class),
    MAP(Map.class),
    /** A record, plain class or Marshallable. */
    OBJECT(Object.class),
    /** Declared too loosely to tell, as {@code Object} or {@code Number} is: the value decides. */
    ANY(Object.class);

    private static final Set<Class<?>> INTEGERS = Set.of(Byte.class, Short.class, Integer.class, Long.class);

    private final Class<?> standIn;

    WireKind(Class<?> standIn) {
        this.standIn = standIn;
    }

    static WireKind of(JavaType type) {
        Class<?> c = type.boxed();
        if (c == Boolean.class) {
            return BOOLEAN;
        } else if (INTEGERS.contains(c)) {
            return INTEGER;
        } else if (c == Float.class || c == Double.class) {
            return REAL;
        } else if (TextForms.covers(c)) {
            return TEXT;
        } else if (c == byte[].class) {
            return BYTES;
        } else if (c.isArray() || c == Iterable.class || Collection.class.isAssignableFrom(c)) {
            return SEQUENCE;
        } else if (Map.class.isAssignableFrom(c)) {
            return MAP;
        }
        return c.isAssignableFrom(Long.class) ? ANY : OBJECT;
    }

    /** The kind of a value whose declared type is {@link #ANY}. */
    static WireKind ofValue(Object value) {
        WireKind kind = TextForms.print(value).isPresent() ? TEXT : of(JavaType.of(value.getClass()));
        if (kind == OBJECT || kind == ANY) {
            throw Subtypes.notAllowed(value.getClass().getSimpleName(), JavaType.ANY);
        }
        return kind;
    }

    /** Chronicle's reflection fails on records, and none can be read in place, so they go field by field. */
    static boolean marshalsItself(Class<?> type) {
        return Marshallable.class.isAssignableFrom(type) && !type.isRecord();
    }

    /** The type that a loosely declared value of this kind travels as. */
    JavaType standIn() {
        return JavaType.of(standIn);
    }
}
