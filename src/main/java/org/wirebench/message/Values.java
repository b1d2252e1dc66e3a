package org.wirebench.message;

import static java.util.Objects.requireNonNull;

import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.text.Scalars;

/** Helpers for the values that {@link Payload} describes. */
public final class Values {
    private static final int LONGEST_SHOWN = 60;

    private static final Map<Class<?>, Shape.Scalar> SCALARS = Map.of(
            Boolean.class,
            Shape.Scalar.BOOL,
            Byte.class,
            Shape.Scalar.INT8,
            Short.class,
            Shape.Scalar.INT16,
            Integer.class,
            Shape.Scalar.INT32,
            Long.class,
            Shape.Scalar.INT64,
            Float.class,
            Shape.Scalar.FLOAT,
            Double.class,
            Shape.Scalar.DOUBLE,
            String.class,
            Shape.Scalar.TEXT,
            byte[].class,
            Shape.Scalar.BYTES);

    private Values() {}

    /** The scalar that a box, a {@code String} or a {@code byte[]} is; null for any other class. */
    public static Shape.@Nullable Scalar scalarOf(Class<?> type) {
        return SCALARS.get(type);
    }

    @SuppressWarnings("unchecked") // By Payload's contract.
    public static Map<String, @Nullable Object> map(@Nullable Object value) {
        return (Map<String, @Nullable Object>) requireNonNull(value);
    }

    @SuppressWarnings("unchecked") // By Payload's contract.
    public static List<@Nullable Object> list(@Nullable Object value) {
        return (List<@Nullable Object>) requireNonNull(value);
    }

    /** The number in the box of a numeric scalar, narrowed as a cast would. */
    public static Object number(Shape.Scalar scalar, Number number) {
        return switch (scalar) {
            case INT8 -> number.byteValue();
            case INT16 -> number.shortValue();
            case INT32 -> number.intValue();
            case INT64 -> number.longValue();
            case FLOAT -> number.floatValue();
            case DOUBLE -> number.doubleValue();
            case BOOL, TEXT, BYTES -> throw new IllegalArgumentException(scalar + " is no number");
        };
    }

    /** A single value as a library read it, in the form that a payload gives it. What does not fit is kept, to be seen. */
    public static @Nullable Object single(Shape shape, @Nullable Object read) {
        if (read instanceof Number number
                && Shapes.required(shape) instanceof Shape.Scalar scalar
                && scalar != Shape.Scalar.BOOL
                && scalar != Shape.Scalar.TEXT
                && scalar != Shape.Scalar.BYTES) {
            Number narrowed = (Number) number(scalar, number);
            return scalar == Shape.Scalar.FLOAT || narrowed.longValue() == number.longValue() ? narrowed : read;
        } else if (read instanceof Enum<?> constant) {
            return constant.name();
        }
        return read instanceof CharSequence text ? text.toString() : read;
    }

    /** The bytes of text, map keys and byte arrays, and eight for any other value. */
    static long weight(Shape declared, @Nullable Object value) {
        Shape shape = Shapes.required(declared);
        if (value == null) {
            return 0;
        } else if (shape instanceof Shape.Struct struct) {
            return struct.fields().stream()
                    .mapToLong(field -> weight(field.shape(), map(value).get(field.name())))
                    .sum();
        } else if (shape instanceof Shape.ListOf list) {
            return list(value).stream()
                    .mapToLong(item -> weight(list.element(), item))
                    .sum();
        } else if (shape instanceof Shape.MapOf map) {
            return map(value).entrySet().stream()
                    .mapToLong(entry -> entry.getKey().length() + weight(map.value(), entry.getValue()))
                    .sum();
        }
        return value instanceof String text ? text.length() : value instanceof byte[] bytes ? bytes.length : Long.BYTES;
    }

    /** The same without a shape, so no key counts. */
    public static long weight(@Nullable Object value) {
        if (value instanceof Map<?, ?> entries) {
            return entries.values().stream().mapToLong(Values::weight).sum();
        } else if (value instanceof List<?> items) {
            return items.stream().mapToLong(Values::weight).sum();
        }
        return value instanceof String text ? text.length() : value instanceof byte[] bytes ? bytes.length : Long.BYTES;
    }

    /** The first difference, with its path. It is exact: {@code -0.0} is not {@code 0.0}, and NaN is NaN. */
    public static Optional<String> difference(@Nullable Object sent, @Nullable Object received) {
        return Optional.ofNullable(difference("", sent, received));
    }

    private static @Nullable String difference(String path, @Nullable Object sent, @Nullable Object received) {
        if (Objects.deepEquals(sent, received)) {
            return null;
        }
        String found = null;
        if (sent instanceof Map<?, ?> a
                && received instanceof Map<?, ?> b
                && a.keySet().equals(b.keySet())) {
            for (Iterator<?> keys = a.keySet().iterator(); found == null && keys.hasNext(); ) {
                Object key = keys.next();
                found = difference(Shapes.path(path, String.valueOf(key)), a.get(key), b.get(key));
            }
        } else if (sent instanceof List<?> a && received instanceof List<?> b && a.size() == b.size()) {
            for (int i = 0; found == null && i < a.size(); i++) {
                found = difference(path + "[" + i + "]", a.get(i), b.get(i));
            }
        } else {
            found = (path.isEmpty() ? "the message" : path) + ": " + show(sent) + " came back as " + show(received);
        }
        return found;
    }

    /** A value in a few words, on one line. */
    public static String show(@Nullable Object value) {
        String text = value instanceof String s
                ? Scalars.quoted(s.substring(0, Math.min(s.length(), LONGEST_SHOWN)))
                : value instanceof byte[] bytes
                        ? "0x" + HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, LONGEST_SHOWN))
                        : String.valueOf(value).replaceAll("\\p{Cntrl}", " ");
        return text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
    }
}
