package org.wirebench.codec.msgpack;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.io.IOException;
import org.msgpack.core.MessagePacker;
import org.msgpack.core.MessageUnpacker;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.KeyedWalk;
import org.wirebench.message.Shape;

/** The calls that pack and unpack a shape. */
final class MsgpackWalk extends KeyedWalk {
    MsgpackWalk(ClassEmitter code) {
        super(code, MessagePacker.class, MessageUnpacker.class, IOException.class);
    }

    @Override
    protected CodeBlock put(Shape single, String value) {
        if (single == Shape.Scalar.BYTES) {
            return CodeBlock.of("out.packBinaryHeader($1L.length).writePayload($1L)", value);
        }
        return single instanceof Shape.Enumeration
                ? CodeBlock.of("out.packString($L.name())", value)
                : CodeBlock.of("out.pack$L($L)", suffix(single), value);
    }

    @Override
    protected CodeBlock putNull() {
        return CodeBlock.of("out.packNil()");
    }

    @Override
    protected CodeBlock putKey(CodeBlock key) {
        return CodeBlock.of("out.packString($L)", key);
    }

    @Override
    protected boolean omitsAbsent() {
        return true;
    }

    @Override
    protected CodeBlock enclose(Shape composite, String size, CodeBlock members) {
        return CodeBlock.of("out.pack$L($L);\n$L", header(composite), size, members);
    }

    @Override
    protected CodeBlock get(Shape single, String source) {
        if (single instanceof Shape.Enumeration enumeration) {
            return CodeBlock.of("$T.valueOf(in.unpackString())", model.classOf(enumeration));
        }
        return single == Shape.Scalar.BYTES
                ? CodeBlock.of("in.readPayload(in.unpackBinaryHeader())")
                : CodeBlock.of("in.unpack$L()", suffix(single));
    }

    @Override
    protected CodeBlock takeNull(String source) {
        return CodeBlock.of("in.tryUnpackNil()");
    }

    @Override
    protected CodeBlock readComposite(Shape composite) {
        return CodeBlock.of(
                "int size = in.unpack$L();\n$Lfor (int i = 0; i < size; i++) {\n$L}\n",
                header(composite),
                declare(composite, "size"),
                readMember(composite, "in.unpackString()", "in.skipValue()"));
    }

    private static String header(Shape composite) {
        return isArray(composite) ? "ArrayHeader" : "MapHeader";
    }

    private String suffix(Shape scalar) {
        return scalar == Shape.Scalar.INT32 ? "Int" : ((ClassName) model.elementType(scalar)).simpleName();
    }
}
