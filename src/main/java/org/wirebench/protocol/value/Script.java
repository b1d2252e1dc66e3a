package org.wirebench.protocol.value;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.Document;
import org.wirebench.text.Value;
import org.wirebench.text.YamlException;
import org.wirebench.text.YamlReader;
import org.wirebench.text.YamlWriter;

/**
 * What a golden file says. Meta-data documents hold the title, the notes, and the direction and type of each message;
 * the document after a direction is that message, just as it is on a text wire.
 */
public record Script(@Nullable String title, List<Step> steps) {
    private static final String BYTES = "bytes";

    public Script {
        steps = List.copyOf(steps);
    }

    /** Throws {@link YamlException} for a file that is no transcript. */
    public static Script parse(byte[] yaml) {
        String title = null;
        List<Step> steps = new ArrayList<>();
        for (Iterator<Document> documents = YamlReader.readAll(yaml).iterator(); documents.hasNext(); ) {
            Document document = documents.next();
            if (!document.metaData() || !(document.body() instanceof Value.Mapping fields)) {
                throw new YamlException(
                        document.line(),
                        "a message needs a '--- !!meta-data' document before it, with 'sent: Type' or 'received: Type'");
            }
            if (fields.get("sent").isPresent() && fields.get("received").isPresent()) {
                throw new YamlException(
                        document.line(), "'sent' and 'received' each need their own '--- !!meta-data' document");
            }
            for (Value.Entry field : fields.entries()) {
                String text = field.value() instanceof Value.Text t ? t.value() : YamlWriter.inline(field.value());
                switch (field.name()) {
                    case "title" -> title = text;
                    case "note" -> steps.add(new Note(text));
                    case "as" -> {
                        if (!text.equals(BYTES)) {
                            throw new YamlException(document.line(), "'as' can only be bytes");
                        }
                    }
                    case "sent", "received" -> {
                        if (!documents.hasNext()) {
                            throw new YamlException(
                                    document.line(),
                                    "no '--- !!data' document follows '" + field.name() + ": " + text + "'");
                        }
                        steps.add(new Message(
                                field.name().equals("sent") ? Direction.SENT : Direction.RECEIVED,
                                text,
                                documents.next(),
                                fields.get("as").isPresent()));
                    }
                    default ->
                        throw new YamlException(
                                document.line(),
                                "unknown key '" + field.name()
                                        + "'. A transcript's meta-data has title, note, sent, received and as");
                }
            }
        }
        return new Script(title, steps);
    }

    public List<Message> messages() {
        return steps.stream()
                .filter(Message.class::isInstance)
                .map(Message.class::cast)
                .toList();
    }

    public String toYaml() {
        StringBuilder yaml = new StringBuilder(title == null ? "" : metaData("title", title));
        for (Step step : steps) {
            if (step instanceof Message message) {
                yaml.append(metaData(message.direction().key(), message.type()))
                        .append(
                                message.bytes()
                                        ? "as: " + BYTES + "\n"
                                                + YamlWriter.header(
                                                        message.document().metaData()) + "\n"
                                                + ShownBytes.in(message.document())
                                                        .toYaml()
                                        : YamlWriter.document(message.document()));
            } else {
                yaml.append(metaData("note", ((Note) step).text()));
            }
        }
        return yaml.toString();
    }

    private static String metaData(String key, String text) {
        return YamlWriter.document(
                new Document(true, new Value.Mapping(List.of(new Value.Entry(key, new Value.Text(text))))));
    }

    /** Seen from the test's side. */
    public enum Direction {
        SENT,
        RECEIVED;

        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One thing that happened. */
    public sealed interface Step {}

    public record Note(String text) implements Step {}

    /**
     * One that was sent or received.
     *
     * @param type the simple name of the message's class, or the name of the method that was called
     * @param bytes whether the document holds {@link ShownBytes} in place of fields
     */
    public record Message(Direction direction, String type, Document document, boolean bytes) implements Step {
        /** Throws {@link YamlException} for bytes that are not shown as they should be. */
        public Message {
            if (bytes) {
                ShownBytes.in(document);
            }
        }

        public Message(Direction direction, String type, Document document) {
            this(direction, type, document, false);
        }

        public Message withBytes(ShownBytes shown) {
            return new Message(direction, type, new Document(document.metaData(), shown.body()), true);
        }

        public Message withBody(Value body) {
            return new Message(direction, type, new Document(document.metaData(), body, document.line()));
        }
    }
}
