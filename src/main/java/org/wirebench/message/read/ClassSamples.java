package org.wirebench.message.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.StoredPayload;
import org.wirebench.message.type.ClassShape;
import org.wirebench.message.type.ClassShapes;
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

    public static UserMessage seeded(Class<?> type, long seed) {
        ClassShape shape = ClassShapes.read(type);
        StoredPayload payload =
                new StoredPayload(UserMessage.id(type.getSimpleName()), shape.shape(), shape.seeded(seed));
        return new UserMessage(
                payload,
                origin(type) + "The pool holds " + payload.messages().size() + " made-up messages.",
                shape.notes(),
                0);
    }

    /** A transcript gives its messages of {@code messageType}, or else those named as the class is. */
    public static UserMessage read(Class<?> type, Path file, @Nullable String messageType, long seed) {
        return Samples.reporting(file, () -> {
            Shape.Struct declared = ClassShapes.read(type).shape();
            Notes notes = new Notes();
            SampleFile sample =
                    SampleFile.read(file, messageType == null ? type.getSimpleName() : messageType, false, notes);
            int[] nodes = sample.messages();
            ClassSamples reader = new ClassSamples(sample.tape());
            List<Value> given = new ArrayList<>();
            while (given.size() < nodes.length && reader.values < Samples.MOST_POOLED_VALUES) {
                given.add(reader.value(declared, nodes[given.size()]));
            }
            ClassShape shape = ClassShapes.read(type, given);
            List<Map<String, @Nullable Object>> messages = new ArrayList<>();
            given.forEach(value -> messages.add(reader.conform(shape, value, nodes[messages.size()])));
            StoredPayload payload =
                    Samples.payload(UserMessage.id(type.getSimpleName()), shape.shape(), messages, nodes.length, seed);
            return new UserMessage(
                    payload,
                    origin(type) + Samples.source(file, nodes.length, payload),
                    Stream.concat(shape.notes().stream(), notes.sentences().stream())
                            .toList(),
                    nodes.length - given.size());
        });
    }

    private static String origin(Class<?> type) {
        return "What is timed is a generated class of the same shape as " + type.getName()
                + ", not that class itself. ";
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
