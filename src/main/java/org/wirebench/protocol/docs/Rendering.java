package org.wirebench.protocol.docs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.ShownBytes;
import org.wirebench.text.JsonText;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** Turns a transcript into the blocks of a page. */
final class Rendering {
    private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\\R\\h*\\R");
    private static final Pattern SPACE = Pattern.compile("[\\h\\v\\p{Cc}]+");
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");
    private static final Pattern MERMAID_SYNTAX = Pattern.compile("[\\p{Punct}&&[^.]]");

    private final Markup markup;
    private final List<String> blocks = new ArrayList<>();
    private final Set<Object> tabled = new HashSet<>();

    private Rendering(Markup markup) {
        this.markup = markup;
    }

    static List<String> of(Script script, Marker marker, Markup markup) {
        Rendering rendering = new Rendering(markup);
        String title = rendering.text(Objects.requireNonNullElse(script.title(), ""));
        if (!title.isEmpty()) {
            rendering.blocks.add(markup.bold(title));
        }
        if (marker.diagram() && !script.messages().isEmpty()) {
            rendering.blocks.add(markup.mermaid(diagram(script)));
        }
        for (Script.Step step : script.steps()) {
            if (step instanceof Script.Message message) {
                rendering.message(message);
                if (marker.fields()) {
                    rendering.fields(message);
                }
            } else {
                rendering.note((Script.Note) step);
            }
        }
        return rendering.blocks;
    }

    private void note(Script.Note note) {
        PARAGRAPH_BREAK
                .splitAsStream(note.text())
                .map(this::text)
                .filter(paragraph -> !paragraph.isEmpty())
                .forEach(blocks::add);
    }

    private void message(Script.Message message) {
        String direction = markup.bold(message.direction() == Script.Direction.SENT ? "Sent" : "Received");
        blocks.add((direction + " " + text(message.type())).strip());
        blocks.add(Optional.of(message)
                .filter(Script.Message::bytes)
                .flatMap(this::bytes)
                .orElseGet(() ->
                        markup.yaml(YamlWriter.document(message.document()).stripTrailing())));
    }

    /** Empty where only quoted text shows them truly, and keeps them from being taken for markup. */
    private Optional<String> bytes(Script.Message message) {
        ShownBytes shown = ShownBytes.in(message.document());
        return shown.isPlain()
                        && shown.text()
                                .lines()
                                .noneMatch(line -> markup.comment(line.strip())
                                        .filter(Marker::isMarker)
                                        .isPresent())
                ? markup.code(
                        shown.form().equals(ShownBytes.JSON) ? "json" : "text",
                        shown.text().stripTrailing())
                : Optional.empty();
    }

    private void fields(Script.Message message) {
        List<Field> fields = Field.in(
                message.bytes()
                        ? JsonText.of(ShownBytes.in(message.document()).text())
                                .map(JsonText::value)
                                .orElse(Value.NULL)
                        : message.document().body());
        List<String> shape =
                fields.stream().map(f -> f.path() + ": " + f.type()).toList();
        if (!fields.isEmpty() && tabled.add(List.of(message.type(), shape))) {
            List<List<String>> rows = new ArrayList<>();
            rows.add(List.of("Name", "Type", "Example"));
            fields.forEach(f -> rows.add(List.of(text(f.path()), text(f.type()), text(f.example()))));
            blocks.add(markup.table(rows));
        }
    }

    private static String diagram(Script script) {
        StringBuilder diagram = new StringBuilder("sequenceDiagram\n    participant Client\n    participant Service");
        for (Script.Message message : script.messages()) {
            String label = MERMAID_SYNTAX
                    .matcher(oneLine(message.type()))
                    .replaceAll(c -> "#" + c.group().codePointAt(0) + ";");
            diagram.append("\n    ")
                    .append(message.direction() == Script.Direction.SENT ? "Client->>Service: " : "Service-->>Client: ")
                    .append(label.isEmpty() ? "message" : label);
        }
        return diagram.toString();
    }

    private String text(String text) {
        return markup.escape(oneLine(text));
    }

    // No encoding holds a lone surrogate, so a snippet with one would be stale for ever.
    private static String oneLine(String text) {
        return LONE_SURROGATE
                .matcher(SPACE.matcher(text).replaceAll(" ").strip())
                .replaceAll("\uFFFD");
    }
}
