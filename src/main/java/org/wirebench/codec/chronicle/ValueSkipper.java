package org.wirebench.codec.chronicle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.Wire;
import org.wirebench.codec.support.PackedOrder;
import org.wirebench.message.Shape;

/** Passes over values in a layout that has no names. The steps are worked out once, and fixed widths are added up. */
final class ValueSkipper {
    /** The width of a number in seven-bit groups. */
    private static final int STOP_BIT = -1;

    private final Bytes<?> bytes;
    private final BooleanSupplier presence;
    private final ToIntFunction<Shape> widths;

    private ValueSkipper(Bytes<?> bytes, BooleanSupplier presence, ToIntFunction<Shape> widths) {
        this.bytes = bytes;
        this.presence = presence;
        this.widths = widths;
    }

    static ValueSkipper onRawWire(Wire wire) {
        return new ValueSkipper(
                wire.bytes(),
                () -> wire.getValueIn().bool(),
                shape -> shape instanceof Shape.Enumeration ? PackedOrder.VARIABLE : PackedOrder.width(shape));
    }

    /** For single values only, which is all that this layout puts before one. */
    static ValueSkipper onBytes(Bytes<?> bytes, boolean stopBit) {
        return new ValueSkipper(
                bytes,
                bytes::readBoolean,
                shape -> stopBit && BytesCodec.hasStopBitForm(shape) ? STOP_BIT : PackedOrder.width(shape));
    }

    Runnable over(List<Shape.Field> fields) {
        List<Runnable> steps = new ArrayList<>();
        int fixed = 0;
        for (Shape.Field field : fields) {
            int width = widths.applyAsInt(field.shape());
            if (width > 0) {
                fixed += width;
                continue;
            }
            if (fixed > 0) {
                steps.add(ahead(fixed));
                fixed = 0;
            }
            steps.add(over(field.shape()));
        }
        if (fixed > 0) {
            steps.add(ahead(fixed));
        }
        Runnable[] all = steps.toArray(Runnable[]::new);
        return all.length == 1
                ? all[0]
                : () -> {
                    for (Runnable step : all) {
                        step.run();
                    }
                };
    }

    private Runnable over(Shape shape) {
        if (shape instanceof Shape.Struct struct) {
            return over(struct.fields());
        } else if (shape instanceof Shape.OptionalOf optional) {
            Runnable value = over(optional.value());
            return () -> {
                if (presence.getAsBoolean()) {
                    value.run();
                }
            };
        } else if (shape instanceof Shape.ListOf list) {
            long width = widths.applyAsInt(list.element());
            return width > 0 ? () -> bytes.readSkip(width * bytes.readInt()) : counted(over(list.element()));
        } else if (shape instanceof Shape.MapOf map) {
            return counted(
                    over(List.of(new Shape.Field("key", Shape.Scalar.TEXT), new Shape.Field("value", map.value()))));
        }
        int width = widths.applyAsInt(shape);
        if (width == STOP_BIT) {
            return shape == Shape.Scalar.DOUBLE ? bytes::readStopBitDouble : bytes::readStopBit;
        }
        return width > 0 ? ahead(width) : () -> bytes.readSkip(bytes.readStopBit());
    }

    private Runnable ahead(int width) {
        return () -> bytes.readSkip(width);
    }

    private Runnable counted(Runnable item) {
        return () -> {
            for (int left = bytes.readInt(); left > 0; left--) {
                item.run();
            }
        };
    }
}
