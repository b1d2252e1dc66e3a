package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.opentest4j.AssertionFailedError;
import org.wirebench.text.Document;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;
import org.wirebench.text.YamlReader;
import org.wirebench.text.YamlWriter;

/** The bytes of each accepted version of a test's messages. Text is only ever added to its file. */
final class Archive {
    private static final String HEADING = """
            # The bytes of each accepted version of this test's messages. Every run decodes them with today's code.
            # To stop reading a version, add a line 'retired: why' under its 'version' line.
            """;
    private static final int MOST_LINES = 20;

    private final GoldenFile file;
    private final String text;
    private final List<Version> live = new ArrayList<>();
    private final Set<Object> identities = new HashSet<>();
    private final List<Pin> added = new ArrayList<>();
    private long last;

    private record Version(long number, int line, List<Pin> pins) {}

    /** Throws {@link IllegalArgumentException} if the file is there, and is no archive. */
    Archive(GoldenFile file) {
        this.file = file;
        text = file.read().orElse("");
        try {
            YamlReader.readAll(text.getBytes(UTF_8)).forEach(this::load);
        } catch (YamlException e) {
            throw new IllegalArgumentException(e.in(file.path()), e);
        }
    }

    private void load(Document document) {
        if (!(document.body() instanceof Value.Mapping fields)
                || !(fields.get("version").orElse(Value.NULL) instanceof Value.Int number)
                || !(fields.get("messages").orElse(Value.NULL) instanceof Value.Sequence messages)) {
            throw new YamlException(document.line(), "a version needs a number in 'version', and a list of 'messages'");
        }
        last = Math.max(last, number.value());
        Optional<Value> retired = fields.get("retired");
        if (retired.isPresent()
                && !(retired.get() instanceof Value.Text why && !why.value().isBlank())) {
            throw new YamlException(document.line(), "'retired' takes the reason, in words");
        } else if (retired.isEmpty()) {
            try {
                Version version = new Version(
                        number.value(),
                        document.line(),
                        messages.items().stream().map(Pin::of).toList());
                live.add(version);
                version.pins().forEach(this::remember);
            } catch (IllegalArgumentException e) {
                throw new YamlException(document.line(), String.valueOf(e.getMessage()));
            }
        }
    }

    private void remember(Pin pin) {
        identities.add(pin.identity());
        identities.add(pin.identityInAnyOrder());
    }

    /** Decodes every version that is not retired. {@code readers} throws {@link IllegalArgumentException} if it has none. */
    void check(Function<Pin, Serializer> readers) {
        List<String> lines = new ArrayList<>();
        for (Version version : live) {
            Set<String> losses = new LinkedHashSet<>();
            for (Pin pin : version.pins()) {
                try {
                    Losses.of(pin, readers.apply(pin))
                            .forEach(loss -> losses.add("  " + loss + " (" + pin.via() + ")"));
                } catch (IllegalArgumentException e) {
                    losses.add("  " + e.getMessage());
                }
            }
            if (!losses.isEmpty()) {
                lines.add("version " + version.number() + ", at line " + version.line() + ":");
                lines.addAll(losses);
            }
        }
        if (!lines.isEmpty()) {
            throw new AssertionFailedError("Today's code does not read the old messages in " + file.path() + "\n"
                    + Mismatch.first(MOST_LINES, lines).indent(2)
                    + "An update never accepts this. Make the code read them. Or, if no such message is stored or sent any more,"
                    + " retire the version: add a line 'retired: why' under its 'version' line, and update");
        }
    }

    /** Fails if one of today's messages is in no live version, unless this is an update, which {@link #save} completes. */
    void requirePinned(List<Pins.Fresh> today) {
        List<Pin> missing = today.stream()
                .filter(fresh -> !identities.contains(fresh.pin().identity())
                        && !(fresh.unordered()
                                && identities.contains(fresh.pin().identityInAnyOrder())))
                .map(Pins.Fresh::pin)
                .toList();
        if (missing.isEmpty()) {
            return;
        } else if (!file.settings().updating()) {
            throw new AssertionFailedError("Today's bytes of "
                    + missing.stream()
                            .map(pin -> pin.name() + " (" + pin.via() + ")")
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + " are not yet in " + file.path() + "\n" + file.remedy());
        }
        today.stream().map(Pins.Fresh::pin).forEach(pin -> {
            added.add(pin);
            remember(pin);
        });
    }

    void save() {
        if (!added.isEmpty()) {
            String version = YamlWriter.document(new Document(
                    false,
                    new Value.Mapping(List.of(
                            new Value.Entry("version", new Value.Int(last + 1)),
                            new Value.Entry(
                                    "messages",
                                    new Value.Sequence(added.stream()
                                            .distinct()
                                            .map(Pin::toValue)
                                            .toList()))))));
            String more = (text.isEmpty() ? HEADING : text.endsWith("\n") ? "" : "\n") + version;
            file.write(text + (text.contains("\r\n") ? more.replace("\n", "\r\n") : more));
        }
    }
}
