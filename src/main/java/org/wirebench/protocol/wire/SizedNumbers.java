package org.wirebench.protocol.wire;

import java.util.Map;
import net.openhft.chronicle.wire.ValueIn;
import net.openhft.chronicle.wire.ValueOut;
import org.wirebench.protocol.value.JavaType;

/** Numbers at their declared width, as Chronicle's own marshalling writes them. */
final class SizedNumbers {
    private static final Map<Class<?>, Integer> WIDTHS =
            Map.of(short.class, 2, int.class, 4, float.class, 4, long.class, 8, double.class, 8);

    private SizedNumbers() {}

    /** The fewest bytes that RawWire spends on a value of this type. */
    static int width(JavaType type) {
        return WIDTHS.getOrDefault(type.raw(), 1);
    }

    static void write(ValueOut out, Number number, JavaType type) {
        Class<?> c = type.boxed();
        if (c == Byte.class) {
            out.int8(number.byteValue());
        } else if (c == Short.class) {
            out.int16(number.shortValue());
        } else if (c == Integer.class) {
            out.int32(number.intValue());
        } else if (c == Long.class) {
            out.int64(number.longValue());
        } else if (c == Float.class) {
            out.float32(number.floatValue());
        } else {
            out.float64(widen(number));
        }
    }

    /** A float under a loose type keeps the digits that a transcript shows for it. */
    static double widen(Number number) {
        return number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue();
    }

    static Object read(ValueIn in, JavaType type) {
        Class<?> c = type.boxed();
        if (c == Byte.class) {
            return in.int8();
        } else if (c == Short.class) {
            return in.int16();
        } else if (c == Integer.class) {
            return in.int32();
        } else if (c == Long.class) {
            return in.int64();
        } else if (c == Float.class) {
            return in.float32();
        }
        return in.float64();
    }
}
