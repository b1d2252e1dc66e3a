package org.wirebench.protocol.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoldenOptionsTest {
    @ParameterizedTest
    @CsvSource({
        "target/test-classes, pom.xml",
        "build/classes/java/test, build.gradle.kts",
        "out/test/classes, src/test"
    })
    void findsTheModuleAndNotItsParent(String classes, String mark, @TempDir Path parent) throws IOException {
        Files.createFile(parent.resolve("pom.xml"));
        Path module = parent.resolve("orders");
        Files.createDirectories(module.resolve(mark));
        assertThat(Modules.around(module.resolve(classes))).contains(module);
    }

    @Test
    void underACentralBuildDirectoryTheSourceShowsTheModule(@TempDir Path root) throws IOException {
        Path module = root.resolve("orders");
        Files.createFile(
                Files.createDirectories(module.resolve("src/test/java/a")).resolve("ATest.java"));
        assertThat(Modules.choose(Optional.of(root), module, "a.ATest$Nested")).contains(module);
        assertThat(Modules.choose(Optional.of(module), root, "a.ATest")).contains(module);
        assertThat(Modules.choose(Optional.of(root), module, "a.OtherTest")).contains(root);
    }
}
