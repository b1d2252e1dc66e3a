package org.wirebench.protocol.value;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One message of a method interface: a call, after those that it was chained to, as in {@code out.to("desk").fill(fill)}. */
public record Call(Class<?> api, List<Step> steps) {
    /** One method, with what it was given. */
    public record Step(Method method, List<@Nullable Object> arguments) {
        public static Step of(Method method, @Nullable Object @Nullable [] arguments) {
            return new Step(method, arguments == null ? List.of() : Arrays.asList(arguments.clone()));
        }

        JavaType type(int parameter) {
            return JavaType.ANY.resolve(method.getGenericParameterTypes()[parameter]);
        }

        @Nullable
        Object invokeOn(@Nullable Object target) throws Exception {
            method.setAccessible(true);
            try {
                return method.invoke(requireNonNull(target, "a chained method returned null"), arguments.toArray());
            } catch (InvocationTargetException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof Exception cause ? cause : e;
            }
        }
    }

    /** The last method's. */
    public String name() {
        return steps.get(steps.size() - 1).method().getName();
    }

    /** Returns or throws what the target does. */
    public @Nullable Object invokeOn(Object target) throws Exception {
        Object result = target;
        for (Step step : steps) {
            result = step.invokeOn(result);
        }
        return result;
    }
}
