package org.wirebench.protocol.wire;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.BinaryWireCode;
import net.openhft.chronicle.wire.BracketType;
import net.openhft.chronicle.wire.JSONWire;
import net.openhft.chronicle.wire.ValueIn;
import net.openhft.chronicle.wire.Wire;
import org.wirebench.protocol.value.JavaType;

/** What comes next on a text, JSON or binary wire. Refuses a scalar that Chronicle would coerce to zero or false. */
final class Tokens {
    private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,19}");
    private static final Pattern REAL = Pattern.compile("-?([0-9]+(\\.[0-9]*)?([eE][-+]?[0-9]+)?|Infinity)|NaN");

    private final Wire wire;
    private final ValueIn in;
    private final Bytes<?> bytes;

    Tokens(Wire wire) {
        this.wire = wire;
        this.in = wire.getValueIn();
        this.bytes = wire.bytes();
    }

    /** BinaryWire writes an empty list, map and object alike. */
    boolean isEmptyBlock() {
        return blockLength() == 0;
    }

    BracketType bracket() {
        // Chronicle would judge an empty block by the byte after it.
        return isEmptyBlock() ? BracketType.SEQ : in.getBracketType();
    }

    /** Takes the type prefix, if there is one, as mere text. */
    Optional<String> typeName() {
        if (wire instanceof JSONWire || !in.isTyped()) {
            return Optional.empty();
        }
        bytes.readSkip(1);
        // TextWire offers the name only by loading its class.
        String name = wire.isBinary() ? bytes.readUtf8() : bytes.parseUtf8(c -> c <= ' ');
        wire.consumePadding();
        return Optional.of(String.valueOf(name));
    }

    Object scalar(JavaType type) {
        WireKind kind = WireKind.of(type);
        if (bracket() != BracketType.NONE) {
            throw new IllegalArgumentException("expected a single value");
        } else if (kind == WireKind.BYTES) {
            return binary();
        } else if (kind == WireKind.TEXT) {
            return Instances.parse(type, text());
        }
        Object value = wire.isBinary() ? anyScalar() : text();
        if (kind != WireKind.REAL) {
            return Instances.parse(type, value instanceof Double real ? digits(real) : value.toString());
        } else if (!REAL.matcher(value.toString()).matches()) {
            throw new IllegalArgumentException("'" + value + "' is not a number");
        }
        return real(value.toString(), type.boxed() == Float.class);
    }

    /** Chronicle's own parser can miss the last digit. */
    private static Number real(String text, boolean single) {
        Number real = single ? (Number) Float.valueOf(text) : (Number) Double.valueOf(text);
        if (Double.isInfinite(real.doubleValue()) && !text.endsWith("Infinity")) {
            throw new IllegalArgumentException("'" + text + "' is out of range");
        }
        return real;
    }

    /** A scalar whose declared type does not say what it is. Numbers come as longs and doubles. */
    Object anyScalar() {
        if (blockLength() > 0 || (!wire.isBinary() && in.isTyped())) {
            return binary();
        } else if (wire.isBinary()) {
            requireUntyped();
            Object value = requireNonNull(in.object(), "expected a value");
            if (value instanceof Float || value instanceof Double) {
                return ((Number) value).doubleValue();
            }
            return value instanceof Number number ? (Object) number.longValue() : value;
        }
        int first = bytes.peekUnsignedByte();
        String text = text();
        if (first == '"' || first == '\'') {
            return text;
        } else if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        } else if (INTEGER.matcher(text).matches()) {
            return Long.valueOf(text);
        } else if (REAL.matcher(text).matches()) {
            return real(text, false);
        }
        return text;
    }

    /** BinaryWire stores a large round integer as a float when that is shorter, and the largest long as 2^63. */
    private static String digits(double real) {
        return real == 0x1p63 ? Long.toString(Long.MAX_VALUE) : new BigDecimal(real).toPlainString();
    }

    private byte[] binary() {
        typeName()
                .filter(name -> !name.equals("!binary") && !name.equals("byte[]"))
                .ifPresent(name -> {
                    throw Subtypes.notAllowed(name, WireKind.BYTES.standIn());
                });
        if (!wire.isBinary()) {
            return Base64.getDecoder().decode(text());
        } else if (blockLength() < 1 || bracket() != BracketType.NONE) {
            throw new IllegalArgumentException("expected bytes");
        }
        return requireNonNull(in.bytes(), "expected bytes");
    }

    private String text() {
        requireUntyped();
        // JSONWire's text() takes even a quoted "null" for null.
        return requireNonNull(in.textTo(new StringBuilder()), "expected a value")
                .toString();
    }

    /** Under some prefixes Chronicle would decompress the value, past any limit on the document's size. */
    private void requireUntyped() {
        typeName().ifPresent(name -> {
            throw new IllegalArgumentException("expected a plain value, not the type '" + name + "'");
        });
    }

    /** The length of the BinaryWire block that comes next, or -1 for anything else. */
    private long blockLength() {
        wire.consumePadding();
        int code = bytes.peekUnsignedByte();
        if (!wire.isBinary() || code < BinaryWireCode.BYTES_LENGTH8 || code > BinaryWireCode.BYTES_LENGTH32) {
            return -1;
        }
        long start = bytes.readPosition();
        long length = in.readLength();
        if (length < 0 || length > bytes.readRemaining()) {
            throw new IllegalArgumentException("its length, " + length + ", does not fit the document");
        }
        bytes.readPosition(start);
        return length;
    }
}
