package org.wirebench.protocol.docs;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.wirebench.protocol.value.CallFile;
import org.wirebench.protocol.value.Script;
import org.wirebench.text.Spelling;
import org.wirebench.text.YamlException;

/** The transcripts in a golden folder, by key. */
public final class TranscriptIndex {
    private static final String EXTENSION = ".yaml";

    private final Path folder;

    public TranscriptIndex(Path folder) {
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
            requireInside(file, key, refusal);
            Path in = folder.resolve(key).resolve(CallFile.IN).normalize();
            Path out = in.resolveSibling(CallFile.OUT);
            if (!Files.exists(file) && Files.exists(in)) {
                requireInside(in, key, refusal);
                requireInside(out, key, refusal);
                return MethodCase.read(in, out, refusal);
            } else if (!Files.isRegularFile(file)) {
                throw refusal.apply("no transcript '" + key + "' in " + folder + ". " + suggestion(key));
            }
            return Script.parse(Files.readAllBytes(file));
        } catch (YamlException e) {
            throw refusal.apply(e.in(file));
        } catch (IOException e) {
            throw new SnippetException("read", file, e);
        }
    }

    private void requireInside(Path file, String key, Function<String, SnippetException> refusal) throws IOException {
        if (!file.startsWith(folder)
                || (Files.exists(file) && !file.toRealPath().startsWith(folder.toRealPath()))) {
            throw refusal.apply("'" + key + "' leads out of " + folder + ". Name a transcript inside it.");
        }
    }

    private String suggestion(String key) throws IOException {
        Path root = folder.toRealPath();
        try (Stream<Path> files = Files.walk(root)) {
            List<String> known = files.map(
                            file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(name -> name.endsWith(EXTENSION))
                    .map(name -> name.substring(0, name.length() - EXTENSION.length()))
                    .map(name -> name.replaceFirst("/(in|out|_?setup)$", ""))
                    .sorted()
                    .toList();
            return known.isEmpty()
                    ? "Run the tests with -Dgolden.update=true to write it."
                    : "The nearest is '" + Spelling.nearest(key, known) + "'.";
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
