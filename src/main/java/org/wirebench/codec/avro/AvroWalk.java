package org.wirebench.codec.avro;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** The code between plain objects and Avro's generated records: a pair of methods for each shape that needs one. */
final class AvroWalk {
    private final Workspace out;
    private final Model plain;
    private final ClassEmitter code;

    AvroWalk(Workspace out) {
        this.out = out;
        this.plain = out.plain();
        this.code = new ClassEmitter(out.className(AvroProviders.CODEC), plain);
    }

    TypeSpec codec(Shape.Struct message) {
        ClassName type = plain.classOf(message);
        TypeName record = avroType(message);
        int number = numberOf(message);
        code.extend(AvroCodec.class, type, record).constructor(CodeBlock.of("shape, $T.class", record));
        code.override("toRecord", record, parameter(type, "m"), parameter(record, "r"))
                .addStatement("return to$L(m, r)", number);
        code.override("toPlain", type, parameter(record, "r"))
                .addStatement("reclaim()")
                .addStatement("return from$L(r, target)", number);
        return code.buildReusing(message);
    }

    private CodeBlock toAvro(Shape shape, String value, String reuse) {
        if (isSameType(shape, true)) {
            return CodeBlock.of("$L", value);
        } else if (shape instanceof Shape.Scalar) {
            return shape == Shape.Scalar.BYTES
                    ? CodeBlock.of("$T.wrap($L)", ByteBuffer.class, value)
                    : CodeBlock.of("(int) $L", value);
        }
        return shape instanceof Shape.Enumeration
                ? CodeBlock.of("$L[$L.ordinal()]", code.valuesOf(avroType(shape)), value)
                : CodeBlock.of("to$L($L, $L)", numberOf(shape), value, reuse);
    }

    private CodeBlock toPlain(Shape shape, String value) {
        if (isSameType(shape, false)) {
            return CodeBlock.of("$L", value);
        } else if (shape instanceof Shape.Scalar) {
            return shape == Shape.Scalar.BYTES
                    ? CodeBlock.of("bytes($L)", value)
                    : CodeBlock.of("($T) (int) $L", plain.fieldType(shape), value);
        } else if (shape instanceof Shape.Struct struct) {
            return CodeBlock.of("from$L($L, $L)", numberOf(shape), value, code.spare(struct));
        }
        return shape instanceof Shape.Enumeration
                ? CodeBlock.of("$L[$L.ordinal()]", code.valuesOf(plain.elementType(shape)), value)
                : CodeBlock.of("from$L($L)", numberOf(shape), value);
    }

    private int numberOf(Shape shape) {
        return code.numberOf(shape, number -> define(shape, number));
    }

    private void define(Shape shape, int number) {
        TypeName type = plain.elementType(shape);
        ParameterSpec r = parameter(avroType(shape), "r");
        MethodSpec.Builder to = code.helper("to" + number, r.type(), parameter(type, "m"), r);
        MethodSpec.Builder from = code.helper("from" + number, type, r);
        if (shape instanceof Shape.OptionalOf optional) {
            to.addStatement("return m == null ? null : $L", toAvro(optional.value(), "m", "r"));
            from.addStatement("return r == null ? null : $L", toPlain(optional.value(), "r"));
        } else {
            if (shape instanceof Shape.ListOf list) {
                list(list, to, from);
            } else if (shape instanceof Shape.MapOf map) {
                map(map, to, from);
            } else {
                record((Shape.Struct) shape, to, from);
            }
            to.addStatement("return r");
            from.addStatement("return m");
        }
    }

    private void record(Shape.Struct struct, MethodSpec.Builder to, MethodSpec.Builder from) {
        to.addStatement("if (r == null) r = new $T()", avroType(struct));
        from.addParameter(plain.classOf(struct), "m");
        int position = 0;
        for (Shape.Field field : struct.fields()) {
            String theirs = "r.f" + position++;
            String ours = "m." + field.identifier();
            to.addStatement("$L = $L", theirs, toAvro(field.shape(), ours, theirs));
            from.addStatement("$L = $L", ours, toPlain(field.shape(), theirs));
        }
    }

    private void list(Shape.ListOf list, MethodSpec.Builder to, MethodSpec.Builder from) {
        to.addStatement("int n = m.size()")
                .addStatement("if (r == null) r = new $T<>(n)", ArrayList.class)
                .addStatement("while (r.size() > n) r.remove(r.size() - 1)")
                .addStatement("while (r.size() < n) r.add(null)")
                .addStatement(
                        "for (int i = 0; i < n; i++) r.set(i, $L)", toAvro(list.element(), "m.get(i)", "r.get(i)"));
        from.addStatement("var m = $L", code.emptySpare(list))
                .addStatement(
                        "for (int i = 0, n = r.size(); i < n; i++) m.add($L)", toPlain(list.element(), "r.get(i)"));
    }

    private void map(Shape.MapOf map, MethodSpec.Builder to, MethodSpec.Builder from) {
        to.addStatement("if (r == null) r = new $T<>(); else r.clear()", LinkedHashMap.class)
                .addStatement(
                        "for (var e : m.entrySet()) r.put(e.getKey(), $L)",
                        toAvro(map.value(), "e.getValue()", "null"));
        from.addStatement("var m = $L", code.emptySpare(map))
                .addStatement("for (var e : r.entrySet()) m.put(e.getKey(), $L)", toPlain(map.value(), "e.getValue()"));
    }

    /** Whether a value can be handed over as it is. The lists that Avro reads are of its own classes, so not plain. */
    private static boolean isSameType(Shape shape, boolean writing) {
        if (shape instanceof Shape.ListOf list) {
            return writing && isSameType(list.element(), true);
        } else if (shape instanceof Shape.MapOf map) {
            return isSameType(map.value(), writing);
        } else if (shape instanceof Shape.OptionalOf optional) {
            return isSameType(optional.value(), writing);
        }
        return shape instanceof Shape.Scalar
                && shape != Shape.Scalar.INT8
                && shape != Shape.Scalar.INT16
                && shape != Shape.Scalar.BYTES;
    }

    private TypeName avroType(Shape shape) {
        if (shape instanceof Shape.OptionalOf optional) {
            return avroType(optional.value());
        } else if (shape instanceof Shape.ListOf list) {
            return ParameterizedTypeName.get(ClassName.get(List.class), avroType(list.element()));
        } else if (shape instanceof Shape.MapOf map) {
            return ParameterizedTypeName.get(
                    ClassName.get(Map.class), ClassName.get(String.class), avroType(map.value()));
        } else if (shape instanceof Shape.Scalar scalar) {
            return switch (scalar) {
                case INT8, INT16 -> TypeName.INT.box();
                case BYTES -> ClassName.get(ByteBuffer.class);
                default -> plain.elementType(shape);
            };
        }
        return out.className(((ClassName) plain.elementType(shape)).simpleName() + "_");
    }
}
