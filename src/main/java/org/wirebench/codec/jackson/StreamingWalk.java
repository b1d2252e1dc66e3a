package org.wirebench.codec.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.io.IOException;
import java.util.Arrays;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.KeyedWalk;
import org.wirebench.message.Shape;

/** The streaming calls for a shape. A value is read with the parser at its first token. */
final class StreamingWalk extends KeyedWalk {
    static final String CODEC = "Streaming_Codec";

    private StreamingWalk(ClassEmitter code) {
        super(code, JsonGenerator.class, JsonParser.class, IOException.class);
    }

    static void generate(Shape.Struct message, Workspace out) throws IOException {
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.plain());
        code.extend(StreamingCodec.class, out.plain().classOf(message))
                .constructor(CodeBlock.of("keysRecur, shape"), ClassEmitter.parameter(boolean.class, "keysRecur"));
        new StreamingWalk(code).addEntryPoints(message, "write", "read");
        out.add(code.build());
    }

    @Override
    protected CodeBlock put(Shape single, String value) {
        if (single instanceof Shape.Enumeration enumeration) {
            String names = code.constant(
                    ArrayTypeName.of(SerializedString.class),
                    CodeBlock.of(
                            "$1T.stream($2T.values()).map(c -> new $3T(c.name())).toArray($3T[]::new)",
                            Arrays.class,
                            model.classOf(enumeration),
                            SerializedString.class));
            return CodeBlock.of("out.writeString($L[$L.ordinal()])", names, value);
        }
        return CodeBlock.of(
                switch ((Shape.Scalar) single) {
                    case BOOL -> "out.writeBoolean($L)";
                    case TEXT -> "out.writeString($L)";
                    case BYTES -> "out.writeBinary($L)";
                    default -> "out.writeNumber($L)";
                },
                value);
    }

    @Override
    protected CodeBlock putNull() {
        return CodeBlock.of("out.writeNull()");
    }

    @Override
    protected CodeBlock putKey(CodeBlock key) {
        return CodeBlock.of("out.writeFieldName($L)", key);
    }

    @Override
    protected CodeBlock putName(String name) {
        return putKey(CodeBlock.of(code.constant(
                ClassName.get(SerializedString.class),
                CodeBlock.of("new $T($L)", SerializedString.class, Workspace.literal(name)))));
    }

    @Override
    protected boolean omitsAbsent() {
        return true;
    }

    @Override
    protected CodeBlock enclose(Shape composite, String size, CodeBlock members) {
        return CodeBlock.of(
                "out.writeStart$1L();\n$2Lout.writeEnd$1L();\n", isArray(composite) ? "Array" : "Object", members);
    }

    @Override
    protected CodeBlock get(Shape single, String source) {
        if (single instanceof Shape.Enumeration enumeration) {
            return CodeBlock.of("$T.valueOf(in.getText())", model.classOf(enumeration));
        }
        return CodeBlock.of(
                switch ((Shape.Scalar) single) {
                    case BOOL -> "in.getBooleanValue()";
                    case INT8 -> "in.getByteValue()";
                    case INT16 -> "in.getShortValue()";
                    case INT32 -> "in.getIntValue()";
                    case INT64 -> "in.getLongValue()";
                    case FLOAT -> "readFloat(in)";
                    case DOUBLE -> "readDouble(in)";
                    case TEXT -> "in.getText()";
                    case BYTES -> "in.getBinaryValue()";
                });
    }

    @Override
    protected CodeBlock takeNull(String source) {
        return CodeBlock.of("in.hasToken($T.VALUE_NULL)", JsonToken.class);
    }

    @Override
    protected CodeBlock readComposite(Shape composite) {
        CodeBlock loop = isArray(composite)
                ? CodeBlock.of("for (int i = 0; in.nextToken() != $T.END_ARRAY; i++) {\n", JsonToken.class)
                : CodeBlock.of("for (String name; (name = in.nextFieldName()) != null; ) {\nin.nextToken();\n");
        return CodeBlock.of(
                "$L$L$L}\n", declare(composite, null), loop, readMember(composite, "name", "in.skipChildren()"));
    }
}
