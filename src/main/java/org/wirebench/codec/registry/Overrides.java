package org.wirebench.codec.registry;

import java.net.URLClassLoader;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.wirebench.Build;

/** Decides which of the files on Wirebench's own class path give way to a user's. */
final class Overrides {
    // Built-in adapters, with the buffers that they share. The harness knows them only as GeneratedProviders.
    private static final Pattern ADAPTER =
            Pattern.compile("org/wirebench/codec/(registry/BuiltIn\\b|(?!registry/|glue/|support/Generated)[^/]+/).*");
    // What measures, and so must be the same for every variant. SLF4J's facade has to match the binding that silences
    // it.
    private static final Pattern HARNESS = Pattern.compile(
            "(META-INF/|module-info|jmh|joptsimple/|picocli/"
                    + "|com/palantir/javapoet/|org/(wirebench|openjdk/(jmh|jol)|HdrHistogram|slf4j|jspecify|apache/commons/math3)/).*");
    private static final Pattern FOR_ONE_JDK = Pattern.compile("^META-INF/versions/\\d+/");

    private final URLClassLoader users;
    private final boolean earlierWirebench;
    // A tree comes before any that holds it.
    private final Map<String, Boolean> replacedTrees = new TreeMap<>(Comparator.reverseOrder());

    /** {@code users} is asked for files, not classes. It follows a manifest's Class-Path, as a fork will. */
    Overrides(URLClassLoader users) {
        this.users = users;
        earlierWirebench = Build.isOtherGenerationIn(users);
        for (String marker : Build.markerClasses()) {
            String file = fileOf(marker);
            replacedTrees.put(file.substring(0, file.lastIndexOf('/') + 1), usersHave(file));
        }
    }

    static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    static boolean isAdapter(String file) {
        return ADAPTER.matcher(file).matches();
    }

    boolean hasEarlierWirebench() {
        return earlierWirebench;
    }

    /** Whether the user has this file, or the library that it is part of. */
    boolean replaces(String entry) {
        String file = FOR_ONE_JDK.matcher(entry).replaceFirst("");
        if (isAdapter(file)) {
            return !earlierWirebench && usersHave(file);
        }
        return !HARNESS.matcher(file).matches() && (isInReplacedTree(file) || usersHave(file));
    }

    /** Whether a class goes with its library, and the user's version has none of that name. */
    boolean removes(String className) {
        return replaces(fileOf(className)) && !usersHave(fileOf(className));
    }

    private boolean isInReplacedTree(String file) {
        return replacedTrees.entrySet().stream()
                .filter(tree -> file.startsWith(tree.getKey()))
                .findFirst()
                .map(Map.Entry::getValue)
                .orElse(false);
    }

    private boolean usersHave(String file) {
        return users.findResource(file) != null;
    }
}
