package org.wirebench.protocol.golden;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Finds another test whose golden file has this test's name, whether or not it is part of this run: an overload, or a
 * test in a class of the same name in another package.
 */
final class NameClashes {
    private static final String API = "org.wirebench.protocol.";
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)");

    private final Path classes;
    private final Map<String, List<Path>> compiled;
    private final Map<String, List<Path>> sources;

    private NameClashes(Path classes, Class<?> test) {
        this.classes = classes;
        compiled = byName(CaseFiles.walk(classes), ".class");
        sources = byName(
                Modules.of(test)
                        .map(module -> CaseFiles.walk(module.resolve("src")))
                        .orElse(List.of()),
                ".java",
                ".kt");
    }

    /** The name of such a test. */
    static Optional<String> of(ExtensionContext test) {
        Class<?> type = test.getRequiredTestClass();
        return Modules.classesOf(type)
                .map(classes -> test.getRoot()
                        .getStore(GoldenOptions.NAMESPACE)
                        .getOrComputeIfAbsent(classes, key -> new NameClashes(classes, type), NameClashes.class))
                .flatMap(rivals -> rivals.find(type, test.getRequiredTestMethod()));
    }

    private Optional<String> find(Class<?> type, Method test) {
        String name =
                type.getName().substring(type.getName().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        List<String> namesakes = compiled.getOrDefault(name, List.of()).stream()
                .map(file -> stem(classes.relativize(file).toString()).replace(File.separatorChar, '.'))
                .toList();
        return Stream.concat(
                        namesakes.stream().filter(other -> competes(other, type, test)),
                        sources.getOrDefault(name, List.of()).stream()
                                .flatMap(file -> inSource(file, test).stream())
                                .filter(other -> !other.equals(type.getName()) && !namesakes.contains(other)))
                .findFirst()
                .map(other -> (other.equals(type.getName()) ? "another " : "") + other + "." + test.getName());
    }

    private static boolean competes(String className, Class<?> type, Method test) {
        try {
            Class<?> other = Class.forName(className, false, type.getClassLoader());
            // Overloads with a folder of cases may share it.
            return !Modifier.isAbstract(other.getModifiers())
                    && (other != type || hasOneFile(test))
                    && methods(other)
                            .anyMatch(method -> method.getName().equalsIgnoreCase(test.getName())
                                    && !(other == type && method.equals(test))
                                    && AnnotationSupport.isAnnotated(method, Testable.class)
                                    && hasOneFile(method) == hasOneFile(test)
                                    && (takesGolden(method) || recordsBeforeEach(other)));
        } catch (ClassNotFoundException | LinkageError e) {
            return false; // It cannot run either.
        }
    }

    /** Another source set shares the golden folder, but its classes are out of reach. */
    private static Optional<String> inSource(Path file, Method test) {
        try {
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            String prefix = PACKAGE.matcher(text)
                    .results()
                    .findFirst()
                    .map(match -> match.group(1) + ".")
                    .orElse("");
            return Optional.of(prefix + stem(file.getFileName().toString()))
                    .filter(name -> text.contains(API) && text.contains(" " + test.getName() + "("));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file + ": " + e, e);
        }
    }

    private static boolean hasOneFile(Method test) {
        return AnnotationSupport.isAnnotated(test, Test.class)
                || AnnotationSupport.isAnnotated(test, RepeatedTest.class)
                || Arrays.stream(test.getAnnotations())
                        .anyMatch(annotation ->
                                annotation.annotationType().getName().equals(API + "OnEachWire"));
    }

    private static boolean recordsBeforeEach(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getEnclosingClass)
                .flatMap(NameClashes::methods)
                .anyMatch(method -> AnnotationSupport.isAnnotated(method, BeforeEach.class) && takesGolden(method));
    }

    private static boolean takesGolden(Method method) {
        return Arrays.stream(method.getParameterTypes())
                .map(Class::getName)
                .anyMatch(List.of(API + "Transcript", API + "Replay")::contains);
    }

    private static Stream<Method> methods(Class<?> type) {
        return ReflectionSupport.findMethods(type, method -> true, HierarchyTraversalMode.TOP_DOWN).stream();
    }

    /** In lower case, because Windows and macOS ignore case. */
    private static Map<String, List<Path>> byName(List<Path> files, String... extensions) {
        return files.stream()
                .filter(file -> Arrays.stream(extensions).anyMatch(file.toString()::endsWith))
                .collect(Collectors.groupingBy(
                        file -> stem(file.getFileName().toString()).toLowerCase(Locale.ROOT)));
    }

    private static String stem(String name) {
        return name.substring(0, name.lastIndexOf('.'));
    }
}
