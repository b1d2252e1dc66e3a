package org.wirebench.protocol.convert;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.wirebench.protocol.binary.RawBytes;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;

/** Says where a document converted, but perhaps not as it was meant. Only its writer's class could settle that. */
final class ConversionWarnings {
    private static final int MOST_NOTES = 20;
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final Consumer<String> notes;
    private final Set<String> uuidFields = new HashSet<>();
    private long count;

    ConversionWarnings(Consumer<String> notes) {
        this.notes = notes;
    }

    void check(Message message, Output output, Supplier<String> place) {
        if (message.kind() == Message.Kind.RAW) {
            note(place, "this document was not understood, and is kept as raw bytes");
        } else if (message.kind() == Message.Kind.BINARY) {
            visit("", message.body(), (field, value) -> {
                if (RawBytes.isRaw(value)) {
                    note(place, describe(field) + " was not understood, and is kept as raw bytes");
                }
            });
        } else if (output == Output.BINARY) {
            visit("", message.body(), (field, value) -> {
                if (value instanceof Value.Text text
                        && UUID.matcher(text.value()).matches()
                        && uuidFields.size() < MOST_NOTES
                        && uuidFields.add(field)) {
                    note(
                            place,
                            describe(field) + " is written as text, which Chronicle reads into a UUID as null."
                                    + " If it is a UUID, write !UUID before each such value");
                }
            });
        }
    }

    /** A stream of raw documents must not bury the output in notes, so the rest are only counted. */
    void finish() {
        if (count > MOST_NOTES) {
            notes.accept("and " + (count - MOST_NOTES) + " more such notes");
        }
    }

    private void note(Supplier<String> place, String doubt) {
        if (++count <= MOST_NOTES) {
            notes.accept(place.get() + ": " + doubt);
        }
    }

    private static String describe(String field) {
        return field.isEmpty() ? "a value" : "field " + Scalars.quoted(field);
    }

    /** Gives each value with the name of the nearest field. A single value under a type has said what it is. */
    private static void visit(String field, Value value, BiConsumer<String, Value> visitor) {
        visitor.accept(field, value);
        if (value instanceof Value.Mapping mapping) {
            mapping.entries().forEach(entry -> visit(entry.name(), entry.value(), visitor));
        } else if (value instanceof Value.Sequence sequence) {
            sequence.items().forEach(item -> visit(field, item, visitor));
        } else if (value instanceof Value.Typed typed && !(typed.value() instanceof Value.Text)) {
            visit(field, typed.value(), visitor);
        }
    }
}
