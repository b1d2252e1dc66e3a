package org.wirebench.codec.chronicle;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;
import net.openhft.chronicle.bytes.Bytes;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.PackedOrder;
import org.wirebench.codec.support.PositionalWalk;
import org.wirebench.message.Shape;

/** Generates a {@link BytesCodec}: the calls that a hand-written {@code BytesMarshallable} would make. */
final class BytesWalk extends PositionalWalk {
    private static final List<ParameterSpec> BYTES = List.of(parameter(
            ParameterizedTypeName.get(ClassName.get(Bytes.class), WildcardTypeName.subtypeOf(Object.class)), "bytes"));

    private final boolean stopBit;

    BytesWalk(ClassEmitter code, boolean stopBit) {
        super(code, BYTES, BYTES);
        this.stopBit = stopBit;
        code.constructor(CodeBlock.of("$L, shape", stopBit));
    }

    @Override
    protected CodeBlock put(Shape single, CodeBlock value) {
        if (single instanceof Shape.Enumeration enumeration) {
            return BytesCodec.isBoolean(enumeration)
                    ? CodeBlock.of("bytes.writeBoolean($L.ordinal() == 0)", value)
                    : CodeBlock.of("bytes.write$L($L.ordinal())", suffix(single), value);
        } else if (single == Shape.Scalar.BYTES) {
            return CodeBlock.of("$T.write(bytes, $L)", ByteArrays.class, value);
        } else if (stopBit && BytesCodec.hasStopBitForm(single)) {
            return CodeBlock.of(
                    "bytes.writeStopBit(($L) $L)", single == Shape.Scalar.DOUBLE ? "double" : "long", value);
        }
        return CodeBlock.of("bytes.write$L($L)", suffix(single), value);
    }

    @Override
    protected CodeBlock get(Shape single) {
        if (single instanceof Shape.Enumeration enumeration) {
            return BytesCodec.isBoolean(enumeration)
                    ? CodeBlock.of("$L[bytes.readBoolean() ? 0 : 1]", code.valuesOf(model.classOf(enumeration)))
                    : CodeBlock.of("$L[bytes.read$L()]", code.valuesOf(model.classOf(enumeration)), suffix(single));
        } else if (single == Shape.Scalar.BYTES) {
            return CodeBlock.of("$T.read(bytes)", ByteArrays.class);
        } else if (stopBit && BytesCodec.hasStopBitForm(single)) {
            return switch ((Shape.Scalar) single) {
                case DOUBLE -> CodeBlock.of("bytes.readStopBitDouble()");
                case INT32 -> CodeBlock.of("$T.toIntExact(bytes.readStopBit())", Math.class);
                case INT16 -> CodeBlock.of("(short) bytes.readStopBit()");
                default -> CodeBlock.of("bytes.readStopBit()");
            };
        }
        return CodeBlock.of("bytes.read$L()", suffix(single));
    }

    @Override
    protected CodeBlock getText(CodeBlock builder) {
        return CodeBlock.of("bytes.read8bit($L)", builder);
    }

    @Override
    protected List<Shape.Field> order(Shape.Struct struct) {
        return PackedOrder.of(struct);
    }

    private static String suffix(Shape single) {
        return single == Shape.Scalar.TEXT ? "8bit" : kind(single);
    }
}
