package org.wirebench.protocol.wire;

import java.util.Base64;
import java.util.List;
import java.util.Map;
import net.openhft.chronicle.wire.JSONWire;
import net.openhft.chronicle.wire.ValueOut;
import net.openhft.chronicle.wire.Wire;
import net.openhft.chronicle.wire.WriteMarshallable;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;
import org.wirebench.protocol.value.TextForms;

/** Writes fields on the wires that carry their names: text, JSON and binary. */
final class NamedWriter {
    private final Wire wire;
    private final FieldTrail trail;
    private final Literals literals;

    NamedWriter(Wire wire, FieldTrail trail) {
        this.wire = wire;
        this.trail = trail;
        this.literals = new Literals(wire);
    }

    void fields(Object message, JavaType type) {
        if (WireKind.marshalsItself(type.raw())) {
            SelfMarshalling.write(message, wire, trail);
            return;
        }
        for (Members.Member member : Members.of(type.raw()).list()) {
            step("." + member.key(), literals.name(member.key()), member.get(message), type.resolve(member.type()));
        }
    }

    void value(ValueOut out, @Nullable Object value, JavaType type) {
        if (value == null) {
            out.nu11();
            return;
        } else if (Wrappers.covers(type)) {
            value(out, Wrappers.unwrap(value), Wrappers.content(type));
            return;
        }
        switch (WireKind.of(type)) {
            case BOOLEAN -> out.bool((Boolean) value);
            case INTEGER, REAL -> literals.number(out, (Number) value, type, false);
            case TEXT -> literals.text(out, TextForms.print(value).orElseGet(value::toString));
            case BYTES -> bytes(out, (byte[]) value);
            case SEQUENCE -> sequence(out, Instances.items(value), type.argument(0));
            case MAP -> map(out, Instances.entries(value), type);
            case ANY -> any(out, value);
            case OBJECT -> object(out, value, type);
        }
    }

    private void step(String step, ValueOut out, @Nullable Object value, JavaType type) {
        trail.enter(step);
        value(out, value, type);
        trail.leave();
    }

    private void any(ValueOut out, Object value) {
        if (value instanceof Map<?, ?> map && !map.keySet().stream().allMatch(key -> isName(key, WireKind.ANY))) {
            throw new IllegalArgumentException("with these keys it would be read back as a list. Declare it as a Map");
        }
        JavaType standIn = WireKind.ofValue(value).standIn();
        if (WireKind.of(standIn) == WireKind.REAL) {
            literals.number(out, (Number) value, standIn, true);
        } else {
            value(out, value, standIn);
        }
    }

    private void bytes(ValueOut out, byte[] bytes) {
        if (wire.isBinary()) {
            out.bytes(bytes);
            return;
        }
        // JSON has no tags, so there the Base64 is plain text.
        if (!(wire instanceof JSONWire)) {
            out.typePrefix("!binary");
        }
        out.text(Base64.getEncoder().encodeToString(bytes));
    }

    private void sequence(ValueOut out, List<@Nullable Object> items, JavaType type) {
        out.sequence(each -> {
            for (int i = 0; i < items.size(); i++) {
                step("[" + i + "]", each, items.get(i), type);
            }
        });
    }

    /** A map whose keys cannot all be field names is a sequence: key, value, key, value. */
    private void map(ValueOut out, Map<?, ?> map, JavaType type) {
        if (map.keySet().stream().allMatch(key -> isName(key, WireKind.of(type.argument(0))))) {
            braces(
                    out,
                    w -> map.forEach((key, value) -> {
                        String name = TextForms.print(key).orElseGet(key::toString);
                        step("." + name, literals.name(name), value, type.argument(1));
                    }));
        } else {
            out.sequence(each -> map.forEach((key, value) -> {
                step(".key", each, key, type.argument(0));
                step("." + key, each, value, type.argument(1));
            }));
        }
    }

    private boolean isName(@Nullable Object key, WireKind declared) {
        // BinaryWire's field names are 8-bit.
        if (wire.isBinary() && String.valueOf(key).chars().anyMatch(c -> c > Byte.MAX_VALUE)) {
            return false;
        }
        return switch (declared) {
            case TEXT, INTEGER, BOOLEAN -> key != null;
            case ANY -> key instanceof String;
            default -> false;
        };
    }

    private void object(ValueOut out, Object value, JavaType declared) {
        String name = Subtypes.name(value, declared);
        JavaType actual = Subtypes.named(name, declared);
        if (!Subtypes.varies(declared)) {
            body(out, value, actual);
        } else if (wire instanceof JSONWire) {
            braces(out, w -> body(w.write("@" + name), value, actual));
        } else {
            body(out.typePrefix(name), value, actual);
        }
    }

    void body(ValueOut out, Object value, JavaType actual) {
        if (WireKind.of(actual) == WireKind.OBJECT) {
            braces(out, w -> fields(value, actual));
        } else {
            value(out, value, actual);
        }
    }

    private static void braces(ValueOut out, WriteMarshallable content) {
        out.marshallable(content);
    }
}
