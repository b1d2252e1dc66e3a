package org.wirebench.protocol.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Year;
import org.wirebench.text.Scalars;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** Converts a scalar to a declared type, and refuses where that would round or cut it. */
final class JavaScalars {
    private JavaScalars() {}

    static Object convert(Value value, JavaType type) {
        Class<?> boxed = type.boxed();
        Object converted = null;
        if (value instanceof Value.Text text) {
            converted = TextForms.covers(boxed) ? parse(text.value(), type) : text.value();
        } else if (value instanceof Value.Bool bool) {
            converted = bool.value();
        } else if (value instanceof Value.Binary binary) {
            converted = boxed == ByteBuffer.class
                    ? ByteBuffer.wrap(binary.bytes())
                    : ProtobufMessages.isByteString(boxed)
                            ? ProtobufMessages.byteString(boxed, binary.bytes())
                            : binary.bytes();
        } else if (value instanceof Value.Decimal decimal && (boxed == Double.class || boxed == Float.class)) {
            converted = decimal.asReal().map(near -> real(near.value(), boxed)).orElse(null);
        } else if (value instanceof Value.Decimal decimal) {
            converted = boxed == BigInteger.class ? parse(decimal.digits(), type) : new BigDecimal(decimal.digits());
        } else if (value instanceof Value.Real real) {
            converted = real(real.value(), boxed);
        } else if (value instanceof Value.Int whole) {
            converted = whole(whole.value(), boxed);
        }
        if (converted == null || !boxed.isInstance(converted)) {
            throw misfit(value, type);
        }
        return converted;
    }

    static IllegalArgumentException misfit(Value value, JavaType type) {
        boolean quotable = TextForms.covers(type.boxed())
                && (value instanceof Value.Int
                        || value instanceof Value.Real
                        || value instanceof Value.Decimal
                        || value instanceof Value.Bool);
        return new IllegalArgumentException((value instanceof Value.Null ? "null" : YamlWriter.inline(value))
                + " does not fit the type " + type.raw().getSimpleName() + (quotable ? ". Put it in quotes" : ""));
    }

    private static Object parse(String text, JavaType type) {
        try {
            return TextForms.parse(type.boxed(), text);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    Scalars.quoted(text) + " is no " + type.raw().getSimpleName()
                            + (e.getMessage() == null ? "" : ": " + e.getMessage()),
                    e);
        }
    }

    private static Object real(double value, Class<?> type) {
        float narrow = (float) value;
        if (type == Float.class
                && (Double.compare(Scalars.widen(narrow), value) == 0 || Double.compare(narrow, value) == 0)) {
            return narrow;
        }
        return value;
    }

    private static Object whole(long value, Class<?> type) {
        if (type == Integer.class && value == (int) value) {
            return (int) value;
        } else if (type == Short.class && value == (short) value) {
            return (short) value;
        } else if (type == Byte.class && value == (byte) value) {
            return (byte) value;
        } else if (type == BigDecimal.class || type == BigInteger.class || type == Year.class) {
            return TextForms.parse(type, Long.toString(value));
        } else if (type == Double.class || type == Float.class) {
            return ToJava.exactDouble(value).map(exact -> real(exact, type)).orElse(value);
        }
        return value;
    }
}
