package org.wirebench.protocol.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.openhft.chronicle.wire.ValueIn;
import net.openhft.chronicle.wire.ValueOut;
import net.openhft.chronicle.wire.Wire;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.TextForms;

/**
 * RawWire has no names, brackets or types, and no null except for text. So what may be null follows a flag, a
 * container follows its count, and a subtype follows its name.
 */
final class RawLayout implements WireLayout {
    private final Wire wire;
    private final ValueOut out;
    private final ValueIn in;
    private final FieldTrail trail;

    RawLayout(Wire wire, FieldTrail trail) {
        this.wire = wire;
        this.out = wire.getValueOut();
        this.in = wire.getValueIn();
        this.trail = trail;
    }

    @Override
    public void writeFields(Object message, JavaType type) {
        if (WireKind.marshalsItself(type.raw())) {
            SelfMarshalling.write(message, wire, trail);
            return;
        }
        for (Members.Member member : Members.of(type.raw()).list()) {
            write("." + member.key(), member.get(message), type.resolve(member.type()));
        }
    }

    @Override
    public Object readFields(JavaType type) {
        if (WireKind.marshalsItself(type.raw())) {
            return SelfMarshalling.read(type.raw(), wire, trail);
        }
        Members members = Members.of(type.raw());
        List<@Nullable Object> values = new ArrayList<>();
        for (Members.Member member : members.list()) {
            values.add(read("." + member.key(), type.resolve(member.type())));
        }
        return members.create(values);
    }

    @Override
    public void writeEvent(String name, Object message, JavaType type) {
        out.text(name);
        write(message, type);
    }

    @Override
    public @Nullable Object readEvent(Function<String, JavaType> types) {
        return read(types.apply(String.valueOf(text())));
    }

    private void write(String step, @Nullable Object value, JavaType type) {
        trail.enter(step);
        write(value, type);
        trail.leave();
    }

    private void write(@Nullable Object value, JavaType type) {
        if (Wrappers.covers(type)) {
            write(Wrappers.unwrap(value), Wrappers.content(type));
            return;
        }
        WireKind kind = WireKind.of(type);
        if (kind == WireKind.TEXT) {
            out.text(value == null ? null : TextForms.print(value).orElseGet(value::toString));
            return;
        } else if (!type.raw().isPrimitive()) {
            out.bool(value != null);
        }
        if (value == null) {
            return;
        }
        switch (kind) {
            case BOOLEAN -> out.bool((Boolean) value);
            case INTEGER, REAL -> SizedNumbers.write(out, (Number) value, type);
            case BYTES -> {
                out.int32(((byte[]) value).length);
                wire.bytes().write((byte[]) value);
            }
            case SEQUENCE -> {
                List<@Nullable Object> items = Instances.items(value);
                out.int32(items.size());
                for (int i = 0; i < items.size(); i++) {
                    write("[" + i + "]", items.get(i), type.argument(0));
                }
            }
            case MAP -> {
                Map<?, ?> map = Instances.entries(value);
                out.int32(map.size());
                map.forEach((key, item) -> {
                    write(".key", key, type.argument(0));
                    write("." + key, item, type.argument(1));
                });
            }
            case ANY -> {
                WireKind actual = WireKind.ofValue(value);
                writeEvent(actual.name(), value, actual.standIn());
            }
            default -> writeObject(value, type);
        }
    }

    private void writeObject(Object value, JavaType declared) {
        String name = Subtypes.name(value, declared);
        if (Subtypes.varies(declared)) {
            out.text(name);
        }
        if (value instanceof Enum<?> constant) {
            out.text(constant.name());
        } else {
            writeFields(value, Subtypes.named(name, declared));
        }
    }

    private @Nullable Object read(String step, JavaType type) {
        trail.enter(step);
        Object value = read(type);
        trail.leave();
        return value;
    }

    private @Nullable Object read(JavaType type) {
        if (Wrappers.covers(type)) {
            return Wrappers.wrap(type, read(Wrappers.content(type)));
        }
        WireKind kind = WireKind.of(type);
        if (wire.bytes().readRemaining() < SizedNumbers.width(type)) {
            throw new IllegalArgumentException("the document ends before this field");
        } else if (kind != WireKind.TEXT && !type.raw().isPrimitive() && !in.bool()) {
            return null;
        }
        return switch (kind) {
            case BOOLEAN -> in.bool();
            case INTEGER, REAL -> SizedNumbers.read(in, type);
            case TEXT -> {
                String text = text();
                yield text == null ? null : Instances.parse(type, text);
            }
            case BYTES -> {
                byte[] bytes = new byte[count()];
                wire.bytes().read(bytes);
                yield bytes;
            }
            case SEQUENCE -> {
                List<@Nullable Object> items = new ArrayList<>();
                for (int count = count(); items.size() < count; ) {
                    items.add(read("[" + items.size() + "]", type.argument(0)));
                }
                yield Instances.sequence(type, items);
            }
            case MAP -> {
                Map<@Nullable Object, @Nullable Object> map = Instances.map(type);
                for (int left = count(); left > 0; left--) {
                    Object key = read(".key", type.argument(0));
                    Instances.put(map, key, read("." + key, type.argument(1)));
                }
                yield map;
            }
            case ANY -> read("", WireKind.valueOf(String.valueOf(text())).standIn());
            case OBJECT -> {
                JavaType actual = Subtypes.varies(type) ? Subtypes.named(String.valueOf(text()), type) : type;
                yield actual.raw().isEnum() ? read(actual) : readFields(actual);
            }
        };
    }

    /** RawWire's {@code text()} reads UTF-8 as 8-bit characters; {@code textTo} does not. */
    private @Nullable String text() {
        StringBuilder text = in.textTo(new StringBuilder());
        return text == null ? null : text.toString();
    }

    /** Every item takes at least a byte, so a false count cannot make this allocate much. */
    private int count() {
        int count = in.int32();
        if (count < 0 || count > wire.bytes().readRemaining()) {
            throw new IllegalArgumentException("its count, " + count + ", does not fit the document");
        }
        return count;
    }
}
