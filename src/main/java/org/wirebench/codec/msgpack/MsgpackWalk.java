package org.wirebench.codec.msgpack;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.io.IOException;
import java.util.List;
import org.msgpack.core.MessagePacker;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.KeyedWalk;
import org.wirebench.message.Shape;

/** The calls that pack and unpack a shape. */
final class MsgpackWalk extends KeyedWalk {
    private final boolean arrays;

    /** With {@code arrays}, a record is an array and an enum is its ordinal. */
    MsgpackWalk(ClassEmitter code, boolean arrays) {
        super(code, MessagePacker.class, NameUnpacker.class, IOException.class);
        this.arrays = arrays;
    }

    @Override
    protected boolean isArray(Shape composite) {
        return super.isArray(composite) || (arrays && composite instanceof Shape.Struct);
    }

    @Override
    protected CodeBlock putName(String name) {
        return CodeBlock.of("out.writePayload($L)", code.constant(TypeName.get(byte[].class), packed(name)));
    }

    private static CodeBlock packed(String name) {
        return CodeBlock.of("$T.packed($L)", EncodedNames.class, Workspace.literal(name));
    }

    private String lookUp(List<String> names) {
        return code.constant(
                ClassName.get(EncodedNames.class),
                CodeBlock.of(
                        "new $T($L)",
                        EncodedNames.class,
                        CodeBlock.join(names.stream().map(Workspace::literal).toList(), ", ")));
    }

    @Override
    protected CodeBlock put(Shape single, String value) {
        if (single == Shape.Scalar.BYTES) {
            return CodeBlock.of("out.packBinaryHeader($1L.length).writePayload($1L)", value);
        }
        if (!(single instanceof Shape.Enumeration enumeration)) {
            return CodeBlock.of("out.pack$L($L)", suffix(single), value);
        }
        return arrays
                ? CodeBlock.of("out.packInt($L.ordinal())", value)
                : CodeBlock.of(
                        "out.writePayload($L[$L.ordinal()])",
                        code.constant(
                                TypeName.get(byte[][].class),
                                CodeBlock.of(
                                        "{$L}",
                                        CodeBlock.join(
                                                enumeration.constants().stream()
                                                        .map(MsgpackWalk::packed)
                                                        .toList(),
                                                ", "))),
                        value);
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
            return CodeBlock.of(
                    "$L[$L]",
                    code.valuesOf(model.classOf(enumeration)),
                    arrays ? "in.unpackInt()" : "in.unpackName(" + lookUp(enumeration.constants()) + ", 0)");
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
                composite instanceof Shape.Struct struct && !isArray(struct)
                        ? readField(
                                struct,
                                "in.unpackName("
                                        + lookUp(struct.fields().stream()
                                                .map(Shape.Field::name)
                                                .toList()) + ", i)",
                                true,
                                "in.skipValue()")
                        : readMember(composite, "in.unpackString()", "in.skipValue()"));
    }

    private String header(Shape composite) {
        return isArray(composite) ? "ArrayHeader" : "MapHeader";
    }

    private String suffix(Shape scalar) {
        return scalar == Shape.Scalar.INT32 ? "Int" : ((ClassName) model.elementType(scalar)).simpleName();
    }
}
