package org.wirebench.message.read;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads samples for tests. */
record SampleFiles(Path folder) {
    static final Path CASES = Path.of("src", "test", "resources", "messages");

    static UserMessage readCase(String name, String... types) {
        return Samples.read(CASES.resolve(name), null, null, List.of(types), 1);
    }

    /** The shape's fields on one line. */
    static String fields(UserMessage message) {
        return String.join(
                "; ", message.shape().stream().skip(1).map(String::strip).toList());
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text, StandardCharsets.UTF_8);
    }

    UserMessage read(String name, String text, String... types) throws IOException {
        return Samples.read(write(name, text), null, null, List.of(types), 1);
    }
}
