package org.wirebench.message.type;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Small ways to join method handles, which the JIT then compiles as if they had been written as one method. */
public final class Handles {
    private static final MethodHandle IS_NULL = ofStatic(MethodHandles.lookup(), "isNull");

    private Handles() {}

    /** The one static method of this name in the lookup's class. */
    public static MethodHandle ofStatic(MethodHandles.Lookup lookup, String name) {
        try {
            return lookup.unreflect(Arrays.stream(lookup.lookupClass().getDeclaredMethods())
                    .filter(method -> method.getName().equals(name))
                    .findFirst()
                    .orElseThrow());
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Gives the result of {@code first} to {@code second}, cast or boxed as that needs it. */
    public static MethodHandle chain(MethodHandle first, MethodHandle second) {
        return MethodHandles.filterReturnValue(returning(second.type().parameterType(0), first), second);
    }

    public static MethodHandle returning(Class<?> type, MethodHandle handle) {
        return handle.asType(handle.type().changeReturnType(type));
    }

    /** From {@code Object} to {@code Object}. */
    public static MethodHandle erased(MethodHandle function) {
        return function.asType(function.type().generic());
    }

    /** The same, and null gives null. */
    public static MethodHandle passingNull(MethodHandle function) {
        return MethodHandles.guardWithTest(IS_NULL, MethodHandles.identity(Object.class), erased(function));
    }

    /** {@code first}, unless that gives null, and then {@code second}. Both are erased. */
    public static MethodHandle orElse(MethodHandle first, MethodHandle second) {
        MethodHandle keep = MethodHandles.dropArguments(MethodHandles.identity(Object.class), 1, Object.class);
        return MethodHandles.foldArguments(
                MethodHandles.guardWithTest(IS_NULL, MethodHandles.dropArguments(second, 0, Object.class), keep),
                first);
    }

    /** Calls {@code target} with what each of {@code parts} makes of one {@code Object}. */
    public static MethodHandle gather(MethodHandle target, List<MethodHandle> parts) {
        MethodHandle[] filters = new MethodHandle[parts.size()];
        Arrays.setAll(
                filters,
                i -> parts.get(i).asType(MethodType.methodType(target.type().parameterType(i), Object.class)));
        return MethodHandles.permuteArguments(
                MethodHandles.filterArguments(target, 0, filters),
                MethodType.methodType(target.type().returnType(), Object.class),
                new int[filters.length]);
    }

    /** From a target and a source to that target, with each field set to what its function makes of the source. */
    public static MethodHandle filling(List<Field> fields, List<MethodHandle> values) throws IllegalAccessException {
        List<MethodHandle> steps = new ArrayList<>();
        for (Field field : fields) {
            MethodHandle value = values.get(steps.size());
            MethodHandle setter = MethodHandles.lookup()
                    .unreflectSetter(field)
                    .asType(MethodType.methodType(void.class, Object.class, field.getType()));
            steps.add(MethodHandles.filterArguments(
                    setter, 1, value.asType(MethodType.methodType(field.getType(), Object.class))));
        }
        return MethodHandles.foldArguments(
                MethodHandles.dropArguments(MethodHandles.identity(Object.class), 1, Object.class), inTurn(steps));
    }

    // A balanced tree, because the JIT inlines only so deep.
    private static MethodHandle inTurn(List<MethodHandle> steps) {
        if (steps.size() < 2) {
            return steps.isEmpty()
                    ? MethodHandles.empty(MethodType.methodType(void.class, Object.class, Object.class))
                    : steps.get(0);
        }
        int half = steps.size() / 2;
        return MethodHandles.foldArguments(inTurn(steps.subList(half, steps.size())), inTurn(steps.subList(0, half)));
    }

    @SuppressWarnings("UnusedMethod") // Found by name.
    private static boolean isNull(@Nullable Object value) {
        return value == null;
    }
}
