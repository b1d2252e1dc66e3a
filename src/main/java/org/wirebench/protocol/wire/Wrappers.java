package org.wirebench.protocol.wire;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;

/** Types that travel as the one value that they hold. */
final class Wrappers {
    private static final Map<Class<?>, Class<?>> CONTENTS = Map.of(
            OptionalInt.class,
            Integer.class,
            OptionalLong.class,
            Long.class,
            OptionalDouble.class,
            Double.class,
            ByteBuffer.class,
            byte[].class);

    private Wrappers() {}

    static boolean covers(JavaType type) {
        return type.raw() == Optional.class || CONTENTS.containsKey(type.raw());
    }

    static JavaType content(JavaType type) {
        Class<?> content = CONTENTS.get(type.raw());
        return content == null ? type.argument(0) : JavaType.of(content);
    }

    static @Nullable Object unwrap(@Nullable Object wrapper) {
        if (wrapper instanceof ByteBuffer buffer) {
            byte[] remaining = new byte[buffer.remaining()];
            buffer.get(buffer.position(), remaining);
            return remaining;
        } else if (wrapper instanceof OptionalInt number) {
            return number.isPresent() ? number.getAsInt() : null;
        } else if (wrapper instanceof OptionalLong number) {
            return number.isPresent() ? number.getAsLong() : null;
        } else if (wrapper instanceof OptionalDouble number) {
            return number.isPresent() ? number.getAsDouble() : null;
        }
        return wrapper instanceof Optional<?> optional ? optional.orElse(null) : null;
    }

    static @Nullable Object wrap(JavaType type, @Nullable Object content) {
        if (type.raw() == ByteBuffer.class) {
            return content instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : null;
        } else if (type.raw() == OptionalInt.class) {
            return content instanceof Integer number ? OptionalInt.of(number) : OptionalInt.empty();
        } else if (type.raw() == OptionalLong.class) {
            return content instanceof Long number ? OptionalLong.of(number) : OptionalLong.empty();
        } else if (type.raw() == OptionalDouble.class) {
            return content instanceof Double number ? OptionalDouble.of(number) : OptionalDouble.empty();
        }
        return Optional.ofNullable(content);
    }
}
