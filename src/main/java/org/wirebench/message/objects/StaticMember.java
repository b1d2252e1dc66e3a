package org.wirebench.message.objects;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.Names;

/** A static field, or a static method without arguments, named as {@code CLASS#MEMBER}. */
public final class StaticMember {
    private final String place;
    private final Type type;
    private final Callable<@Nullable Object> value;

    private StaticMember(String place, Type type, Callable<@Nullable Object> value) {
        this.place = place;
        this.type = type;
        this.value = value;
    }

    /** Runs none of the class's code. {@code option} is for errors. */
    public static StaticMember find(String option, String name, ClassLoader loader) {
        String place = option + " " + name;
        String[] parts = name.strip().replaceFirst("\\(\\)$", "").split("#", -1);
        if (parts.length != 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
            throw new BadInputException(
                    place + " names no member. Write CLASS#MEMBER, as in com.example.Samples#orders.");
        }
        Class<?> owner = UserClasses.find(option, parts[0], loader);
        Map<String, StaticMember> members = new TreeMap<>();
        try {
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    members.put(
                            field.getName(), new StaticMember(place, field.getGenericType(), () -> field.get(null)));
                }
            }
            for (Method method : owner.getDeclaredMethods()) {
                if (Modifier.isStatic(method.getModifiers())
                        && !method.isSynthetic()
                        && method.getParameterCount() == 0
                        && method.trySetAccessible()) {
                    members.put(
                            method.getName(),
                            new StaticMember(place, method.getGenericReturnType(), () -> method.invoke(null)));
                }
            }
        } catch (LinkageError | TypeNotPresentException e) {
            throw new BadInputException(
                    place + ": a class that it needs cannot be loaded (" + e + "). Check --classpath.", e);
        }
        StaticMember member = members.get(parts[1]);
        if (member == null) {
            throw new BadInputException(place + ": " + owner.getName()
                    + " has no static field, or static method without arguments, called " + parts[1]
                    + (members.isEmpty()
                            ? "."
                            : ". Did you mean '" + Names.nearest(parts[1], members.keySet()) + "'?"));
        }
        return member;
    }

    public Type type() {
        return type;
    }

    /** Throws {@link BadInputException}, with the place in the user's code, if that throws or gives null. */
    public Object get() {
        return attempt(() -> {
            Object given = value.call();
            if (given == null) {
                throw refusal("it gave null");
            }
            return given;
        });
    }

    /** Runs more of the user's code on this member's behalf, such as an iterator that it gave. */
    <T> T attempt(Callable<T> work) {
        try {
            return work.call();
        } catch (BadInputException | OutOfMemoryError e) {
            throw e;
        } catch (Exception | Error e) {
            Throwable cause = e;
            while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                    && cause.getCause() != null) {
                cause = cause.getCause();
            }
            String where = Arrays.stream(cause.getStackTrace())
                    .filter(frame -> frame.getModuleName() == null)
                    .findFirst()
                    .map(frame -> ", at " + frame)
                    .orElse("");
            throw new BadInputException(
                    place + " threw " + cause.toString().replaceAll("\\s+", " ") + where + ".", cause);
        }
    }

    BadInputException refusal(String cause) {
        return new BadInputException(place + ": " + cause + ".");
    }
}
