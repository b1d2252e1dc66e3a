package org.wirebench.message.type;

import java.math.BigDecimal;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.LongText;
import org.wirebench.text.Value;

/** A primitive, its box, a {@code String} or a {@code byte[]}. */
public record ScalarPart(Shape.Scalar shape, @Nullable LongText converter) implements Part {
    @Override
    public Shape shape(Form form) {
        return shape;
    }

    @Override
    public Object build(JavaType type, Object value) {
        return value instanceof byte[] bytes ? bytes.clone() : value;
    }

    @Override
    public Object conform(String path, Value given) {
        Value value = given;
        if (converter != null && given instanceof Value.Text text) {
            try {
                value = new Value.Int(converter.parse(text.value()));
            } catch (IllegalArgumentException e) {
                throw Part.misfit(path, String.valueOf(e.getMessage()));
            }
        }
        Object fitted = switch (shape) {
            case BOOL -> value instanceof Value.Bool bool ? bool.value() : null;
            case INT8, INT16, INT32, INT64 -> whole(value);
            case FLOAT, DOUBLE -> real(value);
            case TEXT -> value instanceof Value.Text text ? text.value() : null;
            case BYTES -> bytes(value);
        };
        if (fitted == null) {
            throw Part.misfit(path, value, wanted());
        }
        return fitted;
    }

    @Override
    public Object seeded(Seeding seeding) {
        return seeding.ordinary(shape);
    }

    private @Nullable Object whole(Value value) {
        return value instanceof Value.Int whole
                        && Values.number(shape, whole.value()) instanceof Number narrow
                        && narrow.longValue() == whole.value()
                ? narrow
                : null;
    }

    // A decimal fraction takes the nearest float, as a Java literal does, unless that is zero or infinite.
    private @Nullable Object real(Value value) {
        if (value instanceof Value.Int whole) {
            Number near = (Number) Values.number(shape, whole.value());
            return new BigDecimal(near.doubleValue()).compareTo(BigDecimal.valueOf(whole.value())) == 0 ? near : null;
        } else if (value instanceof Value.Real real) {
            Number near = (Number) Values.number(shape, real.value());
            boolean inRange = Double.isFinite(near.doubleValue()) == Double.isFinite(real.value())
                    && (near.doubleValue() == 0) == (real.value() == 0);
            return inRange ? near : null;
        }
        return null;
    }

    private static byte @Nullable [] bytes(Value value) {
        if (value instanceof Value.Binary binary) {
            return binary.bytes();
        }
        try {
            return value instanceof Value.Text text ? Base64.getDecoder().decode(text.value()) : null;
        } catch (IllegalArgumentException notBase64) {
            return null;
        }
    }

    private String wanted() {
        return switch (shape) {
            case BOOL -> "a boolean";
            case INT8 -> "a byte";
            case INT16 -> "a short";
            case INT32 -> "an int";
            case INT64 -> "a long";
            case FLOAT -> "a float";
            case DOUBLE -> "a double";
            case TEXT -> "a String. Put text in quotes";
            case BYTES -> "a byte[]. Write it in Base64";
        };
    }
}
