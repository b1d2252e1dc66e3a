package org.wirebench.protocol.binary;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.wirebench.text.Value;

/**
 * A strict reader of what BinaryWire writes. Chronicle's own converters accept corrupt input, and can fail to end.
 *
 * <p>Values with no names (a fieldless message, or one bare value) are a sequence. One among named fields has a null
 * key. Dates and UUIDs are text. A 32-bit float is widened exactly, since BinaryWire also stores doubles and longs
 * that way. Chronicle writes an empty list, map and object alike; they read as an empty sequence.
 *
 * <p>A block may hold raw bytes, as a {@code BytesMarshallable} does, and nothing marks it. So a block that fails to
 * parse is corrupt if it first showed enough signs of being BinaryWire, and is {@link RawBytes} otherwise.
 */
public final class BinaryReader {
    /** A readable name or text, or a 32-bit length that fits, is enough by itself. Any other item is one sign. */
    private static final int ENOUGH_SIGNS = 4;

    private static final int SHORTEST_TELLING_TEXT = 4;
    private static final Value EMPTY_MAPPING = new Value.Mapping(List.of());

    private final Cursor in;
    private final boolean typedUuids;
    private long signs;

    private BinaryReader(ByteBuffer body, boolean typedUuids) {
        this.typedUuids = typedUuids;
        in = new Cursor(body);
    }

    /**
     * Reads the remaining bytes, a document without its size prefix. The buffer's position is left alone.
     *
     * @throws BinaryException if they are not BinaryWire, or nest too deeply
     */
    public static Value read(ByteBuffer body) {
        return new BinaryReader(body, false).items(1, EMPTY_MAPPING);
    }

    /** As {@link #read}, but empty for bytes that show no sign of ever having been BinaryWire. */
    public static Optional<Value> readUnlessRaw(ByteBuffer body) {
        return readUnlessRaw(body, false);
    }

    /** {@code typedUuids} gives a UUID's text the type {@code UUID}, so that {@link BinaryWriter} can restore it. */
    public static Optional<Value> readUnlessRaw(ByteBuffer body, boolean typedUuids) {
        BinaryReader reader = new BinaryReader(body, typedUuids);
        try {
            return Optional.of(reader.items(1, EMPTY_MAPPING));
        } catch (BinaryException e) {
            if (reader.signs >= ENOUGH_SIGNS) {
                throw e;
            } else if (lostOnlyItsFirstCode(body.slice())) {
                throw new BinaryException(0, "the code before the first field's name is damaged");
            }
            return Optional.empty();
        }
    }

    /** Whether any first byte, then a name, leads to a whole and unmistakable document. */
    private static boolean lostOnlyItsFirstCode(ByteBuffer body) {
        int end = 1;
        while (end < body.limit() && isPrintable(body.get(end))) {
            end++;
        }
        if (end == 1 || end > TypeCode.LONGEST_SHORT + 1 || end == body.limit()) {
            return false;
        }
        BinaryReader rest = new BinaryReader(body.position(end), false);
        try {
            rest.items(1, EMPTY_MAPPING);
            return rest.signs + (end - 2) >= ENOUGH_SIGNS;
        } catch (BinaryException e) {
            return false;
        }
    }

    private Value items(int depth, Value ifEmpty) {
        checkDepth(depth);
        List<Value.Entry> entries = new ArrayList<>();
        boolean named = false;
        for (int code = skipFiller(); code >= 0; code = skipFiller()) {
            if (TypeCode.startsKey(code)) {
                named = true;
                entries.add(new Value.Entry(key(depth), fieldValue(depth)));
            } else {
                entries.add(new Value.Entry(Value.NULL, value(depth)));
            }
        }
        if (named) {
            return new Value.Mapping(entries);
        }
        return entries.isEmpty()
                ? ifEmpty
                : new Value.Sequence(entries.stream().map(Value.Entry::value).toList());
    }

    private void checkDepth(int depth) {
        if (depth > Value.MAX_DEPTH) {
            signs += ENOUGH_SIGNS;
            throw new BinaryException(in.position(), "values nest more than " + Value.MAX_DEPTH + " levels deep");
        }
    }

    /** Passes over padding and comments, and returns the next code, or -1. */
    private int skipFiller() {
        while (true) {
            int code = in.peek();
            if (code != TypeCode.PADDING
                    && code != TypeCode.PADDING32
                    && code != TypeCode.COMMENT
                    && code != TypeCode.HINT) {
                return code;
            }
            in.uint8();
            if (code == TypeCode.PADDING32) {
                in.take(in.need(4).getInt());
            } else if (code != TypeCode.PADDING) {
                longText();
            }
        }
    }

    private Value key(int depth) {
        int code = in.uint8();
        if (code == TypeCode.ANY_KEY) {
            return value(depth);
        } else if (code == TypeCode.FIELD_NUMBER) {
            Value number = new Value.Int(in.stopBit());
            signs += in.peek() >= TypeCode.LENGTH8 ? ENOUGH_SIGNS - 1 : 0;
            return number;
        }
        String name = in.latin1(code >= TypeCode.SHORT_NAME ? code - TypeCode.SHORT_NAME : in.stopBit());
        if (!name.isEmpty() && isPrintable(name)) {
            // One letter turns up in raw bytes too often to be enough.
            signs += name.length() == 1 ? ENOUGH_SIGNS - 1 : ENOUGH_SIGNS;
        }
        return new Value.Text(name);
    }

    private Value fieldValue(int depth) {
        int code = skipFiller();
        // Older versions wrote a small number with no code. Anywhere but after a name, such a byte is damage.
        return code >= 0 && code < TypeCode.LENGTH8 ? new Value.Int(in.uint8()) : value(depth);
    }

    private Value value(int depth) {
        if (skipFiller() < 0) {
            throw new BinaryException(in.position(), "a value is missing");
        }
        int code = in.uint8();
        Value value = switch (code) {
            case TypeCode.LENGTH8 -> block(in.uint8(), depth, EMPTY_MAPPING);
            case TypeCode.LENGTH16 -> block(in.need(2).getShort() & 0xFFFF, depth, EMPTY_MAPPING);
            case TypeCode.LENGTH32 -> longBlock(depth);
            case TypeCode.LONG_ARRAY -> longArray(depth);
            case TypeCode.TYPE_PREFIX -> typed(depth);
            default -> scalar(code);
        };
        signs++;
        return value;
    }

    private Value scalar(int code) {
        return switch (code) {
            case TypeCode.NULL -> Value.NULL;
            case TypeCode.FALSE, TypeCode.TRUE -> new Value.Bool(code == TypeCode.TRUE);
            case TypeCode.UINT8 -> new Value.Int(in.uint8());
            case TypeCode.UINT16 -> new Value.Int(in.need(2).getShort() & 0xFFFF);
            case TypeCode.UINT32 -> new Value.Int(in.need(4).getInt() & 0xFFFF_FFFFL);
            case TypeCode.INT8 -> new Value.Int(in.need(1).get());
            case TypeCode.INT16 -> new Value.Int(in.need(2).getShort());
            case TypeCode.INT32 -> new Value.Int(in.need(4).getInt());
            case TypeCode.INT64, TypeCode.INT64_HEX -> new Value.Int(in.need(8).getLong());
            case TypeCode.FLOAT32 -> new Value.Real(in.need(4).getFloat());
            case TypeCode.FLOAT64 -> new Value.Real(in.need(8).getDouble());
            case TypeCode.HUNDREDTHS -> new Value.Real(in.stopBit() / 1e2);
            case TypeCode.TEN_THOUSANDTHS -> new Value.Real(in.stopBit() / 1e4);
            case TypeCode.MILLIONTHS -> new Value.Real(in.stopBit() / 1e6);
            case TypeCode.UUID -> uuid();
            case TypeCode.LONG_TEXT, TypeCode.TIME, TypeCode.DATE, TypeCode.DATE_TIME, TypeCode.ZONED_DATE_TIME ->
                longText();
            case TypeCode.TYPE_LITERAL -> new Value.Typed(TypeCode.LITERAL_TYPE, longText());
            default -> {
                if (code < TypeCode.SHORT_TEXT) {
                    throw new BinaryException(
                            in.position() - 1, String.format(Locale.ROOT, "0x%02X does not start a value", code));
                }
                yield new Value.Text(text(code - TypeCode.SHORT_TEXT));
            }
        };
    }

    private Value uuid() {
        Value text = new Value.Text(new UUID(in.need(8).getLong(), in.need(8).getLong()).toString());
        return typedUuids ? new Value.Typed(TypeCode.UUID_TYPE, text) : text;
    }

    private Value longText() {
        long length = in.stopBit();
        return length == -1 ? Value.NULL : new Value.Text(text(length));
    }

    private String text(long length) {
        String text = in.text(length);
        signs += text.length() >= SHORTEST_TELLING_TEXT && isPrintable(text) ? ENOUGH_SIGNS : 0;
        return text;
    }

    private Value typed(int depth) {
        String type = text(in.stopBit());
        if (type.isEmpty()) {
            throw new BinaryException(in.position() - 1, "a type has no name");
        }
        // A type adds no level, unless it is the type of a type.
        int inner = skipFiller() == TypeCode.TYPE_PREFIX ? depth + 1 : depth;
        checkDepth(inner);
        Value value = value(inner);
        boolean saysNothingNew = value instanceof Value.Typed typed
                ? typed.type().equals(type)
                : value instanceof Value.Binary && (type.equals("byte[]") || type.equals("[B"));
        return saysNothingNew ? value : new Value.Typed(type, value);
    }

    private Value longBlock(int depth) {
        long length = in.need(4).getInt() & 0xFFFF_FFFFL;
        signs += length > 0 && length <= in.remaining() ? ENOUGH_SIGNS : 0;
        return block(length, depth, new Value.Sequence(List.of()));
    }

    private Value block(long length, int depth, Value ifEmpty) {
        int outer = in.enter(length);
        int start = in.position();
        long signsBefore = signs;
        try {
            if (in.peek() == TypeCode.BYTE_ARRAY) {
                in.uint8();
                return Value.Binary.of(in.bytes(in.remaining()));
            }
            return items(depth + 1, ifEmpty);
        } catch (BinaryException e) {
            if (signs - signsBefore >= ENOUGH_SIGNS) {
                throw e;
            }
            in.moveTo(start);
            return RawBytes.of(in.take(length));
        } finally {
            in.leave(outer);
        }
    }

    private Value longArray(int depth) {
        checkDepth(depth + 1);
        long capacity = in.need(8).getLong();
        long used = in.need(8).getLong();
        if (used < 0 || used > capacity || capacity > in.remaining() / Long.BYTES) {
            throw new BinaryException(in.position() - 16, "an array of longs has an impossible size");
        }
        List<Value> items = new ArrayList<>();
        while (items.size() < capacity) {
            items.add(new Value.Int(in.need(8).getLong()));
        }
        return new Value.Sequence(items);
    }

    private static boolean isPrintable(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isPrintable(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isPrintable(int c) {
        return c >= ' ' && c <= '~';
    }
}
