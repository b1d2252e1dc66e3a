package org.wirebench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PublicApiTest {
    /** What {@link PublicApi#main} printed for the last release. */
    private static final Path RELEASED = Path.of("src/test/resources/released-api.txt");

    @Test
    void everyReleasedSignatureIsStillThere() throws IOException {
        List<String> lost = new ArrayList<>(Files.readAllLines(RELEASED));
        assertThat(lost).isNotEmpty();
        lost.removeAll(PublicApi.lines());
        assertThat(lost)
                .as(
                        "lost since the release. If that is meant, edit %s and give the upgrade step in CHANGELOG.md",
                        RELEASED)
                .isEmpty();
    }
}
