package org.wirebench.message.type;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;

/** {@code Optional} and the three for numbers, alike. */
public final class Optionals {
    private static final Map<Class<?>, Class<?>> NUMBERS = Map.of(
            OptionalInt.class, Integer.class, OptionalLong.class, Long.class, OptionalDouble.class, Double.class);

    private Optionals() {}

    /** What it holds, or null if {@code type} is none of them. */
    static @Nullable JavaType heldBy(JavaType type) {
        Class<?> number = NUMBERS.get(type.raw());
        return number != null ? JavaType.of(number) : type.raw() == Optional.class ? type.argument(0) : null;
    }

    public static @Nullable Object unwrap(@Nullable Object optional) {
        if (optional instanceof Optional<?> any) {
            return any.orElse(null);
        } else if (optional instanceof OptionalInt number && number.isPresent()) {
            return number.getAsInt();
        } else if (optional instanceof OptionalLong number && number.isPresent()) {
            return number.getAsLong();
        }
        return optional instanceof OptionalDouble number && number.isPresent() ? (Object) number.getAsDouble() : null;
    }

    public static Object wrap(Class<?> type, @Nullable Object value) {
        if (type == Optional.class) {
            return Optional.ofNullable(value);
        } else if (type == OptionalInt.class) {
            return value == null ? OptionalInt.empty() : OptionalInt.of((Integer) value);
        } else if (type == OptionalLong.class) {
            return value == null ? OptionalLong.empty() : OptionalLong.of((Long) value);
        }
        return value == null ? OptionalDouble.empty() : OptionalDouble.of((Double) value);
    }
}
