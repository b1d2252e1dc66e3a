package org.wirebench.e2e;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.OS;
import org.wirebench.Build;

/**
 * The Maven that runs this build, with a private repository in which the library has been installed. Everything else
 * comes from this build's own repository, which is only read, so a project can use no version that this build does not.
 */
final class Maven {
    private final Path home;

    Maven(Path home) throws IOException {
        this.home = home;
        String name = "wirebench-" + Build.version();
        Path installed = Files.createDirectories(home.resolve("repository/org/wirebench/wirebench/" + Build.version()));
        Files.copy(Jar.PACKAGED.resolveSibling(name + ".jar"), installed.resolve(name + ".jar"));
        Files.copy(Path.of("pom.xml"), installed.resolve(name + ".pom"));
        Files.writeString(home.resolve("settings.xml"), settingsWithBuildsRepository());
    }

    Path repository() {
        return home.resolve("repository");
    }

    static String settingsWithBuildsRepository() {
        String url = fromFailsafe("build.repository").toUri().toString().replace("&", "&amp;");
        return "<settings><mirrors><mirror><id>build</id><mirrorOf>*</mirrorOf><url>" + url
                + "</url></mirror></mirrors></settings>";
    }

    /** Prints only errors, and whatever the tests print. */
    Exit run(Path project, Map<String, String> environment, String... arguments)
            throws IOException, InterruptedException {
        Path mvn = fromFailsafe("build.mavenHome").resolve(OS.WINDOWS.isCurrentOs() ? "bin/mvn.cmd" : "bin/mvn");
        String settings = home.resolve("settings.xml").toString();
        List<String> command = new ArrayList<>(List.of(mvn.toString(), "-B", "-q", "-s", settings, "-gs", settings));
        command.add("-Dmaven.repo.local=" + home.resolve("repository"));
        command.addAll(List.of(arguments));
        Path out = Files.createTempFile(home, "out", ".txt");
        Path err = Files.createTempFile(home, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(project.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("CI|MAVEN_.*|.*JAVA.*_OPTIONS"));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        // For Maven's own JVM, which has warnings of its own on JDK 25. The tests' JVM does not inherit these.
        builder.environment()
                .put(
                        "MAVEN_OPTS",
                        "-XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow");
        builder.environment().putAll(environment);
        try (Running running = new Running(builder.start(), out, err)) {
            return running.awaitExit();
        }
    }

    static Path fromFailsafe(String property) {
        return Path.of(
                requireNonNull(System.getProperty(property), property + " is not set. Run this with mvn verify"));
    }
}
