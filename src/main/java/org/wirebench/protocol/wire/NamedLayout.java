package org.wirebench.protocol.wire;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import net.openhft.chronicle.wire.BracketType;
import net.openhft.chronicle.wire.JSONWire;
import net.openhft.chronicle.wire.ReadMarshallable;
import net.openhft.chronicle.wire.ValueIn;
import net.openhft.chronicle.wire.Wire;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;

/**
 * Fields by name, in any order, on the text, JSON and binary wires. Chronicle reads a missing or malformed field as
 * zero; this refuses it.
 */
final class NamedLayout implements WireLayout {
    private final Wire wire;
    private final FieldTrail trail;
    private final NamedWriter writer;
    private final Tokens tokens;

    NamedLayout(Wire wire, FieldTrail trail) {
        this.wire = wire;
        this.trail = trail;
        this.tokens = new Tokens(wire);
        this.writer = new NamedWriter(wire, trail);
    }

    @Override
    public void writeFields(Object message, JavaType type) {
        writer.fields(message, type);
    }

    @Override
    public void writeEvent(String name, Object message, JavaType type) {
        writer.body(wire.writeEventName(name), message, type);
    }

    @Override
    public @Nullable Object readEvent(Function<String, JavaType> types) {
        StringBuilder name = new StringBuilder();
        ValueIn in = wire.readEventName(name);
        return body(in, types.apply(name.toString()));
    }

    @Override
    public Object readFields(JavaType type) {
        if (WireKind.marshalsItself(type.raw())) {
            return SelfMarshalling.read(type.raw(), wire, trail);
        }
        Members members = Members.of(type.raw());
        List<String> names = members.list().stream().map(Members.Member::key).toList();
        Map<String, @Nullable Object> found = new HashMap<>();
        entries((name, in) -> {
            if (!names.contains(name) || found.containsKey(name)) {
                throw new IllegalArgumentException("field '" + FieldTrail.brief(name) + "' is "
                        + (names.contains(name) ? "repeated" : "unknown") + ". The fields are " + names);
            }
            JavaType declared =
                    type.resolve(members.list().get(names.indexOf(name)).type());
            found.put(name, step("." + name, in, declared));
        });
        List<@Nullable Object> values = new ArrayList<>();
        for (Members.Member member : members.list()) {
            JavaType declared = type.resolve(member.type());
            Object empty = Wrappers.covers(declared) ? Wrappers.wrap(declared, null) : null;
            if (empty == null
                    && !found.containsKey(member.key())
                    && (declared.raw().isPrimitive() || !member.isNullable())) {
                throw new IllegalArgumentException(
                        "field '" + member.key() + "' is missing. Only one that is Optional or @Nullable may be");
            }
            values.add(found.getOrDefault(member.key(), empty));
        }
        return members.create(values);
    }

    private void entries(BiConsumer<String, ValueIn> reader) {
        StringBuilder name = new StringBuilder();
        while (wire.hasMore()) {
            long start = wire.bytes().readPosition();
            ValueIn in = wire.readEventName(name);
            reader.accept(name.toString(), in);
            requireProgress(start);
        }
    }

    private void items(ValueIn in, Consumer<ValueIn> reader) {
        expect(BracketType.SEQ, "a sequence");
        in.sequence(this, (self, each) -> {
            while (each.hasNextSequenceItem()) {
                long start = wire.bytes().readPosition();
                reader.accept(each);
                requireProgress(start);
            }
        });
    }

    private <T> @Nullable T braces(ValueIn in, Supplier<@Nullable T> content) {
        expect(BracketType.MAP, "fields in braces");
        List<@Nullable T> result = new ArrayList<>();
        ReadMarshallable reader = w -> result.add(content.get());
        in.marshallable(reader);
        return result.get(0);
    }

    private void requireProgress(long start) {
        if (wire.bytes().readPosition() <= start) {
            throw new IllegalArgumentException("it is malformed at byte " + start);
        }
    }

    private void expect(BracketType bracket, String what) {
        if (!tokens.isEmptyBlock() && tokens.bracket() != bracket) {
            throw new IllegalArgumentException("expected " + what);
        }
    }

    private @Nullable Object step(String step, ValueIn in, JavaType type) {
        trail.enter(step);
        Object value = value(in, type);
        trail.leave();
        return value;
    }

    private @Nullable Object value(ValueIn in, JavaType type) {
        if (Wrappers.covers(type)) {
            return Wrappers.wrap(type, value(in, Wrappers.content(type)));
        }
        wire.consumePadding();
        if (wire.bytes().readRemaining() <= 0) {
            throw new IllegalArgumentException("it has no value");
        } else if (in.isNull()) {
            if (type.raw().isPrimitive()) {
                throw new IllegalArgumentException("a " + type.raw() + " cannot be null");
            }
            return null;
        }
        return switch (WireKind.of(type)) {
            case BOOLEAN, INTEGER, TEXT, REAL, BYTES -> tokens.scalar(type);
            case SEQUENCE -> {
                List<@Nullable Object> items = new ArrayList<>();
                items(in, each -> items.add(step("[" + items.size() + "]", each, type.argument(0))));
                yield Instances.sequence(type, items);
            }
            case MAP -> map(in, type);
            case OBJECT -> object(in, type);
            case ANY ->
                switch (tokens.bracket()) {
                    case MAP -> value(in, WireKind.MAP.standIn());
                    case SEQ -> value(in, WireKind.SEQUENCE.standIn());
                    default -> tokens.anyScalar();
                };
        };
    }

    private Object map(ValueIn in, JavaType type) {
        Map<@Nullable Object, @Nullable Object> map = Instances.map(type);
        JavaType keys = WireKind.of(type.argument(0)) == WireKind.ANY ? WireKind.TEXT.standIn() : type.argument(0);
        if (tokens.bracket() == BracketType.SEQ) {
            items(in, each -> {
                Object key = step(".key", each, type.argument(0));
                if (!each.hasNextSequenceItem()) {
                    throw new IllegalArgumentException("its last key has no value");
                }
                Instances.put(map, key, step("." + key, each, type.argument(1)));
            });
        } else {
            braces(in, () -> {
                entries((name, each) ->
                        Instances.put(map, Instances.parse(keys, name), step("." + name, each, type.argument(1))));
                return map;
            });
        }
        return map;
    }

    private @Nullable Object object(ValueIn in, JavaType declared) {
        if (wire instanceof JSONWire && Subtypes.varies(declared)) {
            return braces(in, () -> readEvent(name -> Subtypes.named(name.replaceFirst("^@", ""), declared)));
        }
        return body(in, Subtypes.named(tokens.typeName().orElse(declared.raw().getSimpleName()), declared));
    }

    private @Nullable Object body(ValueIn in, JavaType actual) {
        wire.consumePadding();
        return WireKind.of(actual) == WireKind.OBJECT ? braces(in, () -> readFields(actual)) : value(in, actual);
    }
}
