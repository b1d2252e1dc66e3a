package org.wirebench.codec.sbe;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.wirebench.binding.Model;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;
import uk.co.real_logic.sbe.PrimitiveType;

/** Generates the codec for one message of a user's SBE schema. It makes the calls on Agrona's buffer that SBE's flyweights would. */
final class UserSchemaWalk {
    private static final ParameterSpec BLOCK = parameter(int.class, "o");

    private final ClassEmitter code;
    private final Model model;

    UserSchemaWalk(ClassEmitter code) {
        this.code = code;
        model = code.model();
    }

    TypeSpec codec(UserTemplate template) {
        Shape.Struct shape = template.body().shape();
        WireMember.Header header = template.header();
        WireNumber id = header.number(WireMember.Header.TEMPLATE);
        int body = numberOf(template.body());
        code.extend(UserSchemaCodec.class, model.classOf(shape))
                .constructor(CodeBlock.of(
                        "shape, $L, $T.$L, $T.$L, $L",
                        id.offset(),
                        PrimitiveType.class,
                        id.type().name(),
                        ByteOrder.class,
                        id.order(),
                        header.constant(WireMember.Header.TEMPLATE)));
        code.override("encode", TypeName.VOID, parameter(model.classOf(shape), "m"))
                .addStatement("at = $L", header.size())
                .addCode(putConstants(header, "0"))
                .addStatement("put$L(m, take($L))", body, header.constant(WireMember.Header.BLOCK_LENGTH))
                .addStatement("endAt(at)");
        code.override("decode", model.classOf(shape))
                .addStatement("reclaim()")
                .addStatement("at = $L", header.size())
                .addStatement(
                        "get$L(target, take((int) $L))",
                        body,
                        header.number(WireMember.Header.BLOCK_LENGTH).get("0"))
                .addStatement("requireWithin(at)")
                .addStatement("return target");
        addReaders(template);
        return code.buildReusing(shape);
    }

    private void addReaders(UserTemplate template) {
        MethodSpec.Builder readers =
                code.override("readerOf", ClassName.get(FieldReader.class), parameter(int.class, "index"));
        List<WireMember> members = template.body().members();
        for (int i = 0; i < members.size(); i++) {
            WireMember member = members.get(i);
            if (member instanceof WireMember.Single
                    || member instanceof WireMember.Choice
                    || member instanceof WireMember.FixedBytes) {
                readers.addCode(
                        "if (index == $L) return into -> { int o = $L; into.set($L); };\n",
                        i,
                        template.header().size(),
                        valueOf(
                                member,
                                "target."
                                        + template.body()
                                                .shape()
                                                .fields()
                                                .get(i)
                                                .identifier()));
            }
        }
        readers.addStatement("return null");
    }

    private int numberOf(WireMember.Fields fields) {
        return code.numberOf(fields, number -> {
            List<CodeBlock> puts = new ArrayList<>();
            List<CodeBlock> gets = new ArrayList<>();
            for (WireMember member : fields.members()) {
                String field = "m." + fields.shape().fields().get(puts.size()).identifier();
                puts.add(CodeBlock.of("{\n$L}\n", put(member, field)));
                gets.add(CodeBlock.of("{\n$L}\n", get(member, field)));
            }
            ParameterSpec m = parameter(model.classOf(fields.shape()), "m");
            code.procedure("put" + number, puts, m, BLOCK);
            code.procedure("get" + number, gets, m, BLOCK);
        });
    }

    private CodeBlock put(WireMember member, String field) {
        if (member instanceof WireMember.Single single) {
            return single.number()
                    .put(
                            "o",
                            single.nullValue() == null
                                    ? field
                                    : field + " == null ? " + single.nullValue() + "L : " + field + ".longValue()");
        } else if (member instanceof WireMember.Choice choice) {
            String codes = choice.codes().stream()
                    .map(value -> value + "L")
                    .collect(Collectors.joining(", ", "new long[] {", "}"));
            return choice.number()
                    .put(
                            "o",
                            code.constant(ArrayTypeName.of(TypeName.LONG), CodeBlock.of("$L", codes)) + "[" + field
                                    + ".ordinal()]");
        } else if (member instanceof WireMember.FixedBytes fixed) {
            return CodeBlock.of(
                    fixed.shape() == Shape.Scalar.TEXT
                            ? "putFixed(o + $1L, $2L, stage($3L), staged);\n"
                            : "putFixed(o + $1L, $2L, $3L.length, $3L);\n",
                    fixed.offset(),
                    fixed.length(),
                    field);
        } else if (member instanceof WireMember.FixedList list) {
            return CodeBlock.of(
                    "for (int i = 0; i < $L; i++) {\n$T item = $L.get(i);\n$L}\n",
                    list.length(),
                    model.fieldType(list.first().shape()),
                    field,
                    list.first().put(itemOf(list), "item"));
        } else if (member instanceof WireMember.Data data) {
            boolean text = data.shape() == Shape.Scalar.TEXT;
            return CodeBlock.of(
                    "int n = atMost($L, $L);\n$Lmemory.putBytes(take(n), $L, 0, n);\n",
                    data.length().most(),
                    text ? "stage(" + field + ")" : field + ".length",
                    data.length().put("take(" + data.offset() + ")", "n"),
                    text ? "staged" : field);
        } else if (member instanceof WireMember.Group group) {
            WireNumber count = group.header().number(WireMember.Header.COUNT);
            return CodeBlock.of(
                    "int h = take($L);\nint n = atMost($L, $L.size());\n$L$Lfor (int i = 0; i < n; i++) put$L($L.get(i), take($L));\n",
                    group.header().size(),
                    count.most(),
                    field,
                    putConstants(group.header(), "h"),
                    count.put("h", "n"),
                    numberOf(group.entry()),
                    field,
                    group.header().constant(WireMember.Header.BLOCK_LENGTH));
        }
        return CodeBlock.of("put$L($L, o);\n", numberOf((WireMember.Fields) member), field);
    }

    private CodeBlock get(WireMember member, String field) {
        if (member instanceof WireMember.FixedList list) {
            return CodeBlock.of(
                    "$1L.clear();\nfor (int i = 0; i < $2L; i++) $1L.add($3L);\n",
                    field,
                    list.length(),
                    list.first().get(itemOf(list)));
        } else if (member instanceof WireMember.Data data) {
            return CodeBlock.of(
                    "int n = (int) $L;\n$L = $L;\n",
                    data.length().get("take(" + data.offset() + ")"),
                    field,
                    data.shape() == Shape.Scalar.TEXT ? "text(" + field + ", take(n), n)" : "bytes(take(n), n)");
        } else if (member instanceof WireMember.Group group) {
            return CodeBlock.of(
                    "int h = take($1L);\nint length = (int) $2L;\n$3L.clear();\nfor (long n = $4L; n > 0; n--) {\nvar entry = $5L;\nget$6L(entry, take(length));\n$3L.add(entry);\n}\n",
                    group.header().size(),
                    group.header().number(WireMember.Header.BLOCK_LENGTH).get("h"),
                    field,
                    group.header().number(WireMember.Header.COUNT).get("h"),
                    code.spare(group.entry().shape()),
                    numberOf(group.entry()));
        }
        return member instanceof WireMember.Fields composite
                ? CodeBlock.of("get$L($L, o);\n", numberOf(composite), field)
                : CodeBlock.of("$L = $L;\n", field, valueOf(member, field));
    }

    /** An expression for a single value in the block. Text goes into {@code field}. */
    private CodeBlock valueOf(WireMember member, String field) {
        if (member instanceof WireMember.Single single) {
            CodeBlock number = single.number().get("o");
            return single.nullValue() == null
                    ? number
                    : CodeBlock.of(
                            "$1L == $2LL ? null : $3T.valueOf($1L)",
                            number,
                            single.nullValue(),
                            model.elementType(single.shape()));
        } else if (member instanceof WireMember.Choice choice) {
            CodeBlock.Builder lookUp = CodeBlock.builder()
                    .add("switch ((int) $L) {\n", choice.number().get("o"));
            for (int i = 0; i < choice.codes().size(); i++) {
                lookUp.add(
                        "case $L -> $L[$L];\n",
                        choice.codes().get(i).intValue(),
                        code.valuesOf(model.classOf(choice.shape())),
                        i);
            }
            return lookUp.add("default -> null;\n}").build();
        }
        WireMember.FixedBytes fixed = (WireMember.FixedBytes) member;
        return CodeBlock.of(
                "$Lo + $L, $L)",
                fixed.shape() == Shape.Scalar.TEXT ? "fixedText(" + field + ", " : "bytes(",
                fixed.offset(),
                fixed.length());
    }

    private static CodeBlock putConstants(WireMember.Header header, String at) {
        return header.numbers().entrySet().stream()
                .filter(number -> !number.getKey().equals(WireMember.Header.COUNT))
                .map(number -> number.getValue().put(at, header.constants().getOrDefault(number.getKey(), 0)))
                .collect(CodeBlock.joining(""));
    }

    private static String itemOf(WireMember.FixedList list) {
        return "o + i * " + list.first().type().size();
    }
}
