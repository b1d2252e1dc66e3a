package org.wirebench.protocol.value;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A declared type with its type arguments filled in, so that {@code Page<Order>.items} is a list of orders.
 *
 * @param arguments the type arguments, or an array's component; {@code Object} stands for one that is unknown
 */
public record JavaType(Class<?> raw, List<JavaType> arguments) {
    public static final JavaType ANY = new JavaType(Object.class, List.of());

    public static JavaType of(Class<?> type) {
        return ANY.resolve(type);
    }

    public JavaType argument(int index) {
        return index < arguments.size() ? arguments.get(index) : ANY;
    }

    /** The wrapper class of a primitive, else the class itself. */
    public Class<?> boxed() {
        return MethodType.methodType(raw).wrap().returnType();
    }

    /** What a field of this type holds before it is set. */
    public @Nullable Object zero() {
        return Array.get(Array.newInstance(raw, 1), 0);
    }

    /** The type of a member that is declared in this type or a superclass. */
    public JavaType resolve(Type declared) {
        if (declared instanceof Class<?> c) {
            return new JavaType(c, c.isArray() ? List.of(resolve(c.getComponentType())) : List.of());
        } else if (declared instanceof ParameterizedType generic) {
            return new JavaType(
                    (Class<?>) generic.getRawType(),
                    Arrays.stream(generic.getActualTypeArguments())
                            .map(this::resolve)
                            .toList());
        } else if (declared instanceof GenericArrayType array) {
            JavaType component = resolve(array.getGenericComponentType());
            return new JavaType(component.raw.arrayType(), List.of(component));
        } else if (declared instanceof WildcardType wildcard) {
            return resolve(wildcard.getUpperBounds()[0]);
        }
        int index = Arrays.asList(raw.getTypeParameters()).indexOf((TypeVariable<?>) declared);
        if (index >= 0) {
            return argument(index);
        }
        Type parent = raw.getGenericSuperclass();
        return parent == null || parent == Object.class ? ANY : resolve(parent).resolve(declared);
    }

    /** The classes that may stand where this type is declared and that input may therefore name: a sealed type's. */
    public List<Class<?>> candidates() {
        return candidates(raw).toList();
    }

    private static Stream<Class<?>> candidates(Class<?> type) {
        Stream<Class<?>> below = type.isSealed()
                ? Arrays.stream(type.getPermittedSubclasses()).flatMap(JavaType::candidates)
                : Stream.empty();
        return Stream.concat(Stream.of(type), below);
    }
}
