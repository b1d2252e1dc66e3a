package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Registry;
import org.wirebench.guard.ExitLock;
import picocli.CommandLine.Option;

/** {@code --classpath}: the user's own classes, for this JVM and for the forks. */
final class ClassPathOption {
    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description =
                    "Jars and folders that hold your own codecs, the --class, or other versions of the libraries.")
    private String path = "";

    private @Nullable CodecClassPath codecs;
    private boolean announced;

    /**
     * As for {@code java}, {@code lib/*} stands for the jars in {@code lib}.
     *
     * @param optionName for the error, if an entry does not exist
     */
    static List<Path> parse(String optionName, String path) {
        List<Path> entries = new ArrayList<>();
        for (String entry : path.split(File.pathSeparator, -1)) {
            File file = new File(entry).getAbsoluteFile();
            File[] jars = file.getName().equals("*")
                    ? requireNonNull(file.getParentFile())
                            .listFiles((folder, name) ->
                                    name.toLowerCase(Locale.ROOT).endsWith(".jar"))
                    : null;
            if (jars != null) {
                Arrays.stream(jars).map(File::toPath).sorted().forEach(entries::add);
            } else if (!entry.isEmpty()) {
                if (!file.exists()) {
                    throw new BadInputException(optionName + " names " + entry
                            + ", which does not exist. Separate jars and folders with '" + File.pathSeparator + "'.");
                }
                entries.add(file.toPath());
            }
        }
        return entries;
    }

    /** The same one each time. What it made is deleted when it is closed, or else when the JVM ends. */
    CodecClassPath codecs() {
        if (codecs == null) {
            codecs = CodecClassPath.of(parse("--classpath", path));
        }
        return codecs;
    }

    Registry registry() {
        Registry registry = codecs().registry();
        if (!announced) {
            announced = true;
            registry.replacedIds()
                    .forEach(id -> System.err.println("wirebench: your '" + id + "' replaces the built-in codec."));
        }
        return registry;
    }

    /** For the user's classes, whose code can from here on not end this JVM. */
    ClassLoader loader() {
        ExitLock.hold();
        return codecs().loader();
    }
}
