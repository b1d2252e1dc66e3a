package org.wirebench.protocol.golden;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.wirebench.protocol.value.CallFile;

/** Finds YAML files. */
public final class CaseFiles {
    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.ya?ml$");

    private CaseFiles() {}

    /** The cases in a folder, or the one in a file, by name. */
    public static SortedMap<String, Path> in(Path source) {
        SortedMap<String, Path> cases = new TreeMap<>();
        for (Path file : under(source).stream()
                .filter(each -> Companions.ownerOf(each).equals(each))
                .toList()) {
            Path name = file.equals(source) ? file.getFileName() : source.relativize(file);
            cases.put(name.toString().replace(File.separatorChar, '/'), file);
        }
        if (cases.isEmpty()) {
            throw new IllegalArgumentException(
                    "There is nothing to replay in " + source + ". Put a .yaml file with a sent message there");
        }
        return cases;
    }

    /** The {@code in.yaml} of each folder that has one or an {@code out.yaml}, by that folder's name. */
    public static SortedMap<String, Path> ofMethods(Path source) {
        SortedMap<String, Path> cases = new TreeMap<>();
        for (Path file : under(source)) {
            Path folder = requireNonNull(file.getParent());
            if (file.getFileName().toString().matches("(?i)(in|out)\\.ya?ml")) {
                Path name = folder.startsWith(source) && !folder.equals(source)
                        ? source.relativize(folder)
                        : folder.getFileName();
                cases.put(
                        name.toString().replace(File.separatorChar, '/') + (folder.equals(source) ? "/" : ""),
                        folder.resolve(CallFile.IN));
            }
        }
        if (cases.isEmpty()) {
            throw new IllegalArgumentException(
                    "There is nothing to replay in " + source + ". Put an in.yaml there, or in a folder for each case");
        }
        return cases;
    }

    static List<Path> under(Path source) {
        // Editors keep locks and backups in hidden files.
        return walk(source).stream()
                .filter(file -> EXTENSION.matcher(file.toString()).find()
                        && !file.getFileName().toString().startsWith("."))
                .toList();
    }

    static List<Path> walk(Path source) {
        if (!Files.exists(source)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + source + ": " + e, e);
        }
    }
}
