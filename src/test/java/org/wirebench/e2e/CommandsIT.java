package org.wirebench.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.Registry;

class CommandsIT {
    private static final Path FULL_DISK = Path.of("/dev/full");

    private Jar jar;

    @BeforeEach
    void newUser(@TempDir Path temp) throws IOException {
        jar = new Jar(temp);
    }

    @ParameterizedTest
    @CsvSource({
        "list,(?s)binary-wire.*six-field.*roundtrip",
        "--help,(?s)--quick.*Exit codes",
        "--version,^Wirebench \\d"
    })
    void answersQuietly(String command, String pattern) throws Exception {
        Exit exit = jar.run(command).expect(0);
        assertThat(exit.out()).containsPattern(pattern);
        assertThat(exit.err()).isEmpty();
    }

    @Test
    void showLoadsEveryLibraryQuietlyAndSavesTheBytesThatItCounts() throws Exception {
        Exit exit = jar.run("show --out", "the bytes").expect(0);

        assertThat(exit.err()).isEmpty();
        assertThat(exit.out()).doesNotContain("WARNING", "SLF4J", "lossy");
        for (CodecProvider provider : new Registry().defaults()) {
            long size = Files.size(jar.file("the bytes").resolve(provider.id() + ".bin"));
            assertThat(exit.out().lines()).contains(provider.id() + ": " + size + " bytes");
        }
        assertThat(jar.file("the bytes/jackson.bin")).content(UTF_8).contains("\"text\":\"Hello World!\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "--codec jakson | Did you mean 'jackson'",
                "snakyaml | Did you mean 'snakeyaml'",
                "lst | Did you mean 'list'",
                "--quik | Did you mean '--quick'",
                "-jvmargs x | Did you mean '-jvmArgs'",
                "show noop | writes no bytes",
                "--heap lots | --heap 512m",
                "-f many | bad JMH flag",
                "-prof nonesuch | -lprof",
                "-jvm nowhere/java | nowhere/java",
                "-jvmArgs -XX:+Nonesuch | Nonesuch",
                "--classpath absent.jar | absent.jar",
                "--codec sbe -e sbe | leaves no codec"
            })
    void badUsageIsRefusedWithARemedyAndNothingIsWritten(String arguments, String remedy) throws Exception {
        jar.run(arguments).expectRefusal(remedy);
        assertThat(jar.file("")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "list",
                "show --codec sbe",
                "compare results/reference/default results/reference/default"
            })
    @EnabledOnOs(OS.LINUX)
    void aFullDiskUnderStandardOutputIsAnError(String words) throws Exception {
        List<String> command = new ArrayList<>(List.of(Jar.JAVA, "-jar", Jar.PACKAGED.toString()));
        command.addAll(List.of(words.split(" ", -1)));
        Path err = jar.file("err.txt");
        Process process = new ProcessBuilder(command)
                .redirectOutput(FULL_DISK.toFile())
                .redirectError(err.toFile())
                .start();
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(err).content(UTF_8).contains("cannot write to standard output", "Free some space");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskUnderShowsFolderIsAnError() throws Exception {
        Files.createSymbolicLink(jar.file("sbe.bin"), FULL_DISK);
        jar.run("show --codec sbe --out .").expectRefusal("cannot write sbe.bin", "Free some space");
        Files.delete(jar.file("sbe.bin")); // JUnit warns of a link that it has to clean up.
    }

    // Permissions do not stop root, but nobody can make a folder inside a file.
    @Test
    void anUnwritableRunFolderIsRefusedBeforeMeasuring() throws Exception {
        Files.writeString(jar.file("file"), "");
        jar.run(Jar.TINY + " --codec sbe --out file/run").expectRefusal("cannot write", "--out");
    }

    @Test
    void anUnwritableTemporaryFolderIsRefusedWithTheRemedy() throws Exception {
        Files.delete(jar.temporaryFolder());
        Files.writeString(jar.temporaryFolder(), "");

        // Newer JVMs add a line of their own about the folder.
        assertThat(jar.run(Jar.TINY + " --codec sbe").expect(2).err()).contains("JMH's lock", "-Djava.io.tmpdir=");
        assertThat(jar.file("")).isEmptyDirectory();
    }
}
