package org.wirebench.codec.sbe;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.wirebench.binding.Model;
import org.wirebench.codec.sbe.Block.Group;
import org.wirebench.codec.sbe.Block.Member;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** Generates the codec that copies a message to and from its flyweights, in the order that they require. */
final class SbeWalk {
    private static final int STEPS_PER_METHOD = 40;

    private final ClassEmitter code;
    private final Shape.Struct message;
    private final Model model;
    private final String flyweights;
    private final SbeValues values;

    SbeWalk(ClassEmitter code, Shape.Struct message, String flyweights) {
        this.code = code.splitAt(STEPS_PER_METHOD);
        this.message = message;
        this.model = code.model();
        this.flyweights = flyweights;
        this.values = new SbeValues(code, model, flyweights);
    }

    TypeSpec codec(Block root) {
        ClassName target = model.classOf(message);
        ClassName encoder = ClassName.get(flyweights, message.name() + "Encoder");
        ClassName decoder = ClassName.get(flyweights, message.name() + "Decoder");
        code.namedField(decoder, SbeValues.ROOT_DECODER, CodeBlock.of("new $T()", decoder), Modifier.FINAL);
        CodeBlock open = CodeBlock.of(
                "$T d = $L.wrapAndApplyHeader(memory, 0, $L);\n",
                decoder,
                SbeValues.ROOT_DECODER,
                instance(ClassName.get(flyweights, "MessageHeaderDecoder")));
        code.extend(FlyweightCodec.class, target).constructor();
        code.override("encode", TypeName.VOID, parameter(target, Block.VALUE))
                .addStatement(
                        "$T e = $L.wrapAndApplyHeader(memory, 0, $L)",
                        encoder,
                        instance(encoder),
                        instance(ClassName.get(flyweights, "MessageHeaderEncoder")))
                .addCode(write(root, encoder, false))
                .addStatement("endAt(e.limit())");
        code.override("decode", target)
                .addStatement("reclaim()")
                .addCode(open)
                .addStatement("$T v = target", target)
                .addCode(read(root, decoder, false))
                .addStatement("requireWithin(d.limit())")
                .addStatement("return v");
        new SbeFieldReaders(code, values, root, decoder).addReaderOf(message, open);
        return code.buildReusing(message);
    }

    private String instance(ClassName of) {
        return code.field(of, "the", CodeBlock.of("new $T()", of), Modifier.FINAL);
    }

    private CodeBlock write(Block block, ClassName encoder, boolean keyed) {
        List<CodeBlock> steps = new ArrayList<>();
        block.fields.forEach(field -> steps.add(values.writeField(field)));
        block.groups.forEach(group -> steps.add(writeGroup(group, encoder)));
        block.data.forEach(data -> steps.add(values.writeData(data)));
        List<ParameterSpec> variables = new ArrayList<>(List.of(parameter(encoder, "e"), valueOf(block)));
        if (keyed) {
            variables.add(parameter(ClassName.get(String.class), Block.KEY));
        }
        return code.statements(steps, variables.toArray(ParameterSpec[]::new));
    }

    private CodeBlock writeGroup(Group group, ClassName parent) {
        Member member = group.member();
        ClassName encoder = parent.nestedClass(member.capitalised() + "Encoder");
        boolean keyed = member.shape() instanceof Shape.MapOf;
        boolean single = member.shape() instanceof Shape.Struct;
        String count =
                single ? "all == null ? 0 : 1" : member.flag() == null ? "all.size()" : "all == null ? 0 : all.size()";
        CodeBlock.Builder body = CodeBlock.builder()
                .addStatement("int count = $L", count)
                .addStatement("$T e = parent.$LCount(count)", encoder, member.name());
        if (keyed) {
            body.addStatement("if (count == 0) return")
                    .beginControlFlow("for (var entry : all.entrySet())")
                    .addStatement("String key = entry.getKey()")
                    .addStatement("var v = entry.getValue()");
        } else {
            body.beginControlFlow("for (int i = 0; i < count; i++)")
                    .addStatement("var v = $L", single ? "all" : "all.get(i)");
        }
        body.addStatement("e.next()").add(write(group.entry(), encoder, keyed)).endControlFlow();
        String method = code.method(
                TypeName.VOID,
                "write",
                body.build(),
                parameter(parent, "parent"),
                parameter(model.elementType(member.shape()), "all"));
        return CodeBlock.of("$L(e, $L)", method, member.place());
    }

    /** Fills or assigns {@code v}. In a map's entry it declares {@code key} too, which is the first piece of data. */
    private CodeBlock read(Block block, ClassName decoder, boolean keyed) {
        List<CodeBlock> before = new ArrayList<>();
        block.fields.stream()
                .filter(field -> !field.isFlag())
                .forEach(field -> before.add(CodeBlock.of("$L = $L", field.place(), values.readField(field))));
        block.groups.forEach(group -> before.add(readGroup(group, decoder)));
        List<CodeBlock> data = new ArrayList<>();
        for (Member member : block.data) {
            CodeBlock value = values.readData(member, decoder, member.place());
            data.add(SbeValues.isBuilder(member) ? value : CodeBlock.of("$L = $L", member.place(), value));
        }
        ParameterSpec[] variables = {parameter(decoder, "d"), valueOf(block)};
        CodeBlock.Builder body = CodeBlock.builder().add(code.statements(before, variables));
        if (keyed) {
            body.add("String $L;\n", data.remove(0));
        }
        return body.add(code.statements(data, variables)).build();
    }

    private CodeBlock readGroup(Group group, ClassName parent) {
        Member member = group.member();
        ClassName decoder = parent.nestedClass(member.capitalised() + "Decoder");
        TypeName whole = model.elementType(member.shape());
        TypeName entry = model.elementType(group.entry().value);
        boolean keyed = member.shape() instanceof Shape.MapOf;
        boolean single = member.shape() instanceof Shape.Struct;
        CodeBlock.Builder body = CodeBlock.builder();
        if (single) {
            body.addStatement("$T all = null", whole);
        } else {
            body.addStatement("$T all = $L", whole, code.spare(member.shape())).addStatement("all.clear()");
        }
        body.beginControlFlow("while (d.hasNext())").addStatement("d.next()");
        if (group.entry().value instanceof Shape.Struct) {
            body.addStatement("$T v = $L", entry, code.spare(group.entry().value));
        } else {
            body.addStatement("$T v", entry);
        }
        body.add(read(group.entry(), decoder, keyed))
                .addStatement(single ? "all = v" : keyed ? "all.put(key, v)" : "all.add(v)")
                .endControlFlow()
                .addStatement("return all");
        CodeBlock call = CodeBlock.of(
                "$L = $L(d.$L())",
                member.place(),
                code.method(whole, "read", body.build(), parameter(decoder, "d")),
                member.name());
        return member.flag() == null
                ? call
                : CodeBlock.of("$L;\nif (!($L)) $L = null", call, values.isPresent(member), member.place());
    }

    private ParameterSpec valueOf(Block block) {
        return parameter(model.elementType(block.value), Block.VALUE);
    }
}
