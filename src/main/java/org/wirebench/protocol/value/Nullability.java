package org.wirebench.protocol.value;

import java.lang.invoke.MethodType;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a declaration says about null. */
public final class Nullability {
    private Nullability() {}

    /** By simple name, because a dozen libraries each have their own annotation. */
    public static boolean marks(@Nullable AnnotatedElement element) {
        return element != null
                && Arrays.stream(element.getAnnotations())
                        .map(annotation -> annotation.annotationType().getSimpleName())
                        .anyMatch(name -> name.equals("Nullable") || name.equals("CheckForNull"));
    }

    public static boolean isBox(Class<?> type) {
        return MethodType.methodType(type).hasWrappers();
    }

    /** A type argument, or an array's component, as it was written. */
    public static @Nullable AnnotatedType argument(@Nullable AnnotatedType type, int index) {
        if (type instanceof AnnotatedParameterizedType generic) {
            return generic.getAnnotatedActualTypeArguments()[index];
        }
        return type instanceof AnnotatedArrayType array ? array.getAnnotatedGenericComponentType() : null;
    }
}
