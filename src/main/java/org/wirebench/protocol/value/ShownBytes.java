package org.wirebench.protocol.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import org.wirebench.text.Document;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;
import org.wirebench.text.YamlWriter;

/**
 * What a serializer wrote, as a golden file shows it.
 *
 * @param form {@link #JSON}, {@link #TEXT} or {@link #HEX}
 */
public record ShownBytes(String form, String text) {
    public static final String JSON = "json";
    public static final String TEXT = "text";
    public static final String HEX = "hex";

    /** Empty unless the bytes are UTF-8 with no control character but tabs and line breaks. */
    public static Optional<String> textOf(byte[] bytes) {
        return Optional.of(new String(bytes, UTF_8))
                .filter(text -> !text.isEmpty()
                        && text.chars()
                                .noneMatch(c -> c == 0xFFFD || (Character.isISOControl(c) && "\t\r\n".indexOf(c) < 0)));
    }

    /** Throws {@link YamlException} for any other document. */
    public static ShownBytes in(Document document) {
        if (document.body() instanceof Value.Mapping mapping
                && mapping.entries().size() == 1
                && mapping.entries().get(0).value() instanceof Value.Text content
                && List.of(JSON, TEXT, HEX).contains(mapping.entries().get(0).name())) {
            return new ShownBytes(mapping.entries().get(0).name(), content.value());
        }
        throw new YamlException(document.line(), "after 'as: bytes', a message has one field: json, text or hex");
    }

    public Value body() {
        return new Value.Mapping(List.of(new Value.Entry(form, new Value.Text(text))));
    }

    /** Whether its lines can stand as they are, with nothing in them that an editor would hide or trim. */
    public boolean isPlain() {
        return !text.isEmpty()
                && !Character.isWhitespace(text.charAt(0))
                && text.codePoints().allMatch(c -> c == '\n' || c == '\t' || Scalars.isVisible(c))
                && text.lines()
                        .noneMatch(line -> line.isEmpty() || Character.isWhitespace(line.charAt(line.length() - 1)));
    }

    /** A literal block, or else quoted text. */
    String toYaml() {
        return isPlain() ? form + (text.endsWith("\n") ? ": |\n" : ": |-\n") + text.indent(2) : YamlWriter.body(body());
    }
}
