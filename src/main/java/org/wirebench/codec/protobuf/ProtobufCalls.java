package org.wirebench.codec.protobuf;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.google.protobuf.MessageLite;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** What the generated codecs of both Protobuf rows have in common. */
final class ProtobufCalls {
    static final String NAME = "Protobuf_Codec";

    private ProtobufCalls() {}

    /**
     * A {@link ProtobufCodec}, from {@code code} that has its conversions.
     *
     * @param source the arguments of {@code parseFrom}
     * @param build makes the Protobuf message from the plain {@code m}
     * @param fill fills and gives {@code target} from the parsed {@code p}
     * @param reader makes the reader of {@code field}
     */
    static TypeSpec finish(
            ClassEmitter code,
            Shape.Struct message,
            ClassName proto,
            String source,
            CodeBlock build,
            CodeBlock fill,
            CodeBlock reader) {
        ClassName plain = code.model().classOf(message);
        code.extend(ProtobufCodec.class, plain).constructor();
        code.override("build", ClassName.get(MessageLite.class), parameter(plain, "m"))
                .addStatement("return $L", build);
        code.override("decode", plain)
                .addException(IOException.class)
                // The static parseFrom adds two frames, which push the builder past the JIT's inlining depth.
                .addStatement("$1T p = $1T.parser().parseFrom($2L)", proto, source)
                .addStatement("reclaim()")
                .addStatement("return $L", fill);
        code.override("fieldReader", ClassName.get(FieldReader.class), parameter(Shape.Field.class, "field"))
                .addStatement("return $L", reader);
        return code.buildReusing(message);
    }

    /** A scalar as Protobuf's setters take it. */
    static CodeBlock toProto(Shape.Scalar scalar, CodeBlock plain) {
        return scalar == Shape.Scalar.BYTES
                ? CodeBlock.of("$T.copyFrom($L)", ClassName.get("com.google.protobuf", "ByteString"), plain)
                : plain;
    }

    static CodeBlock toPlain(Shape.Scalar scalar, CodeBlock proto) {
        return CodeBlock.of(
                switch (scalar) {
                    case INT8 -> "(byte) (int) $L";
                    case INT16 -> "(short) (int) $L";
                    case BYTES -> "$L.toByteArray()";
                    default -> "$L";
                },
                proto);
    }
}
