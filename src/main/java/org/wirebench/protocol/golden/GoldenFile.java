package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.AtomicFiles;
import org.wirebench.text.UnicodeText;

/** One golden file. {@code test} is its class's full name, {@code #} and its method's. */
public record GoldenFile(Path path, GoldenOptions settings, String test) {
    GoldenFile sibling(String name) {
        return new GoldenFile(path.resolveSibling(name), settings, test);
    }

    GoldenFile companion(Companions kind) {
        return new GoldenFile(kind.of(path), settings, test);
    }

    /** Empty if there is no such file. */
    Optional<String> read() {
        try {
            return Optional.of(UnicodeText.read(path));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(path + " is not UTF-8 text. Save it as UTF-8", e);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the golden file " + path + ": " + e, e);
        }
    }

    AssertionFailedError missing(String actual) {
        return new AssertionFailedError(
                "There is no golden file " + path + "\nThe test recorded:\n" + actual + remedy(), "", actual);
    }

    void verify(String actual) {
        String expected = read().orElseThrow(() -> missing(actual));
        if (!matches(expected, actual)) {
            throw mismatch(expected, actual);
        }
    }

    /** Leaves a file that already matches untouched. */
    void update(String actual) {
        Optional<String> old = read();
        if (old.isEmpty() || !matches(old.get(), actual)) {
            write(new GoldenText(old.orElse("")).rewrittenAs(actual));
        }
    }

    void write(String text) {
        try {
            AtomicFiles.write(path, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot write the golden file " + path + ", so it is as it was: " + e
                            + ". See that its disk has room and its folder can be written to, and update again",
                    e);
        }
    }

    AssertionFailedError mismatch(String expected, String actual) {
        return Mismatch.of("The transcript differs from " + path, expected, actual, remedy());
    }

    AssertionFailedError mismatch(List<String> changes, String expected, String actual) {
        return Mismatch.of("The replies differ from " + path, changes, expected, actual, remedy());
    }

    static boolean matches(String expected, String actual) {
        return new GoldenText(expected).content().equals(new GoldenText(actual).content());
    }

    String remedy() {
        String command = BuildTool.updateCommand(test);
        return settings.update().asked()
                ? "golden.update is refused because the environment variable CI is set. On your own machine, run: "
                        + command
                : "If this is right, accept it with: " + command;
    }
}
