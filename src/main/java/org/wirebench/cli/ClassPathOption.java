package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.Build;
import org.wirebench.codec.registry.Registry;
import org.wirebench.guard.ExitLock;
import picocli.CommandLine.Option;

/** {@code --classpath}: the user's own classes, for this JVM and for the forks. */
final class ClassPathOption {
    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description = "Jars and folders that hold your own codecs, or the --class.")
    private String path = "";

    private @Nullable Registry registry;
    private @Nullable URLClassLoader loader;

    Registry registry() {
        if (registry == null) {
            registry = Registry.guarded(loader(), hiddenVersions());
        }
        return registry;
    }

    /** Loads a class and runs none of its code. A nested one may be named with a dot, as in source. */
    Class<?> find(String name) {
        ExitLock.hold(); // Its code runs later.
        String binaryName = name.strip();
        while (true) {
            try {
                return Class.forName(binaryName, false, loader());
            } catch (ClassNotFoundException e) {
                int dot = binaryName.lastIndexOf('.');
                if (dot < 0) {
                    throw new BadInputException(
                            "--class " + name + " is not on the class path. Give its full name,"
                                    + " as in com.example.Order, and its jar or folder with --classpath.",
                            e);
                }
                binaryName = binaryName.substring(0, dot) + "$" + binaryName.substring(dot + 1);
            } catch (UnsupportedClassVersionError e) {
                throw new BadInputException(
                        "--class " + name + " was compiled for a newer Java. Run Wirebench on that version.", e);
            } catch (LinkageError e) {
                throw new BadInputException("cannot load --class " + name + ": " + e + ". Check --classpath.", e);
            }
        }
    }

    List<Path> paths() {
        return entries().stream().map(entry -> Path.of(entry).toAbsolutePath()).toList();
    }

    private List<String> hiddenVersions() {
        try (URLClassLoader alone = new URLClassLoader(loader().getURLs(), null)) {
            return Build.hiddenIn(alone);
        } catch (IOException e) {
            throw BadInputException.cannot("read " + path, e, "Check --classpath.");
        }
    }

    private URLClassLoader loader() {
        if (loader == null) {
            loader = load();
        }
        return loader;
    }

    /** As for {@code java}, {@code lib/*} stands for the jars in {@code lib}. */
    private List<String> entries() {
        List<String> entries = new ArrayList<>();
        for (String entry : path.split(File.pathSeparator, -1)) {
            File file = new File(entry).getAbsoluteFile();
            File[] jars = file.getName().equals("*")
                    ? requireNonNull(file.getParentFile())
                            .listFiles((folder, name) ->
                                    name.toLowerCase(Locale.ROOT).endsWith(".jar"))
                    : null;
            if (jars != null) {
                Arrays.stream(jars).map(File::getPath).sorted().forEach(entries::add);
            } else if (!entry.isEmpty()) {
                entries.add(entry);
            }
        }
        return entries;
    }

    private URLClassLoader load() {
        List<URL> urls = new ArrayList<>();
        for (String entry : entries()) {
            File file = new File(entry).getAbsoluteFile();
            if (!file.exists()) {
                throw new BadInputException("--classpath names " + entry
                        + ", which does not exist. Separate jars and folders with '" + File.pathSeparator + "'.");
            }
            try {
                urls.add(file.toURI().toURL());
            } catch (MalformedURLException e) {
                throw BadInputException.cannot("use " + entry, e, "Check --classpath.");
            }
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassPathOption.class.getClassLoader());
    }
}
