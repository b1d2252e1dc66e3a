package org.wirebench.measure;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The JVM's own record of its pauses. It costs the fork no thread and no allocation, unlike JFR, and it counts in
 * nanoseconds, unlike {@code GcInfo}. Concurrent phases are no safepoints, so they are not in it.
 */
public final class PauseLog {
    private static final Pattern ENTRY =
            Pattern.compile("\\[(-?\\d+)ns\\s*].*?Safepoint \"([^\"]+)\".*? Total: (\\d+) ns.*");

    private PauseLog() {}

    /** The flag that makes a JVM write the log. The path may hold no colon or percent sign; quotes would not survive Windows. */
    public static String flag(Path file) {
        return "-Xlog:safepoint:file=" + file + ":timenanos:filecount=0";
    }

    /**
     * Reads the log. Its stamps should be on the axis of {@code System.nanoTime()}; the proof is a collection that the
     * fork asked for between two known times.
     *
     * @return empty when that collection is not where it should be, and so no stamp can be trusted
     */
    public static Optional<List<Pause>> read(Path file, long knownFromNs, long knownToNs) throws IOException {
        List<Pause> pauses = readUnproven(file);
        boolean aligned = pauses.stream().anyMatch(pause -> pause.isGc() && pause.overlaps(knownFromNs, knownToNs));
        return aligned ? Optional.of(pauses) : Optional.empty();
    }

    /** For a like JVM on the same machine as one whose log has been proven. A missing log has no pauses. */
    public static List<Pause> readUnproven(Path file) throws IOException {
        if (!Files.exists(file)) {
            return List.of();
        }
        List<Pause> pauses = new ArrayList<>();
        for (String line : Files.readAllLines(file, StandardCharsets.ISO_8859_1)) {
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches()) {
                long endNs = Long.parseLong(entry.group(1));
                pauses.add(new Pause(entry.group(2), endNs - Long.parseLong(entry.group(3)), endNs));
            }
        }
        return pauses;
    }
}
