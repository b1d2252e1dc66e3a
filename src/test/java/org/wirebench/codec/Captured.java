package org.wirebench.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.wirebench.BadInputException;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.Captures;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Registry;
import org.wirebench.fork.Verifier;
import org.wirebench.message.read.UserMessage;

/** Checks a codec against messages that were captured in a user's own schema. */
public final class Captured {
    private Captured() {}

    public static UserMessage read(Path schema, Path corpus, String messageType) {
        return Captures.read(CodecClassPath.bundled(), schema, corpus, messageType);
    }

    /** That format gives back the very bytes, and another carries the same values. */
    public static void assertExact(UserMessage message, String codec, Path folder) throws Exception {
        CodecProvider own = new Registry().byId(codec);
        assertThat(Outcomes.of(
                        message.payload(),
                        List.of(own, new Registry().byId("jackson")),
                        Files.createTempDirectory(folder, "all")))
                .containsOnly(Map.entry(codec, "ok"), Map.entry("jackson", "ok"));
        try (BoundPayload bound = CodecClassPath.bundled()
                .bind(message.payload(), List.of(own), Files.createTempDirectory(folder, "own"))) {
            assertThat(new Verifier<>(bound.fit(own)).notes())
                    .last()
                    .asString()
                    .startsWith("It gives back the captured bytes exactly");
        }
    }

    /** Wherever the last {@code bytes} of the corpus are cut, it is refused with the place. */
    public static void assertCutsAreRefused(Path schema, Path corpus, int bytes) throws IOException {
        byte[] whole = Files.readAllBytes(corpus);
        for (int missing = 1; missing <= bytes; missing++) {
            Path cut =
                    Files.write(corpus.resolveSibling("cut" + missing), Arrays.copyOf(whole, whole.length - missing));
            assertThatThrownBy(() -> read(schema, cut, null))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageMatching(".*cut\\d+: message \\d+, at byte \\d+: .*");
        }
    }
}
