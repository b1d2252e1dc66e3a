package org.wirebench.codec.sbe;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import org.wirebench.binding.Model;
import org.wirebench.codec.sbe.Block.Member;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** The code that moves one fixed field or piece of data to the encoder {@code e}, or from the decoder {@code d}. */
final class SbeValues {
    /** The field for the message's decoder, which holds the limit for its groups too. */
    static final String ROOT_DECODER = "rootDecoder";

    private final ClassEmitter code;
    private final Model model;
    private final String flyweights;
    private final ClassName booleanType;

    SbeValues(ClassEmitter code, Model model, String flyweights) {
        this.code = code;
        this.model = model;
        this.flyweights = flyweights;
        this.booleanType = ClassName.get(flyweights, "BooleanType");
    }

    /** An absent value is written too, as zero, or the buffer would keep an earlier message's. */
    CodeBlock writeField(Member field) {
        String place = field.place();
        String absent = field.flag() == null ? "" : place + " == null ? 0 : ";
        if (field.shape() == Shape.Scalar.BOOL) {
            String present = place + " != null";
            String test = field.isFlag() ? present : field.flag() == null ? place : present + " && " + place;
            return CodeBlock.of("e.$1L($2L ? $3T.T : $3T.F)", field.name(), test, booleanType);
        } else if (field.shape() instanceof Shape.Enumeration enumeration) {
            String values = code.valuesOf(ClassName.get(flyweights, SbeSchema.typeName(enumeration)));
            return CodeBlock.of("e.$L($L[$L$L.ordinal()])", field.name(), values, absent, place);
        }
        return CodeBlock.of("e.$L(($T) ($L$L))", field.name(), model.fieldType(field.shape()), absent, place);
    }

    CodeBlock readField(Member field) {
        CodeBlock value = CodeBlock.of("d.$L()", field.name());
        if (field.shape() == Shape.Scalar.BOOL) {
            value = CodeBlock.of("$L == $T.T", value, booleanType);
        } else if (field.shape() instanceof Shape.Enumeration enumeration) {
            value = CodeBlock.of("$L[d.$LRaw()]", code.valuesOf(model.classOf(enumeration)), field.name());
        }
        return ifPresent(field, value);
    }

    CodeBlock writeData(Member data) {
        boolean text = data.shape() == Shape.Scalar.TEXT;
        String empty = text ? "\"\"" : "NO_BYTES";
        String value = data.flag() == null ? data.place() : data.place() + " == null ? " + empty + " : " + data.place();
        return text
                ? CodeBlock.of("{ int n = stage($L); e.put$L(staged, 0, n); }", value, data.capitalised())
                : CodeBlock.of("{ byte[] b = $L; e.put$L(b, 0, b.length); }", value, data.capitalised());
    }

    /** Whether the data's place is a {@code StringBuilder}, which is filled and not assigned. */
    static boolean isBuilder(Member data) {
        return data.shape() == Shape.Scalar.TEXT
                && data.flag() == null
                && data.place().contains(".");
    }

    /** An expression that consumes the data, present or not. A builder's text lands in {@code builder}. */
    CodeBlock readData(Member data, ClassName decoder, String builder) {
        CodeBlock length =
                CodeBlock.of("d.get$L(room(d.$LLength()), 0, Integer.MAX_VALUE)", data.capitalised(), data.name());
        CodeBlock value;
        if (isBuilder(data)) {
            return CodeBlock.of("skippedText($L, d.skip$L(), $L.limit())", builder, data.capitalised(), ROOT_DECODER);
        } else if (data.shape() == Shape.Scalar.TEXT) {
            value = CodeBlock.of("stagedString($L)", length);
        } else {
            CodeBlock body = CodeBlock.of(
                    "byte[] b = newBytes(d.$LLength());\nd.get$L(b, 0, b.length);\nreturn b;\n",
                    data.name(),
                    data.capitalised());
            value = CodeBlock.of(
                    "$L(d)", code.method(ArrayTypeName.of(TypeName.BYTE), "bytes", body, parameter(decoder, "d")));
        }
        return data.flag() == null
                ? value
                : CodeBlock.of(
                        "$L ? $L : absent($T.class, d.skip$L())",
                        isPresent(data),
                        value,
                        model.elementType(data.shape()),
                        data.capitalised());
    }

    CodeBlock isPresent(Member member) {
        return CodeBlock.of("d.$L() == $T.T", member.flag(), booleanType);
    }

    private CodeBlock ifPresent(Member member, CodeBlock value) {
        return member.flag() == null
                ? value
                : CodeBlock.of("$L ? ($T) ($L) : null", isPresent(member), model.elementType(member.shape()), value);
    }
}
