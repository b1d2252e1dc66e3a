package org.wirebench.codec.registry;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.Build;
import org.wirebench.codec.CodecProvider;
import org.wirebench.message.Payload;

/**
 * What one variant runs on: Wirebench, and a user's jars and folders. The user's libraries and adapters win, and
 * nothing of the bundled version of such a library is left. The harness is always Wirebench's own.
 */
public final class CodecClassPath implements Closeable {
    // Read once, because the launcher changes the property while a fork runs.
    private static final List<Path> OURS = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();

    private final List<Path> users;
    private final List<Path> entries;
    private final ClassLoader loader;
    private final boolean earlierWirebench;
    private final @Nullable TrimmedJars trimmed;
    private @Nullable Registry registry;

    private CodecClassPath() {
        users = List.of();
        entries = OURS;
        loader = CodecClassPath.class.getClassLoader();
        earlierWirebench = false;
        trimmed = null;
    }

    private CodecClassPath(List<Path> users, Overrides overrides) throws IOException {
        this.users = users;
        earlierWirebench = overrides.hasEarlierWirebench();
        trimmed = new TrimmedJars(OURS, overrides);
        entries = Stream.concat(trimmed.entries().stream(), users.stream()).toList();
        loader = trimmed.isEmpty()
                ? new URLClassLoader(urls(users), CodecClassPath.class.getClassLoader())
                : new VariantLoader(urls(entries));
    }

    /** Wirebench alone. It holds nothing that needs closing. */
    public static CodecClassPath bundled() {
        return new CodecClassPath();
    }

    /** Among {@code users}, the first that has a class gives it. */
    public static CodecClassPath of(List<Path> users) {
        if (users.isEmpty()) {
            return bundled();
        }
        try (URLClassLoader alone = new URLClassLoader(urls(users), null)) {
            return new CodecClassPath(users.stream().map(Path::toAbsolutePath).toList(), new Overrides(alone));
        } catch (IOException e) {
            throw BadInputException.cannot(
                    "copy Wirebench's jar to make room for your libraries",
                    e,
                    "Free some space, or name another folder: java -Djava.io.tmpdir=DIR -jar benchmarks.jar");
        }
    }

    public List<Path> users() {
        return users;
    }

    /** A fork's whole class path, but for a payload's generated classes. */
    public List<Path> entries() {
        return entries;
    }

    /** Loads here what a fork would load. */
    public ClassLoader loader() {
        return loader;
    }

    /** The built-in codecs on these libraries, and the user's own, guarded. */
    public synchronized Registry registry() {
        if (registry == null) {
            registry = call(() -> Registry.guarded(loader));
        }
        return registry;
    }

    /** The version of each library on this path, by its key in {@code build.properties}. */
    public Map<String, String> libraries() {
        return Build.libraries(loader);
    }

    /** Whether the user has any library or adapter that Wirebench has too. */
    public boolean replacesAnything() {
        return trimmed != null && !trimmed.isEmpty();
    }

    /** Whether the user's entries hold a Wirebench whose adapters cannot work with this one. Only its libraries are used. */
    public boolean hasEarlierWirebench() {
        return earlierWirebench;
    }

    /**
     * Generates and compiles in {@code folder}, with this path's tools and against its libraries.
     *
     * @param providers from this path's {@link #registry}
     */
    public BoundPayload bind(Payload payload, List<CodecProvider> providers, Path folder) throws IOException {
        return call(() -> BoundPayload.build(this, payload, providers, folder));
    }

    /**
     * Wraps any use of this path's codecs outside a fork. Libraries find their services and templates through the
     * thread's context class loader, which threads started by {@code work} inherit.
     */
    public <T, E extends Exception> T call(Work<T, E> work) throws E {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.run();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    /** A new instance of this path's own copy of a class in an adapter's package. */
    public <T> T create(Class<T> contract, Class<? extends T> implementation) {
        try {
            return Class.forName(implementation.getName(), true, loader)
                    .asSubclass(contract)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot create " + implementation.getName(), e);
        }
    }

    @Override
    public void close() throws IOException {
        if (trimmed != null) {
            try (trimmed) {
                ((URLClassLoader) loader).close();
            }
        }
    }

    private static URL[] urls(List<Path> paths) throws MalformedURLException {
        URL[] urls = new URL[paths.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = paths.get(i).toUri().toURL();
        }
        return urls;
    }

    /** What {@link #call} runs. */
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }
}
