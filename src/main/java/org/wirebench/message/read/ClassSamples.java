package org.wirebench.message.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.UserPayload;
import org.wirebench.message.type.ClassShape;
import org.wirebench.message.type.ClassShapes;
import org.wirebench.message.type.Subclasses;
import org.wirebench.text.Kind;
import org.wirebench.text.Numerals;
import org.wirebench.text.Value;

/** Makes a payload of a user's class, with values from a sample file or made up. */
public final class ClassSamples {
    private final Tape tape;
    private long values;

    private ClassSamples(Tape tape) {
        this.tape = tape;
    }

    /** A sealed type's kinds take turns. */
    public static UserMessage seeded(Class<?> type, @Nullable String mapper, long seed) {
        List<ClassShape> kinds = kindsOf(type).stream().map(ClassShapes::read).toList();
        List<List<Map<String, @Nullable Object>>> pools =
                kinds.stream().map(kind -> kind.seeded(seed)).toList();
        int rounds = Math.max(1, pools.stream().mapToInt(List::size).min().orElseThrow() / kinds.size());
        BuiltInstances built = new BuiltInstances(type, mapper);
        for (int round = 0; round < rounds; round++) {
            for (int kind = 0; kind < kinds.size(); kind++) {
                built.add(kinds.get(kind), pools.get(kind).get(round), false);
            }
        }
        return built.message(
                payload -> "The pool holds " + payload.pool(seed).size() + " made-up messages."
                        + (payload instanceof UserPayload user ? user.shares() : ""),
                List.of(),
                0);
    }

    /** A transcript gives its messages of {@code messageType}, or else those named as the class is. */
    public static UserMessage read(
            Class<?> type, @Nullable String mapper, Path file, @Nullable String messageType, long seed) {
        return Samples.reporting(file, () -> {
            List<ClassShape> declared =
                    kindsOf(type).stream().map(ClassShapes::read).toList();
            Notes notes = new Notes();
            SampleFile sample =
                    SampleFile.read(file, messageType == null ? type.getSimpleName() : messageType, false, notes);
            int[] nodes = sample.messages();
            ClassSamples reader = new ClassSamples(sample.tape());
            List<ClassShape> kindOfEach = new ArrayList<>();
            List<Value> given = new ArrayList<>();
            while (given.size() < nodes.length && reader.values < Payload.MOST_POOLED_VALUES) {
                ClassShape kind = reader.nearest(declared, nodes[given.size()]);
                kindOfEach.add(kind);
                given.add(reader.value(kind.shape(), nodes[given.size()]));
            }

            Map<ClassShape, ClassShape> withNulls = new HashMap<>();
            BuiltInstances built = new BuiltInstances(type, mapper);
            for (int i = 0; i < given.size(); i++) {
                ClassShape shape = withNulls.computeIfAbsent(
                        kindOfEach.get(i),
                        kind -> ClassShapes.read(
                                kind.message().type(),
                                IntStream.range(0, given.size())
                                        .filter(other -> kindOfEach.get(other) == kind)
                                        .mapToObj(given::get)
                                        .toList()));
                Map<String, @Nullable Object> message = reader.conform(shape, given.get(i), nodes[i]);
                built.add(shape, message, true);
                if (nodes.length == 1) {
                    Variation.pool(shape.shape(), shape.textTypes(), message, seed).stream()
                            .skip(1)
                            .forEach(like -> built.add(shape, like, false));
                }
            }
            return built.message(
                    payload -> Samples.source(file, nodes.length, payload),
                    notes.sentences(),
                    nodes.length - given.size());
        });
    }

    private static List<Class<?>> kindsOf(Class<?> type) {
        Set<Class<?>> kinds = Subclasses.SEALED_ONLY.choicesFor(type).keySet();
        return kinds.isEmpty() ? List.of(type) : List.copyOf(kinds);
    }

    /** The kind whose fields differ least from the message's keys. */
    private ClassShape nearest(List<ClassShape> kinds, int message) {
        Set<String> keys = new HashSet<>();
        if (kinds.size() > 1 && tape.kind(message) == Kind.OBJECT) {
            tape.forEachEntry(message, (key, value) -> keys.add(key));
        }
        return Collections.min(
                kinds,
                Comparator.<ClassShape>comparingLong(kind -> keys.stream()
                                .filter(key -> !kind.message().fields().containsKey(key))
                                .count())
                        .thenComparingInt(kind -> kind.shape().fields().size()));
    }

    private Map<String, @Nullable Object> conform(ClassShape shape, Value value, int node) {
        try {
            return shape.conform(value);
        } catch (BadInputException e) {
            String cause = String.valueOf(e.getMessage()).replaceFirst("\\.$", "");
            throw new SampleException(tape.line(blamed(node, "", cause)), cause);
        }
    }

    // A refusal starts with the path of the value. An absent one is blamed on the object that lacks it.
    private int blamed(int node, String path, String cause) {
        Map<String, Integer> inner = new LinkedHashMap<>();
        if (tape.kind(node) == Kind.OBJECT) {
            tape.forEachEntry(node, (key, value) -> inner.put(Shapes.path(path, key), value));
        } else if (tape.kind(node) == Kind.LIST) {
            for (int item : tape.children(node)) {
                inner.put(path + "[" + inner.size() + "]", item);
            }
        }
        return inner.entrySet().stream()
                .filter(entry -> Stream.of(":", ".", "[").anyMatch(next -> cause.startsWith(entry.getKey() + next)))
                .findFirst()
                .map(entry -> blamed(entry.getValue(), entry.getKey(), cause))
                .orElse(node);
    }

    // Where the class has text, as for a BigDecimal, a number goes as it is spelled: 1.10 is not 1.1.
    private Value value(@Nullable Shape declared, int node) {
        Shape shape = declared == null ? null : Shapes.required(declared);
        Kind kind = tape.kind(node);
        values++;
        if (kind == Kind.LIST) {
            Shape element = shape instanceof Shape.ListOf list ? list.element() : null;
            return new Value.Sequence(Arrays.stream(tape.children(node))
                    .mapToObj(item -> value(element, item))
                    .toList());
        } else if (kind == Kind.OBJECT) {
            return object(shape, node);
        } else if (kind == Kind.NULL) {
            return Value.NULL;
        }
        String text = tape.text(node);
        if (kind == Kind.BINARY) {
            return new Value.Binary(text);
        } else if (kind == Kind.TEXT || shape == Shape.Scalar.TEXT) {
            return new Value.Text(text);
        } else if (kind == Kind.BOOL) {
            return new Value.Bool(Boolean.parseBoolean(text));
        }
        Long whole = kind == Kind.WHOLE ? Numerals.whole(text) : null;
        if (whole != null) {
            return new Value.Int(whole);
        }
        Double real = Numerals.nearest(text, false);
        if (real == null || !Numerals.keeps(text, false)) {
            throw new SampleException(
                    tape.line(node),
                    tape.show(node) + " is beyond a long and a double. Shorten it, or make the field a BigDecimal");
        }
        return new Value.Real(real);
    }

    private Value object(@Nullable Shape shape, int node) {
        Map<String, Shape> fields = new HashMap<>();
        if (shape instanceof Shape.Struct struct) {
            struct.fields().forEach(field -> fields.put(field.name(), field.shape()));
        }
        values += fields.size() / 2; // Absent ones take room in the pool too.
        List<Value.Entry> entries = new ArrayList<>();
        tape.forEachEntry(
                node,
                (key, value) -> entries.add(new Value.Entry(
                        key, value(shape instanceof Shape.MapOf map ? map.value() : fields.get(key), value))));
        return new Value.Mapping(entries);
    }
}
