package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.ShownBytes;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** Keeps scrubbed and masked values out of bytes that are stored. No failure here shows one. */
record ScrubbedBytes(Scrubber scrubber, Scrubber.Hidden hidden) {
    private static final int SHORTEST_SECRET = 4;
    private static final Pattern WORD = Pattern.compile("[\\w-]+");

    /** Throws if a golden file would show a hidden value, even under another name or as a part of another value. */
    void requireShowable(Serialized serialized) {
        Recorded message = serialized.message();
        Set<String> paths = new StandIns(message, hidden, StandIns.Use.ARCHIVE).paths();
        boolean json = serialized.json().isPresent();
        if (!paths.isEmpty() && !isBlindToThem(serialized, paths)) {
            throw refusal(
                    message,
                    paths,
                    json
                            ? "its JSON would still show it. Give the path that it has in the JSON too, and that of any value made from it"
                            : "only in JSON can a value be replaced. Give it a fixed value in this test, or record this class without bytes");
        }
        // A path may be meant for a name that only the text has.
        Set<String> named = json
                ? Set.of()
                : ShownBytes.textOf(serialized.bytes()).stream()
                        .flatMap(text -> WORD.matcher(text).results())
                        .map(word -> "." + word.group())
                        .filter(path -> scrubber.matches(message.type(), path))
                        .collect(Collectors.toSet());
        if (!named.isEmpty()) {
            throw refusal(message, named, "only in JSON can a value be replaced. Give it a fixed value in this test");
        }
    }

    /** Bytes for the archive: those of the same message, with made-up values in place of the hidden ones. */
    byte[] archivable(Serialized original) {
        StandIns fields = new StandIns(original.message(), hidden, StandIns.Use.ARCHIVE);
        Set<String> paths = new TreeSet<>(fields.paths());
        try {
            Serialized made = paths.isEmpty() ? original : original.with(fields.body());
            if (!made.serializer().isOwn() || made.json().isEmpty()) {
                return made.bytes();
            }
            StandIns json = new StandIns(made.content(), hidden, StandIns.Use.ARCHIVE);
            paths.addAll(json.paths());
            byte[] bytes = made.shown(json.body()).text().getBytes(UTF_8);
            made.serializer().decode(bytes);
            return bytes;
        } catch (IllegalArgumentException e) {
            throw refusal(
                    original.message(),
                    paths,
                    "the message cannot be pinned with a made-up value there. Give it a fixed value in this test");
        }
    }

    /** Whether other hidden values would give the same golden file. If none can be made up, the JSON must have their paths, and not quote them elsewhere. */
    private boolean isBlindToThem(Serialized serialized, Set<String> paths) {
        try {
            return shownWithStandIns(
                            serialized, serialized.json().isPresent() ? StandIns.Use.JSON_TRIAL : StandIns.Use.ARCHIVE)
                    .equals(shownWithStandIns(serialized, StandIns.Use.OTHER_TRIAL));
        } catch (IllegalArgumentException e) {
            StandIns json = new StandIns(serialized.content(), hidden, StandIns.Use.ARCHIVE);
            List<String> rest = ValueParts.leaves(hidden.masked(serialized.content()))
                    .flatMap(ScrubbedBytes::textOf)
                    .toList();
            return json.paths().containsAll(paths)
                    && json.originals()
                            .flatMap(ScrubbedBytes::textOf)
                            .filter(secret -> secret.length() >= SHORTEST_SECRET)
                            .noneMatch(secret -> rest.stream().anyMatch(text -> text.contains(secret)));
        }
    }

    private static Stream<String> textOf(Value leaf) {
        return leaf instanceof Value.Text text
                ? Stream.of(text.value())
                : leaf instanceof Value.Int ? Stream.of(YamlWriter.inline(leaf)) : Stream.empty();
    }

    private ShownBytes shownWithStandIns(Serialized serialized, StandIns.Use use) {
        Serialized made = serialized.with(new StandIns(serialized.message(), hidden, use).body());
        return made.shown(hidden.masked(made.content()));
    }

    private static AssertionFailedError refusal(Recorded message, Set<String> paths, String problem) {
        return new AssertionFailedError(
                paths.stream().map(path -> message.type() + path).sorted().collect(Collectors.joining(", "))
                        + " is scrubbed or masked, but " + problem + ". Nothing was written");
    }
}
