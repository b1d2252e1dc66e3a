package org.wirebench.codec.raw;

import com.palantir.javapoet.CodeBlock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.PackedOrder;
import org.wirebench.codec.support.PositionalWalk;
import org.wirebench.message.Shape;

/** Generates a {@link RawCodec}. A struct's fixed-width fields are one block, with one check for room. */
final class RawWalk extends PositionalWalk {
    private RawWalk(ClassEmitter code) {
        super(code);
    }

    static void write(String name, Shape.Struct message, Workspace out) throws IOException {
        ClassEmitter code = new ClassEmitter(out.className(name), out.model(Model.Style.REUSABLE));
        code.constructor();
        out.add(new RawWalk(code).codec(message, RawCodec.class));
    }

    @Override
    protected CodeBlock put(Shape single, CodeBlock value) {
        int width = PackedOrder.width(single);
        return width == PackedOrder.VARIABLE
                ? CodeBlock.of("buffer.put$L($L)", kind(single), value)
                : putAt(CodeBlock.of("buffer.reserve($L)", width), 0, single, value);
    }

    @Override
    protected CodeBlock get(Shape single) {
        int width = PackedOrder.width(single);
        return width == PackedOrder.VARIABLE
                ? CodeBlock.of("buffer.get$L()", kind(single))
                : getAt(CodeBlock.of("buffer.take($L)", width), 0, single);
    }

    @Override
    protected CodeBlock getText(CodeBlock builder) {
        return CodeBlock.of("buffer.getText($L)", builder);
    }

    @Override
    protected List<CodeBlock> writeFields(Shape.Struct struct) {
        List<CodeBlock> steps = new ArrayList<>();
        int offset = 0;
        for (Shape.Field field : PackedOrder.of(struct)) {
            int width = PackedOrder.width(field.shape());
            CodeBlock value = CodeBlock.of("m.$L", field.identifier());
            steps.add(
                    width == PackedOrder.VARIABLE
                            ? writeField(field)
                            : CodeBlock.of("$L;\n", putAt(CodeBlock.of("buffer"), offset, field.shape(), value)));
            offset += width;
        }
        steps.add(0, CodeBlock.of("buffer.reserve($L);\n", offset));
        return steps;
    }

    @Override
    protected List<CodeBlock> readFields(Shape.Struct struct) {
        List<CodeBlock> steps = new ArrayList<>();
        int offset = 0;
        for (Shape.Field field : PackedOrder.of(struct)) {
            int width = PackedOrder.width(field.shape());
            steps.add(
                    width == PackedOrder.VARIABLE
                            ? readField(field)
                            : CodeBlock.of(
                                    "m.$L = $L;\n",
                                    field.identifier(),
                                    getAt(CodeBlock.of("buffer"), offset, field.shape())));
            offset += width;
        }
        steps.add(0, CodeBlock.of("buffer.take($L);\n", offset));
        return steps;
    }

    private static CodeBlock putAt(CodeBlock block, int offset, Shape single, CodeBlock value) {
        String ordinal = single instanceof Shape.Enumeration ? ".ordinal()" : "";
        return CodeBlock.of("$L.put$L($L, $L$L)", block, kind(single), offset, value, ordinal);
    }

    private CodeBlock getAt(CodeBlock block, int offset, Shape single) {
        CodeBlock value = CodeBlock.of("$L.get$L($L)", block, kind(single), offset);
        return single instanceof Shape.Enumeration enumeration
                ? CodeBlock.of("$L[$L]", code.valuesOf(model.classOf(enumeration)), value)
                : value;
    }
}
