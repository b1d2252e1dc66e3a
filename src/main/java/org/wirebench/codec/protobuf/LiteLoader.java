package org.wirebench.codec.protobuf;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.wirebench.Build;
import org.wirebench.codec.support.GeneratedClasses;

/**
 * A class path of its own for protobuf-javalite, which has the class names of protobuf-java. It defines that runtime, the
 * generated classes and this package again, and shares everything else.
 */
final class LiteLoader extends ClassLoader {
    private static final String RUNTIME = "com.google.protobuf.";

    private final Map<String, byte[]> runtime = new HashMap<>();
    private final String generatedPackage;

    LiteLoader(GeneratedClasses classes) {
        super(classes.plainClass().getClassLoader());
        generatedPackage = classes.packageName();
        String jar = "protobuf-javalite-" + Build.bundledVersionOf("protobuf") + ".jar";
        try (ZipInputStream files =
                new ZipInputStream(requireNonNull(LiteLoader.class.getResourceAsStream(jar), jar))) {
            for (ZipEntry file = files.getNextEntry(); file != null; file = files.getNextEntry()) {
                runtime.put(file.getName(), files.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (Stream.of(RUNTIME, generatedPackage + ".", LiteLoader.class.getPackageName() + ".")
                .noneMatch(name::startsWith)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? findClass(name) : loaded;
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = name.replace('.', '/') + ".class";
        try (InputStream beside = name.startsWith(RUNTIME) ? null : getParent().getResourceAsStream(file)) {
            byte[] bytes = beside == null ? runtime.get(file) : beside.readAllBytes();
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
