package org.wirebench.codec.boon;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.boon.primitive.CharBuf;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.KeyedWalk;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** The code that writes a shape to Boon's buffer, and copies it from Boon's parsed tree. */
final class BoonWalk extends KeyedWalk {
    BoonWalk(ClassEmitter code) {
        super(code, CharBuf.class, Object.class);
    }

    @Override
    protected CodeBlock put(Shape single, String value) {
        if (single instanceof Shape.Enumeration) {
            return CodeBlock.of("out.addQuoted($L.name())", value);
        }
        return CodeBlock.of(
                switch ((Shape.Scalar) single) {
                    case BOOL -> "out.addBoolean($L)";
                    case INT8, INT16, INT32 -> "out.addInt((int) $L)";
                    case INT64 -> "out.addLong((long) $L)";
                    case FLOAT -> "out.addFloat((float) $L)";
                    case DOUBLE -> "out.addDouble((double) $L)";
                    case TEXT -> "out.asJsonString($L)";
                    case BYTES -> "writeBytes(out, $L)";
                },
                value);
    }

    @Override
    protected CodeBlock putNull() {
        return CodeBlock.of("out.addNull()");
    }

    @Override
    protected CodeBlock putKey(CodeBlock key) {
        return CodeBlock.of("out.asJsonString($L).addChar(':')", key);
    }

    // Escaped here, once, as Boon's serializer escapes a field's name once.
    @Override
    protected CodeBlock putName(String name) {
        BoonCodec.prepareBoon();
        return CodeBlock.of(
                "out.addString($L)",
                Workspace.literal(CharBuf.create(6 * name.length() + 16).asJsonString(name) + ":"));
    }

    @Override
    protected String separator() {
        return "out.addChar(',');\n";
    }

    @Override
    protected boolean omitsAbsent() {
        return true;
    }

    @Override
    protected CodeBlock enclose(Shape composite, String size, CodeBlock members) {
        String brackets = isArray(composite) ? "[]" : "{}";
        return CodeBlock.of(
                "int start = out.addChar('$L').len();\n$Lend(out, start, '$L');\n",
                brackets.charAt(0),
                members,
                brackets.charAt(1));
    }

    @Override
    protected CodeBlock get(Shape single, String source) {
        if (single instanceof Shape.Enumeration enumeration) {
            return CodeBlock.of("$T.valueOf(($T) $L)", model.classOf(enumeration), String.class, source);
        } else if (single == Shape.Scalar.BYTES) {
            return CodeBlock.of("readBytes($L)", source);
        } else if (single == Shape.Scalar.TEXT || single == Shape.Scalar.BOOL) {
            return CodeBlock.of("($T) $L", model.elementType(single), source);
        }
        return CodeBlock.of("(($T) $L).$TValue()", Number.class, source, model.fieldType(single));
    }

    @Override
    protected CodeBlock takeNull(String source) {
        return CodeBlock.of("$L == null", source);
    }

    @Override
    protected CodeBlock readComposite(Shape composite) {
        TypeName any = WildcardTypeName.subtypeOf(Object.class);
        TypeName tree = isArray(composite)
                ? ParameterizedTypeName.get(ClassName.get(List.class), any)
                : ParameterizedTypeName.get(ClassName.get(Map.class), any, any);
        CodeBlock.Builder body = CodeBlock.builder()
                .addStatement("var items = ($T) in", tree)
                .add(declare(composite, composite instanceof Shape.ListOf ? "items.size()" : null));
        if (composite instanceof Shape.ListOf list) {
            body.addStatement("for (var item : items) value.add($L)", read(list.element(), "item"));
        } else if (composite instanceof Shape.MapOf map) {
            body.beginControlFlow("for (var entry : items.entrySet())")
                    .addStatement("var item = entry.getValue()")
                    .addStatement("value.put(($T) entry.getKey(), $L)", String.class, read(map.value(), "item"))
                    .endControlFlow();
        } else {
            body.add(code.steps(lookUps((Shape.Struct) composite), parameter(tree, "items"), valueOf(composite)));
        }
        return body.build();
    }

    private List<CodeBlock> lookUps(Shape.Struct struct) {
        List<CodeBlock> steps = new ArrayList<>();
        for (Shape.Field field : struct.fields()) {
            steps.add(CodeBlock.of(
                    "{ var item = items.get($L); if (item != null) value.$L = $L; }\n",
                    struct.tuple() ? steps.size() : Workspace.literal(field.name()),
                    field.identifier(),
                    read(Shapes.required(field.shape()), "item")));
        }
        return steps;
    }
}
