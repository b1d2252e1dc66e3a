package org.wirebench.protocol.value;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

/** An object of a library that the user may have and this one does not depend on, so its methods are called by name. */
public record ReflectedObject(Object object) {
    /** Calls a static method if the object is a class. Throws {@link IllegalArgumentException} if the call fails. */
    public ReflectedObject call(String name, Object... arguments) {
        Class<?> type = object instanceof Class<?> c ? c : object.getClass();
        Method method = Arrays.stream(type.getMethods())
                .filter(m -> m.getName().equals(name) && accepts(m, arguments) && m.trySetAccessible())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(type.getName() + " has no method " + name));
        try {
            return new ReflectedObject(requireNonNull(method.invoke(object, arguments), name));
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw new IllegalArgumentException(String.valueOf(cause), cause);
        }
    }

    public boolean is(String name, Object... arguments) {
        return (Boolean) call(name, arguments).object;
    }

    String text(String name) {
        return call(name).object.toString();
    }

    List<ReflectedObject> items() {
        return StreamSupport.stream(((Iterable<?>) object).spliterator(), false)
                .map(ReflectedObject::new)
                .toList();
    }

    static boolean inherits(Class<?> type, String... names) {
        return Members.hierarchy(type).map(Class::getName).anyMatch(List.of(names)::contains);
    }

    private static boolean accepts(Method method, Object[] arguments) {
        MethodType boxed =
                MethodType.methodType(void.class, method.getParameterTypes()).wrap();
        return boxed.parameterCount() == arguments.length
                && IntStream.range(0, arguments.length)
                        .allMatch(i -> boxed.parameterType(i).isInstance(arguments[i]));
    }
}
