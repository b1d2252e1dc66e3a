package org.wirebench.protocol.binary;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.wirebench.text.Value;

/** Writes values as BinaryWire reads them. A double always takes 64 bits, so that it stays a double, and exact. */
public final class BinaryWriter {
    private ByteBuffer out = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    private final List<Value.Entry> path = new ArrayList<>();

    private BinaryWriter() {}

    /**
     * A document without its size prefix. A mapping becomes its fields, and a sequence its values, with no names. The
     * result is never empty, because a prefix of zero would end the stream.
     *
     * @throws IllegalArgumentException for {@link RawBytes} that are not hex, text of type {@code UUID} that is no UUID, or
     *     a {@link Value.Decimal} that is whole or that no double holds. It names the field
     */
    public static byte[] write(Value body) {
        BinaryWriter writer = new BinaryWriter();
        try {
            writer.contents(body);
        } catch (IllegalArgumentException e) {
            String field = writer.path.stream().map(Value.Entry::name).collect(Collectors.joining("."));
            throw field.isEmpty() ? e : new IllegalArgumentException("field " + field + ": " + e.getMessage(), e);
        }
        if (writer.out.position() == 0) {
            writer.code(TypeCode.PADDING);
        }
        return Arrays.copyOf(writer.out.array(), writer.out.position());
    }

    private void contents(Value value) {
        if (value instanceof Value.Mapping mapping) {
            RawBytes.in(mapping).ifPresentOrElse(this::bytes, () -> fields(mapping.entries()));
        } else if (value instanceof Value.Sequence sequence) {
            sequence.items().forEach(this::value);
        } else {
            value(value);
        }
    }

    private void fields(List<Value.Entry> entries) {
        boolean anyNamed = entries.stream().anyMatch(entry -> !entry.key().equals(Value.NULL));
        for (Value.Entry entry : entries) {
            path.add(entry);
            if (!anyNamed || !entry.key().equals(Value.NULL)) {
                key(entry.key());
            }
            value(entry.value());
            path.remove(path.size() - 1);
        }
    }

    private void key(Value key) {
        if (key instanceof Value.Text name && name.value().chars().allMatch(c -> c <= 0xFF)) {
            sized(TypeCode.SHORT_NAME, TypeCode.LONG_NAME, name.value().getBytes(StandardCharsets.ISO_8859_1));
        } else if (key instanceof Value.Int number && number.value() >= 0 && number.value() <= Integer.MAX_VALUE) {
            code(TypeCode.FIELD_NUMBER);
            stopBit((int) number.value());
        } else {
            code(TypeCode.ANY_KEY);
            value(key);
        }
    }

    private void value(Value value) {
        if (value instanceof Value.Text text) {
            sized(TypeCode.SHORT_TEXT, TypeCode.LONG_TEXT, Cesu8.encode(text.value()));
        } else if (value instanceof Value.Int integer) {
            integer(integer.value());
        } else if (value instanceof Value.Real real) {
            code(TypeCode.FLOAT64).putDouble(real.value());
        } else if (value instanceof Value.Decimal decimal) {
            // As a double, a mask such as 0xFF00000000000000 would be read into a long as its largest value.
            value(decimal.asReal()
                    .filter(real -> !decimal.digits().matches("-?\\d+"))
                    .orElseThrow(() -> new IllegalArgumentException(
                            "BinaryWire has no number of this kind that holds all these digits."
                                    + " Put them in quotes, as a BigDecimal is sent, or round them")));
        } else if (value instanceof Value.Bool bool) {
            code(bool.value() ? TypeCode.TRUE : TypeCode.FALSE);
        } else if (value instanceof Value.Null) {
            code(TypeCode.NULL);
        } else if (value instanceof Value.Typed typed) {
            typed(typed);
        } else if (value instanceof Value.Binary binary) {
            byte[] bytes = binary.bytes();
            code(TypeCode.LENGTH32).putInt(bytes.length + 1);
            code(TypeCode.BYTE_ARRAY);
            bytes(bytes);
        } else if (value instanceof Value.Mapping mapping && mapping.entries().isEmpty()) {
            code(TypeCode.LENGTH8).put((byte) 0); // Sequences never have a short length, so this stays a mapping.
        } else {
            int start = code(TypeCode.LENGTH32).putInt(0).position();
            contents(value);
            out.putInt(start - Integer.BYTES, out.position() - start);
        }
    }

    private void typed(Value.Typed typed) {
        if (typed.type().equals(TypeCode.LITERAL_TYPE) && typed.value() instanceof Value.Text name) {
            counted(TypeCode.TYPE_LITERAL, Cesu8.encode(name.value()));
        } else if (typed.type().equals(TypeCode.UUID_TYPE) && typed.value() instanceof Value.Text text) {
            UUID uuid = UUID.fromString(text.value());
            code(TypeCode.UUID).putLong(uuid.getMostSignificantBits());
            room(Long.BYTES).putLong(uuid.getLeastSignificantBits());
        } else {
            counted(TypeCode.TYPE_PREFIX, Cesu8.encode(typed.type()));
            value(typed.value());
        }
    }

    private void integer(long value) {
        if (value >= 0 && value <= 0xFF) {
            code(TypeCode.UINT8).put((byte) value);
        } else if (value == (short) value) {
            code(TypeCode.INT16).putShort((short) value);
        } else if (value == (int) value) {
            code(TypeCode.INT32).putInt((int) value);
        } else {
            code(TypeCode.INT64).putLong(value);
        }
    }

    private void sized(int shortCode, int longCode, byte[] bytes) {
        if (bytes.length <= TypeCode.LONGEST_SHORT) {
            code(shortCode + bytes.length);
            bytes(bytes);
        } else {
            counted(longCode, bytes);
        }
    }

    private void counted(int code, byte[] bytes) {
        code(code);
        stopBit(bytes.length);
        bytes(bytes);
    }

    private void stopBit(int value) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            room(1).put((byte) (rest | 0x80));
        }
        room(1).put((byte) rest);
    }

    private void bytes(byte[] bytes) {
        room(bytes.length).put(bytes);
    }

    /** Writes a code, and leaves room for any number after it. */
    private ByteBuffer code(int code) {
        return room(1 + Long.BYTES).put((byte) code);
    }

    private ByteBuffer room(int count) {
        if (out.remaining() < count) {
            out = ByteBuffer.allocate(Math.max(out.position() + count, 2 * out.capacity()))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(out.flip());
        }
        return out;
    }
}
