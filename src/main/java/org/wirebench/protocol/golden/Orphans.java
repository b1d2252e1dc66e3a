package org.wirebench.protocol.golden;

import java.io.File;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Finds golden files that no test uses. It asks whether a file's class and method exist, not whether they ran, so a
 * test that was disabled or left out is never mistaken for one that has gone.
 */
final class Orphans {
    private final Map<String, List<String>> classNames = new HashMap<>();
    private final Set<String> sourceNames = new HashSet<>();
    private final ClassLoader loader;

    private Orphans(List<FileClaim> claims) {
        loader = claims.get(0).testClass().getClassLoader();
        claims.stream()
                .map(FileClaim::testClass)
                .flatMap(type -> Modules.classesOf(type).stream())
                .distinct()
                .forEach(this::index);
        // Another source set, such as integration tests, compiles elsewhere but shares the golden folder.
        claims.stream()
                .flatMap(claim -> Modules.of(claim.testClass()).stream())
                .distinct()
                .flatMap(module -> CaseFiles.walk(module.resolve("src")).stream())
                .filter(file -> file.toString().matches("(?s).*\\.(java|kt|groovy|scala)"))
                .forEach(file -> sourceNames.add(stem(file)));
    }

    /** {@code complete} holds the {@linkplain FileClaim#method methods} whose every case ran and passed. */
    static List<Path> find(Collection<FileClaim> claims, Set<Path> complete) {
        Set<Path> used = claims.stream().map(FileClaim::path).collect(Collectors.toSet());
        List<Path> orphans = new ArrayList<>();
        claims.stream().collect(Collectors.groupingBy(FileClaim::root)).forEach((root, group) -> {
            Orphans tests = new Orphans(group);
            for (Path file : CaseFiles.under(root)) {
                Path owner = Companions.ownerOf(file);
                Path bare = file.resolveSibling(stem(owner));
                if (Companions.VARIATIONS.is(file) && !Files.exists(owner)) {
                    orphans.add(file);
                } else if (Stream.iterate(owner, Objects::nonNull, Path::getParent)
                                .noneMatch(used::contains)
                        && (complete.contains(bare)
                                || complete.contains(file.getParent())
                                || tests.lack(root.relativize(bare)))) {
                    orphans.add(file);
                }
            }
        });
        return orphans.stream().sorted().toList();
    }

    private void index(Path classes) {
        for (Path file : CaseFiles.walk(classes)) {
            if (file.toString().endsWith(".class")) {
                String name = classes.relativize(file.resolveSibling(stem(file)))
                        .toString()
                        .replace(File.separatorChar, '.');
                classNames.computeIfAbsent(stem(file), key -> new ArrayList<>()).add(name);
            }
        }
    }

    private boolean lack(Path key) {
        String top = key.getName(0).toString();
        if (classNames.isEmpty() || key.getNameCount() < 2 || !top.matches("[A-Z]\\w*")) {
            return false; // Not named after a class: someone's own folder of cases.
        }
        List<String> candidates = classNames.getOrDefault(top, List.of());
        try {
            for (String name : candidates) {
                if (has(Class.forName(name, false, loader), key, 1)) {
                    return false;
                }
            }
        } catch (ClassNotFoundException | LinkageError e) {
            return false; // What cannot be inspected may still use the file.
        }
        return !candidates.isEmpty() || !sourceNames.contains(top);
    }

    private static boolean has(Class<?> type, Path key, int index) {
        if (index == key.getNameCount()) {
            return false;
        }
        String name = key.getName(index).toString();
        Predicate<Method> named =
                method -> GoldenFileNames.fileName(method.getName()).equals(name);
        return !ReflectionSupport.findMethods(type, named, HierarchyTraversalMode.TOP_DOWN)
                        .isEmpty()
                || ReflectionSupport.findNestedClasses(
                                type,
                                nested -> GoldenFileNames.fileName(nested.getSimpleName())
                                        .equals(name))
                        .stream()
                        .anyMatch(nested -> has(nested, key, index + 1))
                // A parameterized class has a folder for each case.
                || (isTemplate(type) && has(type, key, index + 1));
    }

    private static boolean isTemplate(Class<?> type) {
        return Arrays.stream(type.getAnnotations())
                .anyMatch(annotation ->
                        annotation.annotationType().getSimpleName().matches("ParameterizedClass|ClassTemplate"));
    }

    private static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }
}
