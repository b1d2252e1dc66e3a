package org.wirebench.message.objects;

import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;

/** Checks what {@code --mapper} names. It goes by the names of classes, so that it loads no library. */
public final class UserMapper {
    private static final Set<String> SHAREABLE = Set.of(
            "tools.jackson.databind.ObjectMapper",
            "com.google.gson.Gson",
            "io.avaje.jsonb.Jsonb",
            "org.apache.fory.json.ForyJson",
            "com.fasterxml.jackson.databind.ObjectMapper",
            "org.apache.fory.ThreadSafeFory");
    private static final Set<String> BUILT_IN = Set.of(
            "tools.jackson.databind.ObjectMapper",
            "com.google.gson.Gson",
            "io.avaje.jsonb.Jsonb",
            "org.apache.fory.json.ForyJson",
            "com.fasterxml.jackson.databind.ObjectMapper",
            "com.esotericsoftware.kryo.Kryo",
            "org.apache.fory.BaseFory");

    private UserMapper() {}

    /** Runs the user's code, and returns what it gave. A mapper that no codec could take would be ignored, so it is refused. */
    public static Object requireUsable(String name, ClassLoader loader, boolean ownProviders) {
        StaticMember member = StaticMember.find("--mapper", name, loader);
        Class<?> declared = JavaType.ANY.resolve(member.type()).raw();
        if (!ownProviders && !isOneOf(declared, BUILT_IN)) {
            throw member.refusal(
                    "it is declared as " + declared.getName()
                            + ". The built-in codecs take an ObjectMapper, a Gson, a Jsonb, a Kryo, a Fory or a ForyJson; any other needs a provider of your own");
        }
        return member.get();
    }

    /** For several threads. Runs the user's code, and returns what it gave. */
    public static Object requireOneEach(String name, ClassLoader loader) {
        StaticMember member = StaticMember.find("--mapper", name, loader);
        Object first = member.get();
        if (isOneOf(first.getClass(), BUILT_IN) && !isOneOf(first.getClass(), SHAREABLE) && first == member.get()) {
            throw member.refusal("threads cannot share one " + first.getClass().getSimpleName()
                    + ". Name a method that makes a new one, or leave out -t");
        }
        return first;
    }

    private static boolean isOneOf(@Nullable Class<?> type, Set<String> names) {
        return type != null
                && (names.contains(type.getName())
                        || isOneOf(type.getSuperclass(), names)
                        || Arrays.stream(type.getInterfaces()).anyMatch(parent -> isOneOf(parent, names)));
    }
}
