package org.wirebench.protocol.golden;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A test's hold on a golden file, or on a folder of cases.
 *
 * @param method the path, without an extension, that the test's method gives to its file or its cases' folder
 */
public record FileClaim(Class<?> testClass, Path root, Path method, Path path, boolean onCi) {
    /** By test id, until {@link OrphanListener} takes them. JUnit offers no other silent way to reach a listener. */
    static final Map<String, FileClaim> UNREPORTED = new ConcurrentHashMap<>();

    /** The file of {@code owner}, which is the test itself or the template whose runs share one file. */
    static GoldenFile file(ExtensionContext test, ExtensionContext owner) {
        Path path = root(test).resolve(GoldenFileNames.of(owner) + ".yaml");
        String name = owner.getRequiredTestClass().getName() + "."
                + owner.getRequiredTestMethod().getName()
                + (GoldenFileNames.isInvocation(owner) ? " " + owner.getDisplayName() : "");
        Holder self = new Holder(owner.getUniqueId(), name);
        // Windows and macOS ignore case.
        Holder first = test.getRoot()
                .getStore(GoldenOptions.NAMESPACE)
                .getOrComputeIfAbsent(path.toString().toLowerCase(Locale.ROOT), key -> self, Holder.class);
        if (!first.equals(self)) {
            throw shared(path, first.name(), name);
        }
        requireSoleWriter(test, path);
        register(test, path);
        return at(test, path);
    }

    /** The folder or file at {@code key}, by default the test method's own folder. */
    public static Path cases(ExtensionContext test, @Nullable String key) {
        Path path =
                root(test).resolve(key == null ? GoldenFileNames.of(test) : key).normalize();
        Path file = Path.of(path + ".yaml");
        Path found = !Files.exists(path) && Files.exists(file) ? file : path;
        if (key == null) {
            requireSoleWriter(test, found);
        }
        register(test, found);
        return found;
    }

    public static GoldenFile at(ExtensionContext test, Path path) {
        return new GoldenFile(
                path,
                GoldenOptions.of(test),
                test.getRequiredTestClass().getName() + "#"
                        + test.getRequiredTestMethod().getName());
    }

    private static void requireSoleWriter(ExtensionContext test, Path path) {
        if (GoldenOptions.of(test).updating()) {
            NameClashes.of(test).ifPresent(rival -> {
                throw shared(
                        path,
                        test.getRequiredTestClass().getName() + "."
                                + test.getRequiredTestMethod().getName(),
                        rival);
            });
        }
    }

    private static IllegalStateException shared(Path path, String one, String other) {
        return new IllegalStateException("Two tests would share the golden file " + path + ": " + one + " and " + other
                + ". Rename one, in more than upper and lower case");
    }

    private static void register(ExtensionContext test, Path path) {
        ExtensionContext method =
                GoldenFileNames.isInvocation(test) ? test.getParent().orElseThrow() : test;
        Path root = root(test);
        UNREPORTED.put(
                test.getUniqueId(),
                new FileClaim(
                        test.getRequiredTestClass(),
                        root,
                        root.resolve(GoldenFileNames.of(method)),
                        path,
                        GoldenOptions.of(test).update().onCi()));
    }

    private static Path root(ExtensionContext test) {
        return GoldenOptions.of(test).root(test.getRequiredTestClass());
    }

    private record Holder(String id, String name) {}
}
