package org.wirebench.protocol.docs;

import com.github.difflib.DiffUtils;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.wirebench.protocol.value.Script;
import org.wirebench.text.YamlException;

/** The transcripts in a golden folder, by key. */
public final class Library {
    private static final String EXTENSION = ".yaml";

    private final Path folder;

    public Library(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** {@code refusal} turns a cause into an error at the marker that asked. */
    Script read(String key, Function<String, SnippetException> refusal) {
        if (!Files.isDirectory(folder)) {
            throw refusal.apply("there is no golden folder " + folder
                    + ". Name another, or run the tests with -Dgolden.update=true.");
        }
        Path file;
        try {
            file = folder.resolve(key + EXTENSION).normalize();
        } catch (InvalidPathException e) {
            throw refusal.apply("'" + key + "' cannot name a file here: " + e.getReason() + ".");
        }
        try {
            if (!file.startsWith(folder)
                    || (Files.exists(file) && !file.toRealPath().startsWith(folder.toRealPath()))) {
                throw refusal.apply("'" + key + "' leads out of " + folder + ". Name a transcript inside it.");
            }
            if (!Files.isRegularFile(file)) {
                throw refusal.apply("no transcript '" + key + "' in " + folder + ". " + suggestion(key));
            }
            return Script.parse(Files.readAllBytes(file));
        } catch (YamlException e) {
            throw refusal.apply(e.in(file));
        } catch (IOException e) {
            throw new SnippetException("read", file, e);
        }
    }

    private String suggestion(String key) throws IOException {
        Path root = folder.toRealPath();
        try (Stream<Path> files = Files.walk(root)) {
            return files.map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(name -> name.endsWith(EXTENSION))
                    .map(name -> name.substring(0, name.length() - EXTENSION.length()))
                    .sorted()
                    .min(Comparator.comparingInt(known -> distance(key, known)))
                    .map(nearest -> "The nearest is '" + nearest + "'.")
                    .orElse("Run the tests with -Dgolden.update=true to write it.");
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static int distance(String a, String b) {
        return DiffUtils.diff(letters(a), letters(b)).getDeltas().stream()
                .mapToInt(delta -> delta.getSource().size() + delta.getTarget().size())
                .sum();
    }

    private static List<Integer> letters(String text) {
        return text.toLowerCase(Locale.ROOT).codePoints().boxed().toList();
    }
}
