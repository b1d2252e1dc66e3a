package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a stored run of format 1, which also shows that such folders still open. */
class CompareIT {
    private static final Path STORED =
            Path.of("src/test/resources/runs/format-1").toAbsolutePath();

    @TempDir
    Path temp;

    @Test
    void noisyForksSettleNothingMoreBytesFailAndANewerFormatIsRefused() throws Exception {
        Jar jar = new Jar(temp);
        String json = Files.readString(STORED.resolve("run.json"));
        Files.writeString(
                Files.createDirectory(jar.file("bigger")).resolve("run.json"),
                json.replace("\"bytes\": 43", "\"bytes\": 44"));
        Files.writeString(
                Files.createDirectory(jar.file("newer")).resolve("run.json"),
                json.replace("\"formatVersion\": 1", "\"formatVersion\": 99"));

        assertThat(jar.run("compare", STORED.toString(), STORED.toString())
                        .expect(3)
                        .out())
                .contains("raw-wire", "Not settled, jackson");
        assertThat(jar.run("compare --markdown", STORED.toString(), "bigger")
                        .expect(1)
                        .out())
                .contains("| 43 | 44 |");
        jar.run("compare", STORED.toString(), "newer").expectRefusal("newer Wirebench");
    }
}
