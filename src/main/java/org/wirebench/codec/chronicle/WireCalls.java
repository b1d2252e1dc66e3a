package org.wirebench.codec.chronicle;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import org.wirebench.binding.Model;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** The code that every wire's generated codec has in common. */
final class WireCalls {
    private WireCalls() {}

    static void addConstructor(ClassEmitter code) {
        code.constructor(CodeBlock.of("format, shape"), parameter(WireFormat.class, "format"));
    }

    /** Writes a required scalar or enum to a {@code ValueOut}. */
    static CodeBlock put(CodeBlock out, Shape single, CodeBlock value, Model model) {
        // ValueOut has overloads for boxes, and for numbers that it must first check for range.
        TypeName type = model.fieldType(single);
        return type.isPrimitive()
                ? CodeBlock.of("$L.$L(($T) ($L))", out, method(single), type, value)
                : CodeBlock.of("$L.$L($L)", out, method(single), value);
    }

    /** Reads a required scalar or enum from a {@code ValueIn}. */
    static CodeBlock get(CodeBlock in, Shape single, Model model) {
        if (single == Shape.Scalar.BYTES) {
            return CodeBlock.of("$T.read($L, format)", ByteArrays.class, in);
        }
        return single instanceof Shape.Enumeration enumeration
                ? CodeBlock.of("$L.asEnum($T.class)", in, model.classOf(enumeration))
                : CodeBlock.of("$L.$L()", in, method(single));
    }

    private static String method(Shape single) {
        if (single instanceof Shape.Enumeration) {
            return "asEnum";
        }
        return switch ((Shape.Scalar) single) {
            case BOOL -> "bool";
            case INT8 -> "int8";
            case INT16 -> "int16";
            case INT32 -> "int32";
            case INT64 -> "int64";
            case FLOAT -> "float32";
            case DOUBLE -> "float64";
            case TEXT -> "text";
            case BYTES -> "bytes";
        };
    }
}
