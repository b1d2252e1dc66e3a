package org.wirebench.codec.registry;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.TempFolder;

/**
 * Temporary copies of Wirebench's own jars, without what a user's class path replaces. Putting the user's first would not
 * do: a class that only the bundled version has would still be found, and the harness could be replaced too.
 */
final class TrimmedJars implements Closeable {
    private static final String SERVICES = "META-INF/services/";

    private final List<Path> entries = new ArrayList<>();
    private @Nullable TempFolder folder;

    TrimmedJars(List<Path> ours, Overrides overrides) throws IOException {
        for (Path entry : ours) {
            List<String> files = filesIn(entry);
            List<String> replaced = files.stream().filter(overrides::replaces).toList();
            if (replaced.stream().anyMatch(file -> file.endsWith(".class"))) {
                Path copy = copy(entry, files);
                trim(copy, files, replaced, overrides);
                entries.add(copy);
            } else {
                entries.add(entry);
            }
        }
    }

    /** Wirebench's class path, with the copies in place of their originals. */
    List<Path> entries() {
        return List.copyOf(entries);
    }

    /** Whether the user replaces nothing. */
    boolean isEmpty() {
        return folder == null;
    }

    @Override
    public void close() throws IOException {
        if (folder != null && Files.exists(folder.path())) {
            folder.close();
        }
    }

    private static List<String> filesIn(Path entry) throws IOException {
        if (Files.isRegularFile(entry)) {
            try (ZipFile jar = new ZipFile(entry.toFile())) {
                return jar.stream()
                        .filter(file -> !file.isDirectory())
                        .map(ZipEntry::getName)
                        .toList();
            }
        } else if (!Files.isDirectory(entry)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(entry)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> entry.relativize(file).toString().replace(File.separatorChar, '/'))
                    .toList();
        }
    }

    /** A jar keeps its name, which may be all that tells its version. */
    private Path copy(Path entry, List<String> files) throws IOException {
        if (folder == null) {
            folder = new TempFolder();
            folder.path().toFile().deleteOnExit();
        }
        Path parent = Files.createDirectory(folder.path().resolve(Integer.toString(entries.size())));
        Path copy = parent.resolve(Files.isDirectory(entry) ? "classes.jar" : String.valueOf(entry.getFileName()));
        // These run after the shutdown hooks, so an interrupted run can still load classes while it saves itself.
        parent.toFile().deleteOnExit();
        copy.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(copy)) {
            if (!Files.isDirectory(entry)) {
                Files.copy(entry, out);
                return copy;
            }
            try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(out))) {
                for (String file : files) {
                    jar.putNextEntry(new ZipEntry(file));
                    Files.copy(entry.resolve(file), jar);
                }
            }
        }
        return copy;
    }

    private static void trim(Path copy, List<String> files, List<String> replaced, Overrides overrides)
            throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(copy)) {
            for (String file : files) {
                if (file.startsWith(SERVICES)) {
                    Path service = jar.getPath(file);
                    Files.write(
                            service,
                            Files.readAllLines(service).stream()
                                    .filter(line -> !overrides.removes(
                                            line.replaceFirst("#.*", "").strip()))
                                    .toList());
                }
            }
            for (String file : replaced) {
                Files.deleteIfExists(jar.getPath(file));
            }
        }
    }
}
