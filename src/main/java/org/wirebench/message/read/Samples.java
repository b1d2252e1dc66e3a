package org.wirebench.message.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.StoredPayload;
import org.wirebench.message.Values;

/** Makes a payload of a sample file. */
public final class Samples {
    /** Several messages fill the pool until it has this many values, because it stays on the heap that is measured. */
    static final int MOST_POOLED_VALUES = 500_000;

    private Samples() {}

    /**
     * Throws {@link BadInputException}, with file, line and cause, for a file that gives no message.
     *
     * @param type which of a transcript's types to take; for another file, what to call its type
     * @param types overrides, each as {@code PATH=TYPE}
     */
    public static UserMessage read(Path file, @Nullable String type, List<String> types, long seed) {
        TypeOverrides overrides = new TypeOverrides(types);
        return reporting(file, () -> infer(file, type, overrides, seed));
    }

    static UserMessage reporting(Path file, Supplier<UserMessage> reading) {
        try {
            return reading.get();
        } catch (SampleException fault) {
            throw fault.in(file);
        } catch (OutOfMemoryError e) {
            throw new BadInputException(
                    file + " has more values than this JVM's heap holds. Raise it, as in java -Xmx2g -jar.", e);
        }
    }

    /** One message is varied into a pool, and several are the pool. {@code found} counts those in the file. */
    static StoredPayload payload(
            String id, Shape.Struct shape, List<Map<String, @Nullable Object>> messages, int found, long seed) {
        return new StoredPayload(id, shape, found == 1 ? Variation.pool(shape, messages.get(0), seed) : messages);
    }

    static String source(Path file, int found, StoredPayload payload) {
        int pool = payload.messages().size();
        String use = found == 1
                ? "1 message, " + (pool == 1 ? "too big for a pool of like ones" : "varied into a pool of " + pool)
                : found + " messages, " + (pool < found ? "of which the first " + pool + " are " : "")
                        + "used as they are";
        return ShapeText.printable(file + " holds " + use + ".");
    }

    private static UserMessage infer(Path file, @Nullable String type, TypeOverrides overrides, long seed) {
        Notes notes = new Notes();
        SampleFile sample = SampleFile.read(file, type, overrides.type("").equals("list"), notes);
        Tape tape = sample.tape();
        int[] nodes = sample.messages();
        Shape body = new Inference(tape, overrides, notes).of(nodes);

        String wrapper = Inference.wrapper(tape.kind(nodes[0]));
        boolean wrapped = !(body instanceof Shape.Struct struct) || struct.tuple();
        if (wrapped) {
            notes.add("Most formats need a record at the top, so a field '" + wrapper + "' holds the message.", "top");
        }
        Shape.Struct unnamed = wrapped
                ? new Shape.Struct(TypeNames.PENDING, List.of(new Shape.Field(wrapper, body)))
                : (Shape.Struct) body;
        if (unnamed.fields().isEmpty()) {
            throw new SampleException(tape.line(nodes[0]), "the message is empty. Give it at least one field");
        }
        overrides.requireAllIn(unnamed);

        Binder binder = new Binder(tape);
        List<Map<String, @Nullable Object>> messages = new ArrayList<>();
        while (messages.size() < nodes.length && binder.values() < MOST_POOLED_VALUES) {
            Map<String, @Nullable Object> value = new LinkedHashMap<>();
            value.put(wrapper, binder.bind(body, nodes[messages.size()]));
            messages.add(wrapped ? value : Values.map(value.get(wrapper)));
        }
        String id = UserMessage.id(stem(file));
        Shape.Struct shape = TypeNames.assign(unnamed, Objects.requireNonNullElse(sample.type(), id));
        StoredPayload payload = payload(id, shape, messages, nodes.length, seed);
        return new UserMessage(
                payload, source(file, nodes.length, payload), notes.sentences(), nodes.length - messages.size());
    }

    // Some formats write class names, which come from this. So "order (1).json" and "order - Copy.json" are "order".
    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).strip().replaceFirst("(?s)\\s.*|\\.[^.\\s]*$", "");
    }
}
