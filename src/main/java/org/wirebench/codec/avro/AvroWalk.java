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
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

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

    /** Whether it is null or one other type, which Avro's classes hold as that type. They hold any other union as an Object. */
    static boolean isNullable(Schema union) {
        return union.isUnion() && union.getTypes().size() == 2 && union.isNullable();
    }

    TypeSpec codec(Shape.Struct message, Schema schema) {
        ClassName type = plain.classOf(message);
        TypeName record = avroType(schema);
        int number = numberOf(new Pair(message, schema));
        code.extend(AvroCodec.class, type, record).constructor(CodeBlock.of("shape, $T.class", record));
        code.override("toRecord", record, parameter(type, "m"), parameter(record, "r"))
                .addStatement("return to$L(m, r)", number);
        code.override("toPlain", type, parameter(record, "r"))
                .addStatement("reclaim()")
                .addStatement("return from$L(r, target)", number);
        return code.buildReusing(message);
    }

    private CodeBlock toAvro(Pair pair, String value, String reuse) {
        Shape shape = pair.shape();
        if (isSameType(pair, true)) {
            return CodeBlock.of("$L", value);
        } else if (shape instanceof Shape.Scalar && pair.schema().getType() != Schema.Type.FIXED) {
            return shape == Shape.Scalar.BYTES
                    ? CodeBlock.of("$T.wrap($L)", ByteBuffer.class, value)
                    : CodeBlock.of("(int) $L", value);
        }
        return shape instanceof Shape.Enumeration
                ? CodeBlock.of("$L[$L.ordinal()]", code.valuesOf(avroType(pair.schema())), value)
                : CodeBlock.of("to$L($L, $L)", numberOf(pair), value, reuse);
    }

    private CodeBlock toPlain(Pair pair, String value) {
        Shape shape = pair.shape();
        if (isSameType(pair, false)) {
            return CodeBlock.of("$L", value);
        } else if (shape instanceof Shape.Scalar && pair.schema().getType() != Schema.Type.FIXED) {
            return shape == Shape.Scalar.BYTES
                    ? CodeBlock.of("bytes($L)", value)
                    : CodeBlock.of("($T) (int) $L", plain.fieldType(shape), value);
        } else if (shape instanceof Shape.Struct struct) {
            return CodeBlock.of("from$L($L, $L)", numberOf(pair), value, code.spare(struct));
        }
        return shape instanceof Shape.Enumeration
                ? CodeBlock.of("$L[$L.ordinal()]", code.valuesOf(plain.elementType(shape)), value)
                : CodeBlock.of("from$L($L)", numberOf(pair), value);
    }

    private int numberOf(Pair pair) {
        return code.numberOf(pair, number -> define(pair, number));
    }

    private void define(Pair pair, int number) {
        TypeName type = plain.elementType(pair.shape());
        ParameterSpec r = parameter(avroType(pair.schema()), "r");
        MethodSpec.Builder to = code.helper("to" + number, r.type(), parameter(type, "m"), r);
        MethodSpec.Builder from = code.helper("from" + number, type, r);
        if (pair.shape() instanceof Shape.OptionalOf) {
            to.addStatement("return m == null ? null : $L", toAvro(pair.inner(), "m", "r"));
            from.addStatement("return r == null ? null : $L", toPlain(pair.inner(), "r"));
            return;
        }
        switch (pair.schema().getType()) {
            case ARRAY -> list(pair, to, from);
            case MAP -> map(pair, to, from);
            case UNION -> choice((Shape.Struct) pair.shape(), pair.schema(), to, from);
            case FIXED -> {
                to.addStatement("if (r == null) r = new $T()", r.type())
                        .addStatement("r.bytes(sized(m, $L))", pair.schema().getFixedSize());
                from.addStatement("var m = r.bytes().clone()");
            }
            default -> record((Shape.Struct) pair.shape(), pair.schema(), to, from);
        }
        to.addStatement("return r");
        from.addStatement("return m");
    }

    private void record(Shape.Struct struct, Schema schema, MethodSpec.Builder to, MethodSpec.Builder from) {
        to.addStatement("if (r == null) r = new $T()", avroType(schema));
        from.addParameter(plain.classOf(struct), "m");
        for (Schema.Field field : schema.getFields()) {
            Pair pair = new Pair(struct.fields().get(field.pos()).shape(), field.schema());
            String theirs = "r." + field.name();
            String ours = "m." + struct.fields().get(field.pos()).identifier();
            to.addStatement("$L = $L", theirs, toAvro(pair, ours, theirs));
            from.addStatement("$L = $L", ours, toPlain(pair, theirs));
        }
    }

    private void choice(Shape.Struct struct, Schema union, MethodSpec.Builder to, MethodSpec.Builder from) {
        from.addParameter(plain.classOf(struct), "m");
        Iterator<Schema> branches =
                union.getTypes().stream().filter(branch -> !branch.isNullable()).iterator();
        for (Shape.Field field : struct.fields()) {
            Pair pair = new Pair(Shapes.required(field.shape()), branches.next());
            TypeName type = avroType(pair.schema());
            TypeName raw = type instanceof ParameterizedTypeName generic ? generic.rawType() : type;
            String ours = "m." + field.identifier();
            CodeBlock theirs = CodeBlock.of("$T v = r instanceof $T ? ($T) r : null", type, raw, type);
            to.addCode("if ($L != null) {\n$L;\nreturn $L;\n}\n", ours, theirs, toAvro(pair, ours, "v"));
            from.addCode("{\n$L;\n$L = v == null ? null : $L;\n}\n", theirs, ours, toPlain(pair, "v"));
        }
        to.addStatement("r = null");
    }

    private void list(Pair list, MethodSpec.Builder to, MethodSpec.Builder from) {
        to.addStatement("int n = m.size()")
                .addStatement("if (r == null) r = new $T<>(n)", ArrayList.class)
                .addStatement("while (r.size() > n) r.remove(r.size() - 1)")
                .addStatement("while (r.size() < n) r.add(null)")
                .addStatement("for (int i = 0; i < n; i++) r.set(i, $L)", toAvro(list.inner(), "m.get(i)", "r.get(i)"));
        from.addStatement("var m = $L", code.emptySpare(list.shape()))
                .addStatement("for (int i = 0, n = r.size(); i < n; i++) m.add($L)", toPlain(list.inner(), "r.get(i)"));
    }

    private void map(Pair map, MethodSpec.Builder to, MethodSpec.Builder from) {
        to.addStatement("if (r == null) r = new $T<>(); else r.clear()", LinkedHashMap.class)
                .addStatement(
                        "for (var e : m.entrySet()) r.put(e.getKey(), $L)",
                        toAvro(map.inner(), "e.getValue()", "null"));
        from.addStatement("var m = $L", code.emptySpare(map.shape()))
                .addStatement("for (var e : r.entrySet()) m.put(e.getKey(), $L)", toPlain(map.inner(), "e.getValue()"));
    }

    /** Whether a value can be handed over as it is. The lists that Avro reads are of its own classes, so not plain. */
    private static boolean isSameType(Pair pair, boolean writing) {
        Shape shape = pair.shape();
        if (shape instanceof Shape.ListOf || shape instanceof Shape.MapOf || shape instanceof Shape.OptionalOf) {
            return (writing || !(shape instanceof Shape.ListOf)) && isSameType(pair.inner(), writing);
        }
        return shape instanceof Shape.Scalar
                && shape != Shape.Scalar.INT8
                && shape != Shape.Scalar.INT16
                && shape != Shape.Scalar.BYTES;
    }

    private TypeName avroType(Schema schema) {
        return switch (schema.getType()) {
            case BOOLEAN -> TypeName.BOOLEAN.box();
            case INT -> TypeName.INT.box();
            case LONG -> TypeName.LONG.box();
            case FLOAT -> TypeName.FLOAT.box();
            case DOUBLE -> TypeName.DOUBLE.box();
            case STRING -> ClassName.get(String.class);
            case BYTES -> ClassName.get(ByteBuffer.class);
            case ARRAY -> ParameterizedTypeName.get(ClassName.get(List.class), avroType(schema.getElementType()));
            case MAP ->
                ParameterizedTypeName.get(
                        ClassName.get(Map.class), ClassName.get(String.class), avroType(schema.getValueType()));
            case RECORD, ENUM, FIXED -> out.className(schema.getName());
            case UNION, NULL -> isNullable(schema) ? avroType(withoutNull(schema)) : ClassName.get(Object.class);
        };
    }

    static Schema withoutNull(Schema schema) {
        return isNullable(schema)
                ? schema.getTypes().get(schema.getTypes().get(0).isNullable() ? 1 : 0)
                : schema;
    }

    /** A part of the message, on both sides. */
    private record Pair(Shape shape, Schema schema) {
        /** What a list, a map or an optional holds. */
        Pair inner() {
            if (shape instanceof Shape.ListOf list) {
                return new Pair(list.element(), schema.getElementType());
            }
            return shape instanceof Shape.MapOf map
                    ? new Pair(map.value(), schema.getValueType())
                    : new Pair(Shapes.required(shape), withoutNull(schema));
        }
    }
}
