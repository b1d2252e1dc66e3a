package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the folder of the module that a test belongs to. */
final class Modules {
    private static final List<String> MARKS = List.of("src/test", "pom.xml", "build.gradle", "build.gradle.kts");
    private static final ClassValue<Optional<Path>> BY_CLASS = new ClassValue<>() {
        @Override
        protected Optional<Path> computeValue(Class<?> type) {
            return choose(classesOf(type).flatMap(Modules::around), Path.of("").toAbsolutePath(), type.getName());
        }
    };

    private Modules() {}

    static Optional<Path> of(Class<?> testClass) {
        return BY_CLASS.get(testClass);
    }

    /**
     * The working directory differs between a parent build and an IDE, so the module around the classes comes first. Under a
     * central build directory that is the root project, and the test's source shows it.
     */
    static Optional<Path> choose(Optional<Path> aroundClasses, Path workingDirectory, String className) {
        return Stream.concat(aroundClasses.stream(), Stream.of(workingDirectory))
                .filter(module -> holdsSource(module, className))
                .findFirst()
                .or(() -> Optional.of(workingDirectory)
                        .filter(folder -> BuildTool.isGradle() && Files.exists(folder.resolve("src/test"))))
                .or(() -> aroundClasses);
    }

    static Optional<Path> classesOf(Class<?> testClass) {
        return Optional.ofNullable(testClass.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .filter(url -> url.getProtocol().equals("file"))
                .map(Modules::toPath);
    }

    static Optional<Path> around(Path classes) {
        return Stream.iterate(classes.getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> MARKS.stream().anyMatch(mark -> Files.exists(folder.resolve(mark))))
                .findFirst();
    }

    private static boolean holdsSource(Path module, String className) {
        String name = className.replaceFirst("\\$.*", "").replace('.', '/');
        File[] sourceSets = requireNonNullElse(module.resolve("src").toFile().listFiles(), new File[0]);
        return Arrays.stream(sourceSets)
                .anyMatch(set -> Stream.of(
                                "java/" + name + ".java", "kotlin/" + name + ".kt", "groovy/" + name + ".groovy")
                        .anyMatch(source -> new File(set, source).exists()));
    }

    private static Path toPath(URL url) {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException e) {
            return new File(url.getPath()).toPath(); // Some class loaders leave spaces unescaped.
        }
    }
}
