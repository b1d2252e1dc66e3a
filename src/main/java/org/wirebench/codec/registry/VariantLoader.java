package org.wirebench.codec.registry;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.regex.Pattern;

/**
 * Loads a fork's class path into the JVM that runs the command, whose own libraries stay as they are. It has its own
 * libraries and adapters, and shares the harness's classes, through which the two talk.
 */
final class VariantLoader extends URLClassLoader {
    // Build reports what its loader sees, and the protocol library has Chronicle's types in its signatures.
    private static final Pattern SHARED =
            Pattern.compile("com/palantir/javapoet/.*|org/wirebench/(?!(Build|Artifact|protocol|example)\\b).*");

    static {
        registerAsParallelCapable();
    }

    VariantLoader(URL[] classPath) {
        super(classPath, getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = Overrides.fileOf(name);
        ClassLoader harness = VariantLoader.class.getClassLoader();
        return SHARED.matcher(file).matches() && !Overrides.isAdapter(file) && harness.getResource(file) != null
                ? harness.loadClass(name)
                : super.findClass(name);
    }
}
