package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds docs/example-project with a real Gradle, as a module under a central build directory. */
class GradleIT {
    private static final String GOLDEN = "src/test/resources/golden/";

    @TempDir
    Path temp;

    private Path gradle;
    private Path root;

    @Test
    void followsTheRecipe() throws Exception {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, "gradle"))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isEmpty()) {
            System.err.println("[NOTE] gradle is not on PATH, so the Gradle recipe is not tested.");
        }
        assumeTrue(found.isPresent(), "gradle is not on PATH");
        gradle = found.get();
        root = Files.createDirectory(temp.resolve("shop"));
        Path module = root.resolve("orders");
        ExampleProjectIT.copy(Path.of("docs", "example-project"), module);
        Files.delete(module.resolve("settings.gradle.kts"));
        Files.writeString(root.resolve("settings.gradle"), "include 'orders'");
        Files.writeString(root.resolve("build.gradle"), """
                subprojects {
                    layout.buildDirectory = rootProject.layout.projectDirectory.dir("out/$name")
                    afterEvaluate {
                        repositories.clear()
                        ['%s', '%s'].each { folder -> repositories.maven { url = folder; metadataSources { mavenPom(); ignoreGradleMetadataRedirection() } } }
                    }
                }
                """.formatted(
                        new Maven(temp).repository().toUri(),
                        Maven.fromFailsafe("build.repository").toUri()));
        try {
            run(0, "test");
            assertThat(run(0, "test")).contains(":orders:test UP-TO-DATE");

            Path golden = module.resolve(GOLDEN + "OrdersTest/placesAnOrder.yaml");
            String right = Files.readString(golden);
            Files.writeString(golden, right.replace("quantity: 100", "quantity: 99"));
            String command = ":orders:test --tests 'com.example.orders.OrdersTest.placesAnOrder' -Dgolden.update=true";
            assertThat(run(1, "test"))
                    .contains("Order.quantity: expected 99 but was 100", "+quantity: 100", "gradle " + command);
            run(0, command.replace("'", "").split(" ", -1));
            assertThat(golden).hasContent(right);

            Path orphan = Files.writeString(golden.resolveSibling("gone.yaml"), right);
            assertThat(run(0, "test", "--tests", "OrdersTest", "-Dgolden.deleteOrphans=true"))
                    .contains("partial run");
            assertThat(orphan).exists();
            run(0, "test", "-Dgolden.deleteOrphans=true");
            assertThat(orphan).doesNotExist();

            run(0, "test");
            Path page = module.resolve("docs/orders.md");
            Files.writeString(page, Files.readString(page).replace("quantity: 100", "quantity: 99"));
            assertThat(run(1, "test")).contains("is stale");
            assertThat(root.resolve("src")).doesNotExist();
        } finally {
            stopTheDaemon();
        }
    }

    /** It goes on writing to its folder after {@code --stop} has returned. Its log's name has its process id. */
    private void stopTheDaemon() throws IOException, InterruptedException {
        run(0, "--stop");
        try (Stream<Path> files = Files.walk(temp.resolve("home/daemon"), 2)) {
            files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("daemon-\\d+\\.out\\.log"))
                    .flatMap(name -> ProcessHandle.of(Long.parseLong(name.replaceAll("\\D", ""))).stream())
                    .forEach(daemon -> daemon.onExit()
                            .completeOnTimeout(daemon, 20, TimeUnit.SECONDS)
                            .join());
        }
    }

    private String run(int exitCode, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                gradle.toString(),
                "--offline",
                "--console=plain",
                "-g",
                temp.resolve("home").toString(),
                "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"));
        command.addAll(List.of(arguments));
        Path out = Files.createTempFile(temp, "out", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .redirectOutput(out.toFile());
        builder.environment().remove("CI");
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        try (Running running = new Running(builder.start(), out, out)) {
            return running.awaitExit().expect(exitCode).out();
        }
    }
}
