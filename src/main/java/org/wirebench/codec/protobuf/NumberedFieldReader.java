package org.wirebench.codec.protobuf;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.WireFormat;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.FieldValue;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Values;

/** Skips fields until it meets the one with its number. */
final class NumberedFieldReader implements FieldReader {
    private final ProtobufCodec<?> codec;
    private final int number;
    private final WireFormat.FieldType type;
    private final int[] numbers;
    private final List<String> constants;
    private final @Nullable Object absent;

    /** {@code declared} has the numbers of an enum's constants in the schema. */
    NumberedFieldReader(ProtobufCodec<?> codec, Shape shape, int number, WireFormat.FieldType type, int[] declared) {
        this.codec = codec;
        this.number = number;
        this.type = type;
        constants =
                Shapes.required(shape) instanceof Shape.Enumeration enumeration ? enumeration.constants() : List.of();
        // The schema may have one constant more, first, because proto3 must start with a zero.
        numbers = Arrays.copyOfRange(declared, declared.length - constants.size(), declared.length);
        absent = shape instanceof Shape.Scalar scalar
                ? defaultOf(scalar)
                : shape instanceof Shape.Enumeration ? constant(0) : null;
    }

    @Override
    public void read(FieldValue into) throws IOException {
        CodedInputStream in = codec.input();
        for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
            if (WireFormat.getTagFieldNumber(tag) == number) {
                readValue(in, into);
                return;
            }
            in.skipField(tag);
        }
        into.set(absent);
    }

    private void readValue(CodedInputStream in, FieldValue into) throws IOException {
        switch (type) {
            case BOOL -> into.set(in.readBool());
            case INT32, UINT32 -> into.set(in.readInt32());
            case INT64, UINT64 -> into.set(in.readInt64());
            case SINT32 -> into.set(in.readSInt32());
            case SINT64 -> into.set(in.readSInt64());
            case FIXED32, SFIXED32 -> into.set(in.readFixed32());
            case FIXED64, SFIXED64 -> into.set(in.readFixed64());
            case FLOAT -> into.set(in.readFloat());
            case DOUBLE -> into.set(in.readDouble());
            case STRING -> into.set(in.readStringRequireUtf8());
            case BYTES -> into.set(in.readByteArray());
            case ENUM -> into.set(constant(in.readEnum()));
            case MESSAGE, GROUP -> throw new IllegalStateException(type + " is no single value");
        }
    }

    private @Nullable String constant(int wanted) {
        for (int i = 0; i < numbers.length; i++) {
            if (numbers[i] == wanted) {
                return constants.get(i);
            }
        }
        return null;
    }

    private static Object defaultOf(Shape.Scalar scalar) {
        return switch (scalar) {
            case BOOL -> false;
            case TEXT -> "";
            case BYTES -> new byte[0];
            default -> Values.number(scalar, 0);
        };
    }
}
