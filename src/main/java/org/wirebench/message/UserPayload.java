package org.wirebench.message;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A user's messages, where there is more to know of them than a {@link StoredPayload} holds.
 *
 * @param shape has no fields if no shape holds the messages
 * @param messages the pool, in the feed's order
 * @param mixed whether there are several kinds. Then the shape has an optional field for each, and a message has a value
 *     in one of them. No codec sees that envelope
 */
public record UserPayload(
        String id, Shape.Struct shape, List<Map<String, @Nullable Object>> messages, boolean mixed, Subject subject)
        implements Payload {
    /** For messages that no shape holds. */
    public static final Shape.Struct NO_SHAPE = new Shape.Struct("Message", List.of());
    /** Each kind has its own generated classes, so more would take minutes to compile. */
    public static final int MOST_KINDS = 32;

    /** The shape of a mix, from its kinds by their names. */
    public static Shape.Struct envelope(Map<String, Shape.Struct> kinds) {
        List<Shape.Field> fields = new ArrayList<>();
        kinds.forEach(
                (name, kind) -> fields.add(new Shape.Field(name, "kind" + fields.size(), new Shape.OptionalOf(kind))));
        return new Shape.Struct("Mix", fields);
    }

    /** The shape of each kind, or the one shape. */
    public List<Shape.Struct> kinds() {
        return mixed
                ? shape.fields().stream()
                        .map(field -> (Shape.Struct) Shapes.required(field.shape()))
                        .toList()
                : List.of(shape);
    }

    /** The messages of one kind, out of their envelopes. */
    public List<Map<String, @Nullable Object>> messagesOf(int kind) {
        return messages.stream()
                .filter(message -> kindOf(message) == kind)
                .map(this::body)
                .toList();
    }

    @Override
    public int kindOf(Map<String, @Nullable Object> message) {
        for (int kind = 0; mixed && kind < shape.fields().size(); kind++) {
            if (message.get(shape.fields().get(kind).name()) != null) {
                return kind;
            }
        }
        return 0;
    }

    /** A message out of its envelope, if it has one. */
    public Map<String, @Nullable Object> body(Map<String, @Nullable Object> message) {
        return mixed
                ? Values.map(message.get(shape.fields().get(kindOf(message)).name()))
                : message;
    }

    /** The reverse of {@link #body}. */
    public Map<String, @Nullable Object> enveloped(int kind, Map<String, @Nullable Object> body) {
        return mixed ? Collections.singletonMap(shape.fields().get(kind).name(), body) : body;
    }

    /** Each kind's share of the pool, in a sentence that starts with a space; nothing for one kind. */
    public String shares() {
        if (!mixed) {
            return "";
        }
        StringJoiner shares = new StringJoiner(
                ", ",
                " It is a mix of " + shape.fields().size() + (shape.fields().size() == 1 ? " kind" : " kinds")
                        + ", in its own order: ",
                ".");
        for (int kind = 0; kind < shape.fields().size(); kind++) {
            shares.add(String.format(
                    Locale.ROOT,
                    "%s %.1f%%",
                    shape.fields().get(kind).name(),
                    100.0 * messagesOf(kind).size() / messages.size()));
        }
        return shares.toString();
    }

    public UserPayload with(List<Map<String, @Nullable Object>> others) {
        return new UserPayload(id, shape, others, mixed, subject);
    }

    public UserPayload with(Subject other) {
        return new UserPayload(id, shape, messages, mixed, other);
    }

    @Override
    public Map<String, @Nullable Object> sample() {
        return messages.get(0);
    }

    @Override
    public List<Map<String, @Nullable Object>> pool(long seed) {
        return messages;
    }

    @Override
    public long approximateBytes() {
        return Values.weight(sample());
    }
}
