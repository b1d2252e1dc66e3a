package org.wirebench.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.wirebench.protocol.Snippets;
import org.wirebench.protocol.wire.WireMessages;

class OrderDocsTest {
    @Test
    void theProtocolPageShowsTheGoldenFiles() {
        Snippets snippets = Snippets.from(Path.of("src/test/resources/golden"));
        Path page = Path.of("docs/protocol.md");
        if (Boolean.getBoolean("docs.update")) {
            snippets.update(page);
        }
        snippets.keepCurrent(page);
    }

    @Test
    void theNetworkPageGivesTheFlagsThatTheLibraryAsksFor() throws IOException {
        assertThat(Files.readString(Path.of("docs/ship-a-protocol.md"), UTF_8))
                .contains("<argLine>" + WireMessages.ARG_LINE + "</argLine>");
    }
}
