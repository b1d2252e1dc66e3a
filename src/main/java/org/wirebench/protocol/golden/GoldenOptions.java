package org.wirebench.protocol.golden;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.extension.ExtensionContext;

/** What the user asked of this test run, through system properties or JUnit's configuration parameters. */
public record GoldenOptions(UpdateRequest update, Optional<String> directory) {
    public static final ExtensionContext.Namespace NAMESPACE = ExtensionContext.Namespace.create(GoldenOptions.class);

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

    /** The golden folder. */
    public Path root(Class<?> testClass) {
        Path folder = Path.of(directory.orElse("src/test/resources/golden"));
        if (folder.isAbsolute()) {
            return folder.normalize();
        }
        return Modules.of(testClass)
                .orElseThrow(() -> new IllegalStateException("Cannot tell which module " + testClass.getName()
                        + " belongs to. Set -Dgolden.dir to the golden folder's absolute path"))
                .resolve(folder)
                .normalize();
    }
}
