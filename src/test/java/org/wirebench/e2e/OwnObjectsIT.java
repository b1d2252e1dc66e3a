package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.message.objects.Fixtures;

/** The order service of the guide, and users' code that misbehaves. */
class OwnObjectsIT {
    private static final Path SERVICE = Path.of("docs", "order-service").toAbsolutePath();
    private static final String OBJECTS =
            "--classpath service --objects com.example.service.Service#events --mapper com.example.service.Service#MAPPER";
    private static final String TEST_CLASSES =
            Path.of("target", "test-classes").toAbsolutePath().toString();

    @TempDir
    Path folder;

    private Jar jar;

    @BeforeEach
    void open() throws IOException {
        jar = new Jar(folder);
    }

    @Test
    void theServiceIsTimedWithItsOwnMapperAndSchemaInOneTable() throws Exception {
        byte[] json;
        try (URLClassLoader service = compileService()) {
            Class<?> type = service.loadClass("com.example.service.Service");
            json = ((ObjectMapper) type.getField("MAPPER").get(null))
                    .writeValueAsBytes(((List<?>) type.getMethod("events").invoke(null)).get(0));
            service.loadClass("com.example.service.Capture")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[] {jar.file("placed.pb").toString()});
        }
        Exit run = jar.run(
                OBJECTS + " --codec jackson,sbe,protobuf --op roundtrip,decode --corpus placed.pb --out run "
                        + Jar.TINY,
                "--schema",
                SERVICE.resolve("placed.proto").toString());

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(run.out().replaceAll("\\s+", " "))
                .contains(
                        "The two sides carry different messages",
                        "Cancelled 10.0%, Filled 40.0%, Placed 50.0%",
                        "jackson: It takes your objects as they are, through your --mapper",
                        "protobuf: It times a generated stand-in",
                        "protobuf: It gives back the captured bytes exactly");
        List<JsonNode> rows =
                new ObjectMapper().readTree(jar.file("run/run.json").toFile()).findParents("sampleHex");
        assertThat(rows).hasSize(8).allMatch(row -> row.get("status").asText().equals("ok"));
        assertThat(rows)
                .filteredOn(row -> row.get("codec").asText().equals("jackson"))
                .map(row -> row.get("sampleHex").asText())
                .containsOnly(HexFormat.of().formatHex(json));
    }

    @Test
    void checkPutsAwkwardValuesIntoTheRealClasses() throws Exception {
        compileService().close();
        Exit check = jar.run("check " + OBJECTS + " --codec jackson,bytes-marshallable");

        assertThat(check.code()).as(check.out() + check.err()).isZero();
        assertThat(check.out().replaceAll("\\s+", " "))
                .contains("Placed.note: ", "of which there is no second version");
    }

    @Test
    void variantsReadEachOthersBytesThoughEachJvmMakesOtherMessages() throws Exception {
        Exit gate = jar.run(
                "--codec kryo --heap 64m -f 2 -wi 1 -w 50ms -i 5 --objects " + Fixtures.class.getName() + "#random",
                "--classpath",
                TEST_CLASSES,
                "--baseline",
                TEST_CLASSES);

        assertThat(gate.out().replaceAll("\\s+", " ")).as(gate.err()).contains("Each reads the other's bytes");
    }

    @ParameterizedTest
    @CsvSource({"exiting, it tried to end the JVM", "hanging, it hung"})
    void aMethodCannotHangOrEndTheRun(String method, String cause) throws Exception {
        Exit run = jar.withJvmFlags("-Dwirebench.hungAfterSeconds=2")
                .run("--objects " + Fixtures.class.getName() + "#" + method, "--classpath", TEST_CLASSES);

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("#" + method, cause);
    }

    @Test
    void runningOutOfMemoryIsOneLineWithTheRemedy() throws Exception {
        Files.write(
                jar.file("wide.yaml"),
                IntStream.range(0, 2_000).mapToObj(i -> "f" + i + ": t").toList());
        Exit show = jar.withJvmFlags("-Xmx24m").run("show --message wide.yaml --codec protobuf");

        assertThat(show.code()).isEqualTo(2);
        assertThat(show.err().lines()).singleElement().asString().contains("java -Xmx");
    }

    private URLClassLoader compileService() throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-cp",
                Jar.PACKAGED.toString(),
                "-d",
                jar.file("service").toString()));
        Stream.of("Event", "Service", "Capture")
                .forEach(name -> arguments.add(SERVICE.resolve(name + ".java").toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return new URLClassLoader(
                new URL[] {jar.file("service").toUri().toURL()}, getClass().getClassLoader());
    }
}
