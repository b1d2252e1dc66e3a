package org.wirebench.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.wirebench.BadInputException;
import org.wirebench.protocol.value.AtomicFiles;

/** A run on disk. Every file is replaced atomically, so a reader or a crash never meets half of one. */
public final class RunFolder {
    public static final String REPORT_FILE = "results.md";

    private static final String RUN_FILE = "run.json";

    private final Path path;

    private RunFolder(Path path) {
        this.path = path;
    }

    /** Makes sure that a new run can be saved at {@code path}, and that it would replace none. */
    public static RunFolder create(Path path) {
        if (Files.exists(path.resolve(RUN_FILE))
                || Files.exists(path.resolve(REPORT_FILE))
                || ForkRecords.count(new RunFolder(path)) > 0) {
            throw new BadInputException(path + " already holds a run. Choose another --out, or delete that one.");
        }
        try {
            Files.createDirectories(path);
            Files.delete(Files.createTempFile(path, ".probe", null));
        } catch (IOException e) {
            throw BadInputException.cannot("write to " + path, e, "Choose another folder with --out.");
        }
        return new RunFolder(path);
    }

    public static RunFolder at(Path path) {
        return new RunFolder(path);
    }

    /** The folder itself, or the one that a run file is in. */
    public static RunFolder holding(Path path) {
        if (!Files.isRegularFile(path)) {
            return new RunFolder(path);
        } else if (!path.endsWith(RUN_FILE)) {
            throw new BadInputException(path + " is not a run. Name a run's folder, or the " + RUN_FILE + " in it.");
        }
        return new RunFolder(path.resolveSibling(""));
    }

    public Path path() {
        return path;
    }

    /** Reads the run. The path may also be that of the run file itself. */
    public Run read() {
        Path file = Files.isRegularFile(path) ? path : path.resolve(RUN_FILE);
        try {
            return RunJson.read(Files.readAllBytes(file));
        } catch (IOException e) {
            throw BadInputException.cannot(
                    "read " + file, e, "Name a folder that a run wrote, such as results/reference/default.");
        }
    }

    /** A file that the run names. A folder may come from anyone, so it may name no file outside itself. */
    Path inside(String name) {
        Path root = path.toAbsolutePath().normalize();
        if (name.indexOf(0) >= 0 || !root.resolve(name).normalize().startsWith(root)) {
            throw new BadInputException(
                    path.resolve(RUN_FILE) + " names a file outside its folder. Use the folder as the run wrote it.");
        }
        return path.resolve(name);
    }

    public void write(Run run) throws IOException {
        write(RUN_FILE, RunJson.write(run));
    }

    /** Writes {@code text} as UTF-8 to a file named relative to the folder. */
    public void write(String name, String text) throws IOException {
        write(name, text.getBytes(UTF_8));
    }

    void write(String name, byte[] content) {
        try {
            AtomicFiles.write(path.resolve(name), content);
        } catch (IOException e) {
            throw BadInputException.cannot(
                    "write " + path.resolve(name),
                    e,
                    "Free some space or move the folder; --resume then finishes a run that was cut short.");
        }
    }
}
