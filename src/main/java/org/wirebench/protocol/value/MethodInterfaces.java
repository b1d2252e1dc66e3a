package org.wirebench.protocol.value;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Chronicle's rules for an interface whose methods are messages. */
public final class MethodInterfaces {
    private MethodInterfaces() {}

    /** Takes each whole call. What it returns is what the last method returns. */
    public interface Listener {
        @Nullable
        Object called(Call call) throws Exception;
    }

    /** Throws {@link IllegalArgumentException} unless each of its messages can be told by its name. */
    public static SortedMap<String, Method> messagesOf(Class<?> api) {
        if (!api.isInterface()) {
            throw new IllegalArgumentException(
                    api.getName() + " is no interface. Name the interface whose methods are the messages");
        }
        SortedMap<String, Method> messages = new TreeMap<>();
        for (Method method : api.getMethods()) {
            Method other = isMessage(method) ? messages.put(method.getName(), method) : null;
            if (other != null && !Arrays.equals(other.getParameterTypes(), method.getParameterTypes())) {
                throw new IllegalArgumentException(api.getSimpleName() + "." + method.getName()
                        + " is overloaded, and a method reader tells messages apart by name. Rename one");
            }
        }
        return messages;
    }

    /** The names of its messages, and of those that can be chained to them. */
    public static Set<String> namesIn(Class<?> api) {
        Set<Class<?>> seen = new HashSet<>(Set.of(api));
        Set<String> names = new HashSet<>();
        for (Deque<Class<?>> todo = new ArrayDeque<>(seen); !todo.isEmpty(); ) {
            messagesOf(todo.pop()).forEach((name, method) -> {
                names.add(name);
                if (isChained(method) && !Members.isJdk(method.getReturnType()) && seen.add(method.getReturnType())) {
                    todo.add(method.getReturnType());
                }
            });
        }
        return names;
    }

    /** Throws {@link IllegalArgumentException} if a chain on this {@link #proxy} was started and not ended, and so never sent. */
    public static void requireNoOpenChain(Object proxy) {
        Calls calls = (Calls) Proxy.getInvocationHandler(proxy);
        calls.chains.values().stream().findAny().ifPresent(chain -> {
            throw new IllegalArgumentException(calls.api.getSimpleName() + "."
                    + chain.get(0).method().getName() + " started a chain that no call ended, so it was never sent");
        });
    }

    /** Throws {@link IllegalArgumentException} if there is none. */
    static Method named(Class<?> api, String name) {
        SortedMap<String, Method> messages = messagesOf(api);
        Method method = messages.get(name);
        if (method == null) {
            throw new IllegalArgumentException("unknown method '" + name + "'. " + api.getSimpleName() + " has "
                    + (messages.isEmpty() ? "none" : String.join(", ", messages.keySet())));
        }
        return method;
    }

    /** Whether a call on what it returns belongs to the same message. */
    static boolean isChained(Method method) {
        return method.getReturnType().isInterface();
    }

    /** Methods that are no messages, such as {@code close}, go straight to the target if there is one. */
    public static <T> T proxy(Class<T> api, @Nullable Object target, Listener listener) {
        messagesOf(api);
        return new Calls(api, target, listener).as(api);
    }

    private static boolean isMessage(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return !Modifier.isStatic(method.getModifiers())
                && !method.isBridge()
                && owner != Object.class
                && !(AutoCloseable.class.isAssignableFrom(owner)
                        && method.getName().equals("close"))
                && !owner.getName().startsWith("net.openhft.chronicle.")
                && !(method.isDefault() && method.getReturnType() != void.class && !isChained(method));
    }

    private static final class Calls implements InvocationHandler {
        private final Class<?> api;
        private final @Nullable Object target;
        private final Listener listener;
        private final Map<Thread, List<Call.Step>> chains = new ConcurrentHashMap<>();

        Calls(Class<?> api, @Nullable Object target, Listener listener) {
            this.api = api;
            this.target = target;
            this.listener = listener;
        }

        <T> T as(Class<T> type) {
            return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
        }

        @Override
        public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
                throws Throwable {
            Call.Step step = Call.Step.of(method, arguments);
            Class<?> returned = method.getReturnType();
            Object result = null;
            if (method.getDeclaringClass() == Object.class) {
                result = switch (method.getName()) {
                    case "equals" -> step.arguments().get(0) == proxy;
                    case "hashCode" -> System.identityHashCode(proxy);
                    default -> "a recording " + api.getSimpleName();
                };
            } else if (isMessage(method)) {
                if (isChained(method) && Members.isJdk(returned)) {
                    throw new IllegalArgumentException(api.getSimpleName() + "." + method.getName() + " returns a "
                            + returned.getSimpleName() + ", but a message has no answer. Make it void");
                }
                chains.computeIfAbsent(Thread.currentThread(), thread -> new ArrayList<>())
                        .add(step);
                result = isChained(method)
                        ? as(returned)
                        : listener.called(new Call(api, requireNonNull(chains.remove(Thread.currentThread()))));
            } else if (method.getDeclaringClass().isInstance(target)) {
                result = step.invokeOn(target);
            } else if (method.isDefault()) {
                result = InvocationHandler.invokeDefault(
                        proxy, method, step.arguments().toArray());
            }
            return result != null || returned == void.class
                    ? result
                    : JavaType.of(returned).zero();
        }
    }
}
