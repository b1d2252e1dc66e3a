package org.wirebench.e2e;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.wirebench.codec.CodecProvider;

/**
 * Runs the packaged jar as a user would. Each instance has a working folder and a temporary folder of its own, so JMH's
 * lock is private and a test neither waits for a real benchmark nor spoils one.
 */
final class Jar {
    static final Path PACKAGED = Path.of("target", "benchmarks.jar").toAbsolutePath();
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    /** One short fork a row. A flag in it may not be given again. */
    static final String TINY = "--heap 64m -f 1 -wi 1 -w 50ms -i 2 -r 100ms";

    private final Path home;
    private final Path folder;
    private final List<String> jvmFlags = new ArrayList<>();
    private final List<String> lastArguments = new ArrayList<>();
    private final Map<String, String> variables = new HashMap<>();
    private Path jar = PACKAGED;
    private String ahead = "";

    /** Keeps everything in a new folder under {@code parent}. Every path in it has a space. */
    Jar(Path parent) throws IOException {
        home = Files.createTempDirectory(parent, "a user ");
        folder = Files.createDirectory(home.resolve("work"));
        jvmFlags.add("-Djava.io.tmpdir=" + Files.createDirectory(home.resolve("tmp")));
        // The build sets this for every test but those marked @Measures. Forks inherit it.
        Optional.ofNullable(System.getProperty("jar.jvmFlag")).ifPresent(jvmFlags::add);
    }

    /** A path in the working folder. */
    Path file(String name) {
        return folder.resolve(name);
    }

    Path temporaryFolder() {
        return home.resolve("tmp");
    }

    /** Adds flags before {@code -jar}. */
    Jar withJvmFlags(String... flags) {
        jvmFlags.addAll(List.of(flags));
        return this;
    }

    Jar withVariable(String name, String value) {
        variables.put(name, value);
        return this;
    }

    /** Starts with {@code java -cp}, and this entry before the jar. */
    Jar behind(Path entry) {
        ahead = entry + File.pathSeparator;
        return this;
    }

    /** Runs a copy of the jar from the working folder. */
    Jar copiedTo(String name) throws IOException {
        jar = Files.copy(PACKAGED, file(name));
        return this;
    }

    /** Offers the {@link TestCodecs} through {@code --classpath}. */
    Jar withTestCodecs() throws IOException, URISyntaxException {
        Path services = Files.createDirectories(home.resolve("codecs/META-INF/services"));
        Files.write(
                services.resolve(CodecProvider.class.getName()),
                Stream.of(TestCodecs.class.getClasses())
                        .map(Class::getName)
                        .sorted()
                        .toList());
        Path classes = Path.of(TestCodecs.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        lastArguments.addAll(List.of("--classpath", classes + File.pathSeparator + home.resolve("codecs")));
        return this;
    }

    /** Stops naming the test codecs on the command line. */
    Jar withoutLastArguments() {
        lastArguments.clear();
        return this;
    }

    /** Runs to the end. {@code words} is split at spaces; each of {@code whole} is one argument. */
    Exit run(String words, String... whole) throws IOException, InterruptedException {
        try (Running running = start(words, whole)) {
            return running.awaitExit();
        }
    }

    /** As {@link #run}, without waiting. */
    Running start(String words, String... whole) throws IOException {
        List<String> command = new ArrayList<>(List.of(JAVA));
        command.addAll(jvmFlags);
        command.addAll(
                ahead.isEmpty()
                        ? List.of("-jar", jar.toString())
                        : List.of("-cp", ahead + jar, "org.wirebench.cli.Main"));
        command.addAll(List.of(words.split(" ", -1)));
        command.addAll(List.of(whole));
        command.addAll(lastArguments);
        Path out = Files.createTempFile(home, "out", ".txt");
        Path err = Files.createTempFile(home, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().putAll(variables);
        Process process = builder.start();
        process.getOutputStream().close();
        return new Running(process, out, err);
    }

    /** The run that was saved with {@code --out name}. */
    SavedRun saved(String name) throws IOException {
        return SavedRun.in(file(name));
    }
}
