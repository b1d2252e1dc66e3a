package org.wirebench.message.read;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;
import org.wirebench.message.Values;
import org.wirebench.text.Kind;

/** Makes a payload of a sample file. */
public final class Samples {
    private Samples() {}

    /**
     * Throws {@link BadInputException}, with file, line and cause, for a file that gives no message.
     *
     * @param type which of a transcript's types to take; for another file, what to call its type
     * @param kind the field that tells kinds apart; without it, they are looked for
     * @param types overrides, each as {@code PATH=TYPE}
     */
    public static UserMessage read(
            Path file, @Nullable String type, @Nullable String kind, List<String> types, long seed) {
        TypeOverrides overrides = new TypeOverrides(types);
        return reporting(file, () -> infer(file, type, kind, overrides, seed));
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

    /** {@code found} counts the messages in the file. */
    static String source(Path file, int found, Payload payload) {
        int pool = payload.pool(0).size();
        String use = found == 1
                ? "1 message, " + (pool == 1 ? "used as it is" : "varied into a pool of " + pool)
                : found + " messages, " + (pool < found ? "of which the first " + pool + " are " : "")
                        + "used as they are";
        return ShapeText.printable(
                file + " holds " + use + "." + (payload instanceof UserPayload user ? user.shares() : ""));
    }

    private static UserMessage infer(
            Path file, @Nullable String type, @Nullable String kind, TypeOverrides overrides, long seed) {
        Notes notes = new Notes();
        SampleFile sample = SampleFile.read(file, type, overrides.type("").equals("list"), notes);
        String id = UserMessage.id(stem(file));
        int found = sample.messages().length;
        Payload payload;
        try {
            List<String> kinds = new FeedKinds(sample.tape(), sample.messages(), overrides, notes).names(kind);
            payload = feed(sample, kinds, Objects.requireNonNullElse(sample.type(), id), overrides, notes, seed)
                    .standIn(id);
        } catch (SampleException.Conflict conflict) {
            if (!conflict.isStructural()) {
                throw conflict;
            }
            notes = new Notes();
            payload = trees(
                    sample,
                    id,
                    ShapeText.printable("on line " + conflict.line() + ", " + conflict.getMessage()),
                    overrides,
                    notes);
        }
        return new UserMessage(
                payload,
                source(file, found, payload),
                notes.sentences(),
                Math.max(0, found - payload.pool(seed).size()));
    }

    /** One message is varied into a pool, and several are the pool. */
    private static Feed feed(
            SampleFile sample,
            List<String> kindNames,
            String typeName,
            TypeOverrides overrides,
            Notes notes,
            long seed) {
        int[] nodes = sample.messages();
        Map<String, IntStream.Builder> byKind = new LinkedHashMap<>();
        IntStream.range(0, nodes.length)
                .forEach(i -> byKind.computeIfAbsent(kindNames.get(i), unused -> IntStream.builder())
                        .add(nodes[i]));
        Map<String, InferredKind> kinds = new LinkedHashMap<>();
        Map<String, Shape.Struct> shapes = new LinkedHashMap<>();
        Identifiers typeNames = new Identifiers();
        byKind.forEach((name, messages) -> {
            InferredKind kind = InferredKind.of(sample.tape(), messages.build().toArray(), overrides, notes);
            kinds.put(name, kind);
            shapes.put(name, TypeNames.assign(kind.shape(), byKind.size() == 1 ? typeName : typeNames.typeName(name)));
        });
        if (shapes.values().stream().allMatch(shape -> shape.fields().isEmpty())) {
            throw new SampleException(sample.tape().line(nodes[0]), "the message is empty. Give it at least one field");
        }
        overrides.requireAllIn(List.copyOf(shapes.values()));

        Binder binder = new Binder(sample.tape());
        Feed feed = new Feed();
        for (int i = 0; i < nodes.length && binder.values() < Payload.MOST_POOLED_VALUES; i++) {
            String name = kindNames.get(i);
            InferredKind kind = requireNonNull(kinds.get(name));
            Shape.Struct shape = requireNonNull(shapes.get(name));
            Map<String, @Nullable Object> message = kind.bind(binder, nodes[i]);
            (nodes.length == 1 ? Variation.pool(shape, kind.valueTypes(), message, seed) : List.of(message))
                    .forEach(values -> feed.add(name, shape, kind.valueTypes(), values));
        }
        return feed;
    }

    private static Payload trees(SampleFile sample, String id, String conflict, TypeOverrides overrides, Notes notes) {
        notes.add(
                "No one shape holds the messages: " + conflict
                        + ". They go as maps and lists, which only some codecs take."
                        + (overrides.isEmpty() ? "" : " --type has no effect on those."),
                "trees");
        Binder binder = new Binder(sample.tape());
        List<Map<String, @Nullable Object>> messages = new ArrayList<>();
        while (messages.size() < sample.messages().length && binder.values() < Payload.MOST_POOLED_VALUES) {
            Object value = binder.bindAsWritten(sample.messages()[messages.size()]);
            messages.add(
                    value instanceof Map<?, ?>
                            ? Values.map(value)
                            : Collections.singletonMap(Inference.wrapper(Kind.LIST), value));
        }
        return new UserPayload(id, UserPayload.NO_SHAPE, messages, false, new Subject.Trees(conflict));
    }

    // Some formats write class names, which come from this. So "order (1).json" and "order - Copy.json" are "order".
    static String stem(Path file) {
        return String.valueOf(file.getFileName()).strip().replaceFirst("(?s)\\s.*|\\.[^.\\s]*$", "");
    }
}
