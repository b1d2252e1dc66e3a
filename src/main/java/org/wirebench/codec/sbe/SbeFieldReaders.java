package org.wirebench.codec.sbe;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.sbe.Block.Member;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** Generates the readers of single fields: a fixed field is at a known offset, and data lies past what precedes it. */
final class SbeFieldReaders {

    private final ClassEmitter code;
    private final SbeValues values;
    private final Block root;
    private final ClassName decoder;

    SbeFieldReaders(ClassEmitter code, SbeValues values, Block root, ClassName decoder) {
        this.code = code;
        this.values = values;
        this.root = root;
        this.decoder = decoder;
    }

    /** {@code open} declares the decoder {@code d}, at the start of the message. */
    void addReaderOf(Shape.Struct message, CodeBlock open) {
        Map<String, Integer> indexes = new HashMap<>();
        message.fields().forEach(field -> indexes.put(Block.VALUE + "." + field.identifier(), indexes.size()));
        String opened = code.method(decoder, "open", CodeBlock.of("$LrequireWithin(d.limit());\nreturn d;\n", open));
        String text = code.field(
                ClassName.get(StringBuilder.class), "text", CodeBlock.of("new StringBuilder()"), Modifier.FINAL);
        String skip = skipper();
        MethodSpec.Builder method = code.override(
                        "readerOf", ClassName.get(FieldReader.class), parameter(TypeName.INT, "index"))
                .beginControlFlow("switch (index)");
        for (Member field : root.fields) {
            Integer index = indexes.get(field.place());
            if (index != null && !field.isFlag()) {
                method.addCode(
                        "case $L: return into -> { var d = $L(); into.set($L); };\n",
                        index,
                        opened,
                        values.readField(field));
            }
        }
        for (int i = 0; i < root.data.size(); i++) {
            Member data = root.data.get(i);
            Integer index = indexes.get(data.place());
            if (index != null) {
                method.addCode(
                        "case $L: return into -> { var d = $L(); $L(d, $L); Object v = $L; requireWithin(d.limit());"
                                + " into.set(v); };\n",
                        index,
                        opened,
                        skip,
                        i,
                        values.readData(data, decoder, text));
            }
        }
        method.addStatement("default: return null").endControlFlow();
    }

    /** Adds a method that passes every group and the first {@code n} pieces of data. */
    private String skipper() {
        List<CodeBlock> steps = new ArrayList<>();
        root.groups.forEach(group -> steps.add(CodeBlock.of(
                "for (var g = d.$L(); g.hasNext(); ) g.next().sbeSkip()",
                group.member().name())));
        for (int i = 0; i < root.data.size(); i++) {
            steps.add(CodeBlock.of(
                    "if (n <= $L) return;\nd.skip$L()", i, root.data.get(i).capitalised()));
        }
        ParameterSpec[] parameters = {parameter(decoder, "d"), parameter(TypeName.INT, "n")};
        return code.method(TypeName.VOID, "skip", code.statements(steps, parameters), parameters);
    }
}
