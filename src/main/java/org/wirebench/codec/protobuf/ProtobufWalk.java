package org.wirebench.codec.protobuf;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.stream.IntStream;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** The code that copies plain objects into protoc's builders, and its messages into plain objects. */
final class ProtobufWalk {
    // The lite runtime has a parser of its own for arrays, whose limit of 100 levels cannot be raised. A schema of
    // fewer
    // messages than this stays within it, even if each is inside a map's entry.
    private static final int SHALLOW = 50;

    private final ProtoSchema schema;
    private final Workspace out;
    private final Model plain;
    private final ClassEmitter code;

    ProtobufWalk(ProtoSchema schema, Workspace out) {
        this.schema = schema;
        this.out = out;
        this.plain = out.plain();
        this.code = new ClassEmitter(out.className(ProtobufCalls.NAME), plain);
    }

    TypeSpec codec(Shape.Struct message, boolean lite) {
        for (Shape shape : schema.messages()) {
            addBuilder(shape);
            addCopier(shape);
        }
        Shapes.enumerations(message).forEach(this::addLookup);
        return ProtobufCalls.finish(
                code,
                message,
                classOf(message),
                lite && schema.messages().size() < SHALLOW ? "array(), 0, size()" : "input()",
                toProto(message, CodeBlock.of("m")),
                CodeBlock.of("from$L(p, target)", schema.compiledName(message)),
                lite
                        ? CodeBlock.of("numbered(field)")
                        : CodeBlock.of("numbered(field, $T.getDescriptor())", classOf(message)));
    }

    private void addBuilder(Shape message) {
        MethodSpec.Builder method = code.helper("to" + schema.compiledName(message), classOf(message))
                .addParameter(plain.elementType(message), "m")
                .addStatement("$1T.Builder b = $1T.newBuilder()", classOf(message));
        int number = 1;
        for (Shape.Field field : ProtoSchema.fieldsOf(message)) {
            CodeBlock source =
                    message instanceof Shape.Struct ? CodeBlock.of("m.$L", field.identifier()) : CodeBlock.of("m");
            write(field.shape(), number++, source, method);
        }
        method.addStatement("return b.build()");
    }

    private void write(Shape field, int number, CodeBlock source, MethodSpec.Builder method) {
        Shape element = ProtoSchema.elementOf(field);
        String accessor = accessor(element, number);
        if (field instanceof Shape.ListOf) {
            if (needsNoConversion(element)) {
                method.addStatement("b.addAll$L($L)", accessor, source);
            } else {
                method.addStatement(
                        "for (var e : $L) b.add$L($L)", source, accessor, toProto(element, CodeBlock.of("e")));
            }
        } else if (field instanceof Shape.MapOf) {
            if (needsNoConversion(element)) {
                method.addStatement("b.putAll$L($L)", accessor, source);
            } else {
                method.addStatement(
                        "for (var e : $L.entrySet()) b.put$L(e.getKey(), $L)",
                        source,
                        accessor,
                        toProto(element, CodeBlock.of("e.getValue()")));
            }
        } else {
            if (field instanceof Shape.OptionalOf) {
                method.addCode("if ($L != null) ", source);
            }
            method.addStatement("b.set$L($L)", accessor, toProto(element, source));
        }
    }

    private void addCopier(Shape message) {
        TypeName type = plain.elementType(message);
        MethodSpec.Builder method =
                code.helper("from" + schema.compiledName(message), type).addParameter(classOf(message), "p");
        if (message instanceof Shape.Struct struct) {
            method.addParameter(type, "m");
            int number = 1;
            for (Shape.Field field : struct.fields()) {
                read(field.shape(), number++, "m." + field.identifier(), method);
            }
        } else {
            method.addStatement("$T m", type);
            read(message, 1, "m", method);
        }
        method.addStatement("return m");
    }

    private void read(Shape field, int number, String target, MethodSpec.Builder method) {
        Shape element = ProtoSchema.elementOf(field);
        String getter = "p.get" + accessor(element, number);
        if (field instanceof Shape.ListOf) {
            method.addStatement("$L = $L", target, code.emptySpare(field))
                    .addStatement(
                            "for (int i = 0, n = p.getF$LCount(); i < n; i++) $L.add($L)",
                            number,
                            target,
                            toPlain(element, CodeBlock.of("$L(i)", getter)));
        } else if (field instanceof Shape.MapOf) {
            method.addStatement("$L = $L", target, code.emptySpare(field))
                    .addStatement(
                            "for (var e : $LMap().entrySet()) $L.put(e.getKey(), $L)",
                            getter,
                            target,
                            toPlain(element, CodeBlock.of("e.getValue()")));
        } else {
            CodeBlock value = toPlain(element, CodeBlock.of("$L()", getter));
            if (field instanceof Shape.OptionalOf) {
                method.addStatement("$L = p.hasF$L() ? $L : null", target, number, value);
            } else {
                method.addStatement("$L = $L", target, value);
            }
        }
    }

    private CodeBlock toProto(Shape element, CodeBlock value) {
        if (element instanceof Shape.Scalar scalar) {
            return ProtobufCalls.toProto(scalar, value);
        }
        if (element instanceof Shape.Enumeration enumeration && out.userSchema() != null) {
            CodeBlock numbers = CodeBlock.of("new int[] {$L}", CodeBlock.join(numbersOf(enumeration), ", "));
            return CodeBlock.of("$L[$L.ordinal()]", code.constant(ArrayTypeName.of(TypeName.INT), numbers), value);
        }
        return element instanceof Shape.Enumeration
                ? CodeBlock.of("$L.ordinal() + 1", value)
                : CodeBlock.of("to$L($L)", schema.compiledName(element), value);
    }

    private CodeBlock toPlain(Shape element, CodeBlock value) {
        if (element instanceof Shape.Scalar scalar) {
            return ProtobufCalls.toPlain(scalar, value);
        }
        return element instanceof Shape.Struct struct
                ? CodeBlock.of("from$L($L, $L)", schema.compiledName(element), value, code.spare(struct))
                : CodeBlock.of("from$L($L)", schema.compiledName(element), value);
    }

    /** Zero, which is "unspecified", and the numbers of a newer schema have no constant. */
    private void addLookup(Shape.Enumeration enumeration) {
        ClassName type = plain.classOf(enumeration);
        MethodSpec.Builder method =
                code.helper("from" + schema.compiledName(enumeration), type, parameter(int.class, "n"));
        if (out.userSchema() == null) {
            method.addStatement("return n > 0 && n <= $1L.length ? $1L[n - 1] : null", code.valuesOf(type));
            return;
        }
        method.beginControlFlow("switch (n)");
        List<CodeBlock> numbers = numbersOf(enumeration);
        for (int i = 0; i < numbers.size(); i++) {
            method.addStatement("case $L: return $L[$L]", numbers.get(i), code.valuesOf(type), i);
        }
        method.addStatement("default: return null").endControlFlow();
    }

    /** In a user's schema, which numbers its constants as it likes. */
    private List<CodeBlock> numbersOf(Shape.Enumeration enumeration) {
        return IntStream.range(0, enumeration.constants().size())
                .mapToObj(i -> CodeBlock.of("$T.$L_VALUE", classOf(enumeration), ProtoLayout.constant(enumeration, i)))
                .toList();
    }

    private ClassName classOf(Shape message) {
        return Protoc.classOf(schema.compiledName(message), out);
    }

    private static String accessor(Shape element, int number) {
        return "F" + number + (element instanceof Shape.Enumeration ? "Value" : "");
    }

    private static boolean needsNoConversion(Shape element) {
        return element instanceof Shape.Scalar scalar
                && scalar != Shape.Scalar.INT8
                && scalar != Shape.Scalar.INT16
                && scalar != Shape.Scalar.BYTES;
    }
}
