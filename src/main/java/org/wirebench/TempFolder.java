package org.wirebench;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A private temporary folder that is deleted with all it holds. */
public final class TempFolder implements Closeable {
    // A class path, and the name of a JVM's log, have no way to escape these.
    private static final Pattern SYNTAX = Pattern.compile("[:;%\"]");
    private static final long LEAST_ROOM = 1 << 20;
    private static final String REMEDY =
            "Free some space, or name another folder: java -Djava.io.tmpdir=DIR -jar benchmarks.jar";

    private final Path path;

    public TempFolder() {
        Path parent = Stream.of(System.getProperty("java.io.tmpdir"), "/tmp", System.getProperty("user.home"))
                .map(name -> Path.of(name).toAbsolutePath())
                .filter(folder -> !SYNTAX.matcher(
                                String.valueOf(folder.getRoot().relativize(folder)))
                        .find())
                .findFirst()
                .orElseThrow();
        requireRoom(parent);
        try {
            path = Files.createTempDirectory(parent, "wirebench");
        } catch (IOException e) {
            throw BadInputException.cannot("write to " + parent, e, REMEDY);
        }
    }

    /** Call after anything failed that wrote here, to tell a full disk from a fault of its own. */
    public void requireRoom() {
        requireRoom(path);
    }

    private static void requireRoom(Path folder) {
        if (Files.isDirectory(folder) && folder.toFile().getUsableSpace() < LEAST_ROOM) {
            throw new BadInputException("the disk of the temporary folder, " + folder + ", is full. " + REMEDY);
        }
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
