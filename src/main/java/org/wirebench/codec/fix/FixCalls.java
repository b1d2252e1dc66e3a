package org.wirebench.codec.fix;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Writes the codec that sets and gets each field of a flat message. */
final class FixCalls {
    static final String CODEC = "Fix_Codec";

    private FixCalls() {}

    static void generate(Shape.Struct message, Workspace out) throws IOException {
        FieldNames.require(
                message,
                field -> Shapes.isSingleValue(field.shape()) && Shapes.required(field.shape()) != Shape.Scalar.BYTES,
                "this FIX adapter holds flat messages only, with no record, collection or bytes");
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.model(Model.Style.REUSABLE));
        ParameterSpec m = ClassEmitter.parameter(code.model().classOf(message), "m");
        List<CodeBlock> writes = new ArrayList<>();
        List<CodeBlock> reads = new ArrayList<>();
        for (Shape.Field field : message.fields()) {
            int tag = FixCodec.FIRST_TAG + writes.size();
            Shape single = Shapes.required(field.shape());
            String place = "m." + field.identifier();
            boolean optional = !single.equals(field.shape());
            writes.add(CodeBlock.of(
                    "$Lput($L, $L$L)",
                    optional ? "if (" + place + " != null) " : "",
                    tag,
                    place,
                    single instanceof Shape.Enumeration ? ".ordinal()" : ""));
            CodeBlock value = value(single, CodeBlock.of("get($L)", tag), code);
            reads.add(
                    code.model().isBuilder(field.shape())
                            ? CodeBlock.of("fill($L, get($L))", place, tag)
                            : CodeBlock.of("$L = $L$L", place, optional ? "!has(" + tag + ") ? null : " : "", value));
        }
        code.extend(FixCodec.class, m.type()).constructor();
        code.override("write", TypeName.VOID, m).addCode(code.statements(writes, m));
        code.override("read", m.type())
                .addStatement("$T m = target", m.type())
                .addCode(code.statements(reads, m))
                .addStatement("return m");
        out.add(code.buildReusing(message));
    }

    private static CodeBlock value(Shape single, CodeBlock field, ClassEmitter code) {
        if (single instanceof Shape.Enumeration enumeration) {
            return CodeBlock.of(
                    "$L[(int) $L.asInt()]", code.valuesOf(code.model().classOf(enumeration)), field);
        }
        return switch ((Shape.Scalar) single) {
            case BOOL -> CodeBlock.of("$L.asBoolean()", field);
            case TEXT, BYTES -> CodeBlock.of("$L.toString()", field);
            default ->
                CodeBlock.of(
                        "($T) $L.as$L()",
                        code.model().fieldType(single),
                        field,
                        single == Shape.Scalar.FLOAT || single == Shape.Scalar.DOUBLE ? "Float" : "Int");
        };
    }
}
