package org.wirebench.codec.sbe;

import com.palantir.javapoet.CodeBlock;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;
import uk.co.real_logic.sbe.PrimitiveType;
import uk.co.real_logic.sbe.ir.Token;

/** A number at an offset in a block of a user's SBE schema. */
record WireNumber(int offset, PrimitiveType type, ByteOrder order) {
    static WireNumber of(Token token, int base) {
        return new WireNumber(
                base + token.offset(),
                token.encoding().primitiveType(),
                token.encoding().byteOrder());
    }

    /** The Java type that holds it, as in SBE's flyweights. */
    Shape.Scalar shape() {
        return switch (type) {
            case CHAR, INT8 -> Shape.Scalar.INT8;
            case UINT8, INT16 -> Shape.Scalar.INT16;
            case UINT16, INT32 -> Shape.Scalar.INT32;
            case UINT32, INT64, UINT64 -> Shape.Scalar.INT64;
            case FLOAT -> Shape.Scalar.FLOAT;
            case DOUBLE -> Shape.Scalar.DOUBLE;
        };
    }

    Number read(ByteBuffer bytes, int block) {
        int at = block + offset;
        bytes.order(order);
        return (Number) Values.number(
                shape(),
                switch (type) {
                    case CHAR, INT8 -> (Number) bytes.get(at);
                    case UINT8 -> Byte.toUnsignedInt(bytes.get(at));
                    case INT16 -> bytes.getShort(at);
                    case UINT16 -> Short.toUnsignedInt(bytes.getShort(at));
                    case INT32 -> bytes.getInt(at);
                    case UINT32 -> Integer.toUnsignedLong(bytes.getInt(at));
                    case INT64, UINT64 -> bytes.getLong(at);
                    case FLOAT -> bytes.getFloat(at);
                    case DOUBLE -> bytes.getDouble(at);
                });
    }

    /** The expression that a flyweight reads it with. */
    CodeBlock get(String block) {
        CodeBlock raw = CodeBlock.of("memory.get$L($L + $L$L)", accessor(), block, offset, orderArgument());
        return CodeBlock.of(
                switch (type) {
                    case UINT8 -> "(short) ($L & 0xFF)";
                    case UINT16 -> "($L & 0xFFFF)";
                    case UINT32 -> "($L & 0xFFFF_FFFFL)";
                    default -> "$L";
                },
                raw);
    }

    /** The statement that a flyweight writes it with. {@code value} is of a primitive type. */
    CodeBlock put(String block, Object value) {
        return CodeBlock.of(
                "memory.put$L($L + $L, ($L) ($L)$L);\n",
                accessor(),
                block,
                offset,
                accessor().toLowerCase(Locale.ROOT),
                value,
                orderArgument());
    }

    /** The greatest count or length that it holds. */
    long most() {
        return Math.min(
                Integer.MAX_VALUE,
                type.size() == Long.BYTES ? Long.MAX_VALUE : type.maxValue().longValue());
    }

    private String accessor() {
        return switch (type) {
            case CHAR, INT8, UINT8 -> "Byte";
            case INT16, UINT16 -> "Short";
            case INT32, UINT32 -> "Int";
            case INT64, UINT64 -> "Long";
            case FLOAT -> "Float";
            case DOUBLE -> "Double";
        };
    }

    private CodeBlock orderArgument() {
        return type.size() == 1 ? CodeBlock.of("") : CodeBlock.of(", $T.$L", ByteOrder.class, order);
    }
}
