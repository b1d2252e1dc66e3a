package org.wirebench.protocol.golden;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What the user asked of this test run, through system properties or JUnit's configuration parameters. */
public record GoldenOptions(UpdateRequest update, Optional<String> directory) {
    public static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(GoldenOptions.class);

    private static final List<String> MODULE_MARKS = List.of("src/test", "pom.xml", "build.gradle", "build.gradle.kts");

    public static GoldenOptions of(ExtensionContext context) {
        return context.getRoot()
                .getStore(NAMESPACE)
                .getOrComputeIfAbsent(GoldenOptions.class, key -> read(context, System.getenv()), GoldenOptions.class);
    }

    public static GoldenOptions read(ExtensionContext context, Map<String, String> environment) {
        return new GoldenOptions(
                UpdateRequest.of(
                        context.getConfigurationParameter(UpdateRequest.PROPERTY)
                                .orElse(null),
                        environment),
                context.getConfigurationParameter("golden.dir").filter(dir -> !dir.isBlank()));
    }

    public boolean updating() {
        return update.granted();
    }

    /** The golden folder. The working directory plays no part: it differs between a parent build and an IDE. */
    public Path root(Class<?> testClass) {
        Path folder = Path.of(directory.orElse("src/test/resources/golden"));
        if (folder.isAbsolute()) {
            return folder.normalize();
        }
        return classesOf(testClass)
                .flatMap(GoldenOptions::moduleOf)
                .orElseThrow(() -> new IllegalStateException("Cannot tell which module " + testClass.getName()
                        + " belongs to. Set -Dgolden.dir to the golden folder's absolute path"))
                .resolve(folder)
                .normalize();
    }

    static Optional<Path> classesOf(Class<?> testClass) {
        return Optional.ofNullable(testClass.getProtectionDomain().getCodeSource())
                .map(CodeSource::getLocation)
                .filter(url -> url.getProtocol().equals("file"))
                .map(GoldenOptions::toPath);
    }

    static Optional<Path> moduleOf(Path classes) {
        return Stream.iterate(classes.getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> MODULE_MARKS.stream().anyMatch(mark -> Files.exists(folder.resolve(mark))))
                .findFirst();
    }

    private static Path toPath(URL url) {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException e) {
            return new File(url.getPath()).toPath(); // Some class loaders leave spaces unescaped.
        }
    }
}
