package org.wirebench.protocol.golden;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/**
 * Gives placeholders to the marked values of some messages. A set or map without an order was sorted by values that
 * change from run to run, so it is first sorted again, by all that does not.
 */
final class Numbering {
    /** Starts the type name of a marked value, which no class's can. The name of its field follows. */
    private static final String MARK = "\0";

    /** How many links between marked values are followed to tell two of them apart. */
    private static final int ROUNDS = 4;

    private final List<Recorded> messages;
    private final Placeholders placeholders;
    private @Nullable Map<Value, Long> roles;

    Numbering(List<Recorded> messages, Placeholders placeholders) {
        this.messages = messages;
        this.placeholders = placeholders;
    }

    /** Marks a value to be numbered after this field. {@link Placeholders#ANY} stays as it is. */
    static Value mark(Value value, String field) {
        return new Value.Typed(MARK + field, value);
    }

    List<Recorded> numbered() {
        return messages.stream()
                .map(message -> message.with(number(message.body(), message.snapshot())))
                .toList();
    }

    private Value number(Value value, Snapshot snapshot) {
        if (value instanceof Value.Typed mark && isMark(mark)) {
            return mark.value().equals(Placeholders.ANY)
                    ? Placeholders.ANY
                    : placeholders.standingFor(mark.value(), mark.type().substring(MARK.length()));
        }
        Stream<Value> parts = ValueParts.of(value).stream();
        if (isLoose(value, snapshot)) {
            parts = parts.map(part -> holdsMark(value instanceof Value.Mapping ? ValueParts.key(part) : part)
                            ? new Ranked(
                                    part, shape(part, snapshot, hidden -> ""), shape(part, snapshot, this::identity))
                            : new Ranked(part, "", ""))
                    .sorted(Comparator.comparing(Ranked::shape).thenComparing(Ranked::identity))
                    .map(Ranked::part);
        }
        return ValueParts.with(value, parts.map(part -> number(part, snapshot)).toList());
    }

    private String identity(Value hidden) {
        return placeholders.of(hidden).map(YamlWriter::inline).orElseGet(() -> String.valueOf(roles().get(hidden)));
    }

    /** For each marked value, a hash of the places where it occurs, which is the same on every run. */
    private Map<Value, Long> roles() {
        if (roles == null) {
            Map<Value, Long> known = Map.of();
            for (int round = 0; round < ROUNDS; round++) {
                Map<Value, Long> next = new HashMap<>();
                for (int i = 0; i < messages.size(); i++) {
                    addRoles(messages.get(i).body(), messages.get(i).snapshot(), mix(i), known, next);
                }
                known = next;
            }
            roles = known;
        }
        return roles;
    }

    private static void addRoles(
            Value value, Snapshot snapshot, long place, Map<Value, Long> known, Map<Value, Long> next) {
        if (value instanceof Value.Typed mark && isMark(mark)) {
            next.merge(mark.value(), place, Long::sum);
            return;
        }
        List<Value> parts = ValueParts.of(value);
        for (int i = 0; i < parts.size(); i++) {
            int step = isLoose(value, snapshot)
                    ? shape(parts.get(i), snapshot, hidden -> String.valueOf(known.get(hidden)))
                            .hashCode()
                    : i;
            addRoles(parts.get(i), snapshot, mix(place + step), known, next);
        }
    }

    private static long mix(long value) {
        long spread = (value + 1) * 0x9E3779B97F4A7C15L;
        return spread ^ (spread >>> 29);
    }

    /** Text that depends on marked values only through {@code marked}. */
    private static String shape(Value value, Snapshot snapshot, Function<Value, String> marked) {
        if (value instanceof Value.Typed typed) {
            return typed.type()
                    + (isMark(typed) ? marked.apply(typed.value()) : shape(typed.value(), snapshot, marked));
        }
        List<Value> parts = ValueParts.of(value);
        Stream<String> shapes = parts.stream().map(part -> shape(part, snapshot, marked));
        return parts.isEmpty()
                ? YamlWriter.inline(value)
                : (isLoose(value, snapshot) ? shapes.sorted() : shapes).collect(Collectors.joining(",", "[", "]"));
    }

    /** Whether the order of its marked parts can change from run to run. */
    private static boolean isLoose(Value value, Snapshot snapshot) {
        return snapshot.isUnordered(value) || snapshot.isSortedText(value);
    }

    private static boolean holdsMark(Value value) {
        return (value instanceof Value.Typed typed && isMark(typed))
                || ValueParts.of(value).stream().anyMatch(Numbering::holdsMark);
    }

    private static boolean isMark(Value.Typed typed) {
        return typed.type().startsWith(MARK);
    }

    private record Ranked(Value part, String shape, String identity) {}
}
