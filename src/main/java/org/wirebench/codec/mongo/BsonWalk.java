package org.wirebench.codec.mongo;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import org.bson.BsonBinary;
import org.bson.BsonReader;
import org.bson.BsonType;
import org.bson.BsonWriter;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.KeyedWalk;
import org.wirebench.message.Shape;

/** The calls that write a shape to the driver's writer, and read it from its reader. */
final class BsonWalk extends KeyedWalk {
    private static final int FIELDS_PER_METHOD = 64;

    BsonWalk(ClassEmitter code) {
        super(code.splitAt(FIELDS_PER_METHOD), BsonWriter.class, BsonReader.class);
        code.helper("takeNull", TypeName.BOOLEAN, parameter(BsonReader.class, "in"))
                .addStatement("if (in.getCurrentBsonType() != $T.NULL) return false", BsonType.class)
                .addStatement("in.readNull()")
                .addStatement("return true");
    }

    @Override
    protected CodeBlock put(Shape single, String value) {
        if (single instanceof Shape.Enumeration) {
            return CodeBlock.of("out.writeString($L.name())", value);
        }
        return switch ((Shape.Scalar) single) {
            case BOOL -> CodeBlock.of("out.writeBoolean($L)", value);
            case INT8, INT16, INT32 -> CodeBlock.of("out.writeInt32($L)", value);
            case INT64 -> CodeBlock.of("out.writeInt64($L)", value);
            case FLOAT, DOUBLE -> CodeBlock.of("out.writeDouble($L)", value);
            case TEXT -> CodeBlock.of("out.writeString($L)", value);
            case BYTES -> CodeBlock.of("out.writeBinaryData(new $T($L))", BsonBinary.class, value);
        };
    }

    @Override
    protected CodeBlock putNull() {
        return CodeBlock.of("out.writeNull()");
    }

    @Override
    protected CodeBlock putKey(CodeBlock key) {
        return CodeBlock.of("out.writeName($L)", key);
    }

    @Override
    protected boolean omitsAbsent() {
        return true;
    }

    @Override
    protected CodeBlock enclose(Shape composite, String size, CodeBlock members) {
        return CodeBlock.of("out.writeStart$1L();\n$2Lout.writeEnd$1L();\n", kind(composite), members);
    }

    @Override
    protected CodeBlock get(Shape single, String source) {
        if (single instanceof Shape.Enumeration enumeration) {
            return CodeBlock.of("$T.valueOf(in.readString())", model.classOf(enumeration));
        }
        return CodeBlock.of(
                switch ((Shape.Scalar) single) {
                    case BOOL -> "in.readBoolean()";
                    case INT8 -> "(byte) in.readInt32()";
                    case INT16 -> "(short) in.readInt32()";
                    case INT32 -> "in.readInt32()";
                    case INT64 -> "in.readInt64()";
                    case FLOAT -> "(float) in.readDouble()";
                    case DOUBLE -> "in.readDouble()";
                    case TEXT -> "in.readString()";
                    case BYTES -> "in.readBinaryData().getData()";
                });
    }

    @Override
    protected CodeBlock takeNull(String source) {
        return CodeBlock.of("takeNull(in)");
    }

    @Override
    protected CodeBlock readComposite(Shape composite) {
        return CodeBlock.builder()
                .addStatement("in.readStart$L()", kind(composite))
                .add(declare(composite, null))
                .beginControlFlow("for (int i = 0; in.readBsonType() != $T.END_OF_DOCUMENT; i++)", BsonType.class)
                .add(readMember(composite, "in.readName()", "in.skipValue()"))
                .endControlFlow()
                .addStatement("in.readEnd$L()", kind(composite))
                .build();
    }

    private String kind(Shape composite) {
        return isArray(composite) ? "Array" : "Document";
    }
}
