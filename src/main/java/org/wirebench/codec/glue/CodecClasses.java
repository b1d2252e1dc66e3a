package org.wirebench.codec.glue;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.wirebench.message.MessageMapper;
import org.wirebench.message.Shape;
import org.wirebench.message.type.Handles;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.TextForms;

/** Finds the way around a codec's message classes, whose fields are named by a shape's identifiers. */
final class CodecClasses {
    private CodecClasses() {}

    static List<Field> fields(Class<?> type, Shape.Struct shape) {
        Map<String, Field> byName = MessageMapper.fieldsOf(type);
        return shape.fields().stream()
                .map(field -> Optional.ofNullable(byName.get(field.identifier()))
                        .orElseThrow(() ->
                                new IllegalArgumentException(type.getName() + " has no field " + field.identifier())))
                .toList();
    }

    static JavaType typeOf(Field field) {
        return JavaType.ANY.resolve(field.getGenericType());
    }

    static MethodHandle getter(Field field) throws IllegalAccessException {
        return MethodHandles.lookup()
                .unreflectGetter(field)
                .asType(MethodType.methodType(field.getType(), Object.class));
    }

    /** From a constant of {@code from} to the one of its name in {@code to}, or to that name. */
    static MethodHandle byOrdinal(Class<?> from, Class<?> to) {
        Object[] table = Arrays.stream(from.getEnumConstants())
                .map(constant -> ((Enum<?>) constant).name())
                .map(name -> to.isEnum() ? TextForms.parse(to, name) : name)
                .toArray();
        return Handles.ofStatic(MethodHandles.lookup(), "lookUp").bindTo(table);
    }

    @SuppressWarnings({"EnumOrdinal", "UnusedMethod"
    }) // It is found by name, and the table was made from this very enum.
    private static Object lookUp(Object[] table, Enum<?> constant) {
        return table[constant.ordinal()];
    }
}
