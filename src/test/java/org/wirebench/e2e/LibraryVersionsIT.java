package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The user's Maven settings name this build's repository as their mirror, so nothing is fetched from anywhere else. */
class LibraryVersionsIT {
    private static final String JACKSON = "com/fasterxml/jackson/core/";

    private final Path repository = Maven.fromFailsafe("build.repository");
    private Jar jar;

    @BeforeEach
    void newUser(@TempDir Path temp) throws IOException {
        jar = new Jar(temp);
        jar.withJvmFlags("-Duser.home=" + jar.file(""));
        Files.writeString(
                Files.createDirectory(jar.file(".m2")).resolve("settings.xml"), Maven.settingsWithBuildsRepository());
    }

    @Test
    void eachVariantLoadsItsOwnJarsAndAMissingVersionFailsAlone() throws Exception {
        jar.run(
                        SideBySideIT.SHORT
                                + "-f 1 --codec jackson@2.14.3,jackson@0.0.404,jackson@2.19.2 -jvmArgsAppend -Xlog:class+load:file=loaded-%p.log")
                .expect(1);
        JsonNode rows = jar.saved("run").json().required("rows");
        assertThat(rows.findValuesAsText("variant")).containsExactly("2.14.3", "0.0.404", "2.19.2");
        assertThat(rows.findValuesAsText("version")).containsExactly("2.14.3", "2.19.2");
        assertThat(rows.get(2).required("reason").asText()).contains("jackson-databind:0.0.404 was not found");
        assertThat(rows.at("/3/versusFirst/readsFirst").asBoolean()).isTrue();
        try (Stream<Path> files = Files.list(jar.file(""))) {
            assertThat(files.filter(file -> file.toString().endsWith(".log"))
                            .map(LibraryVersionsIT::jacksonSources)
                            .distinct())
                    .containsExactlyInAnyOrder(Set.of(), Set.of("2.14.3"), Set.of("2.19.2"));
        }
    }

    @Test
    void showAndCheckTakeVersionsAndNothingElseIsFetched() throws Exception {
        jar.run("show --codec jackson").expect(0);
        assertThat(jar.file(".m2/repository")).doesNotExist();
        assertThat(jar.run("show --codec jackson,jackson@2.14.3").expect(0).out())
                .contains("jackson: 100 bytes", "jackson@2.14.3: 100 bytes");
        assertThat(jar.run("check --payload six-field --codec jackson@2.19.2")
                        .expect(0)
                        .out())
                .contains("jackson@2.19.2");
    }

    @Test
    void aLibraryOnTheClassPathWinsAndOneThatCannotLinkFailsOnlyItsRows() throws Exception {
        String whole = Stream.of("databind", "core", "annotations")
                .map(part -> jackson(part, "2.14.3"))
                .collect(Collectors.joining(File.pathSeparator));
        assertThat(jar.run("list --classpath", whole).out()).containsPattern("jackson +Jackson 2\\.14\\.3");
        // One class of a library replaces all of the bundled one, so the rest is missing.
        String kryo = "com/esotericsoftware/kryo/Kryo.class";
        try (InputStream in = getClass().getResourceAsStream("/" + kryo)) {
            Files.createDirectories(jar.file("part/" + kryo).getParent());
            Files.copy(in, jar.file("part/" + kryo));
        }
        jar.run(Jar.TINY + " --codec kryo,sbe --out run --classpath part").expect(1);
        assertThat(jar.saved("run").row("kryo").required("reason").asText()).contains("cannot link");
        assertThat(jar.saved("run").status("sbe")).isEqualTo("ok");
    }

    @Test
    void twoJdksGiveOneTable() throws Exception {
        Path home = Path.of(System.getProperty("java.home"));
        Path twin = Files.createSymbolicLink(jar.file("twin"), home);
        jar.run(SideBySideIT.SHORT + "-f 1 --codec sbe -rf json --jdk", home + "," + twin)
                .expect(0);
        assertThat(jar.saved("run").json().at("/rows/2/versusFirst/ratio").asDouble())
                .isPositive();
        assertThat(new ObjectMapper()
                        .readTree(jar.file("jmh-result.json").toFile())
                        .findValuesAsText("jvm"))
                .map(Path::of)
                .containsExactlyInAnyOrder(
                        home.resolve("bin/java"), home.resolve("bin/java"), twin.resolve("bin/java"));
    }

    private String jackson(String part, String version) {
        return repository
                .resolve(JACKSON + "jackson-" + part + "/" + version + "/jackson-" + part + "-" + version + ".jar")
                .toString();
    }

    /** The version of each jar that gave a fork a class of Jackson's, or else that jar's name. */
    private static Set<String> jacksonSources(Path log) {
        try (Stream<String> lines = Files.lines(log)) {
            return lines.filter(line -> line.contains("] com.fasterxml.") && line.contains("source: file:"))
                    .map(line -> line.replaceFirst(".*/(jackson-[a-z]+-)?(.*)\\.jar$", "$2"))
                    .collect(Collectors.toSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
