package org.wirebench.codec.chronicle;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import net.openhft.chronicle.wire.ValueIn;
import net.openhft.chronicle.wire.Wire;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.FieldValue;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Reads one field of an open document: by its name or number where the wire has those, else by skipping. */
final class WireFieldReaders {
    private WireFieldReaders() {}

    static FieldReader of(Wire wire, WireFormat format, Shape.Struct message, Shape.Field field) {
        int index = message.fields().indexOf(field);
        Supplier<ValueIn> find = finder(wire, format, message, index);
        Shape single = Shapes.required(field.shape());
        BiConsumer<ValueIn, FieldValue> value = valueReader(single, format);
        if (!(field.shape() instanceof Shape.OptionalOf)) {
            return into -> value.accept(find.get(), into);
        }
        boolean flagged = format.raw();
        return into -> {
            ValueIn in = find.get();
            if (flagged ? !in.bool() : in.isNull()) {
                into.set(null);
            } else {
                value.accept(in, into);
            }
        };
    }

    private static Supplier<ValueIn> finder(Wire wire, WireFormat format, Shape.Struct message, int index) {
        if (format.raw()) {
            Runnable skip = ValueSkipper.onRawWire(wire).over(message.fields().subList(0, index));
            return () -> {
                skip.run();
                return wire.getValueIn();
            };
        } else if (format.fieldless()) {
            return () -> {
                for (int i = 0; i < index; i++) {
                    wire.getValueIn().skipValue();
                }
                return wire.getValueIn();
            };
        }
        FieldKey key = FieldKey.of(message, index);
        StringBuilder name = new StringBuilder();
        // Wire.read(key) would take any number, and a name in any case, for the one that it seeks.
        return () -> {
            while (wire.hasMore()) {
                if (format.numericFields() ? wire.readEventNumber() == key.code() : isNext(wire, key.name(), name)) {
                    return wire.getValueIn();
                }
                wire.getValueIn().skipValue();
            }
            throw new IllegalStateException("the document has no field " + key);
        };
    }

    private static boolean isNext(Wire wire, String wanted, StringBuilder name) {
        name.setLength(0);
        wire.read(name);
        return wanted.contentEquals(name);
    }

    private static BiConsumer<ValueIn, FieldValue> valueReader(Shape single, WireFormat format) {
        StringBuilder text = new StringBuilder();
        // An enum is written as its name.
        return switch (single instanceof Shape.Scalar scalar ? scalar : Shape.Scalar.TEXT) {
            case BOOL -> (in, into) -> into.set(in.bool());
            case INT8 -> (in, into) -> into.set(in.int8());
            case INT16 -> (in, into) -> into.set(in.int16());
            case INT32 -> (in, into) -> into.set(in.int32());
            case INT64 -> (in, into) -> into.set(in.int64());
            case FLOAT -> (in, into) -> into.set(in.float32());
            case DOUBLE -> (in, into) -> into.set(in.float64());
            case TEXT -> (in, into) -> into.set(in.textTo(text));
            case BYTES -> (in, into) -> into.set(ByteArrays.read(in, format));
        };
    }
}
