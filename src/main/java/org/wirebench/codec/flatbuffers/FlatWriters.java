package org.wirebench.codec.flatbuffers;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.wirebench.binding.Model;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/**
 * Generates the calls to the builder that flatc's {@code create} methods make. No shape holds itself, so one field for
 * each pending offset is enough.
 */
final class FlatWriters {
    /** The JIT reads a field again after each access to the buffer, but keeps a local. */
    private static final String LOCAL_BUILDER = "var builder = this.builder;\n";

    private final ClassEmitter code;
    private final FlatLayout layout;
    private final Model model;

    FlatWriters(ClassEmitter code, FlatLayout layout) {
        this.code = code;
        this.layout = layout;
        this.model = code.model();
    }

    /** An expression for a scalar as the builder takes it, or one that writes anything else and gives its offset. */
    CodeBlock value(Shape shape, String place) {
        if (shape instanceof Shape.Enumeration) {
            return CodeBlock.of("($L) $L.ordinal()", FlatScalar.of(shape).schemaName, place);
        } else if (shape == Shape.Scalar.TEXT) {
            return CodeBlock.of("builder.createString($L)", place);
        } else if (shape == Shape.Scalar.BYTES) {
            return CodeBlock.of("builder.createByteVector($L)", place);
        } else if (shape instanceof Shape.Scalar) {
            return CodeBlock.of("$L", place);
        }
        int number = code.numberOf(List.of("write", shape), n -> {
            ParameterSpec v = parameter(model.elementType(shape), "v");
            CodeBlock body = !(shape instanceof Shape.Struct struct)
                    ? vector(shape)
                    : layout.isInline(struct)
                            ? inline(struct, v)
                            : table(struct, field -> "v." + field.identifier(), v);
            code.helper("write" + n, TypeName.INT, v).addCode(body);
        });
        return CodeBlock.of("write$L($L)", number, place);
    }

    private CodeBlock table(Shape.Struct table, Function<Shape.Field, String> places, ParameterSpec... variables) {
        List<CodeBlock> steps = new ArrayList<>();
        // flatc adds the widest fields first, and among equals the last first.
        Map<Integer, List<CodeBlock>> adds = new TreeMap<>();
        for (int slot = 0; slot < table.fields().size(); slot++) {
            Shape.Field field = table.fields().get(slot);
            Shape shape = Shapes.required(field.shape());
            String place = places.apply(field);
            CodeBlock value = value(shape, place);
            CodeBlock add;
            if (layout.isInline(shape)) {
                add = CodeBlock.of("if ($L != null) builder.addStruct($L, $L, 0)", place, slot, value);
            } else if (!FlatScalar.holds(shape)) {
                String offset = code.field(TypeName.INT, "offset", CodeBlock.of("0"));
                steps.add(CodeBlock.of("$L = $L == null ? 0 : $L", offset, place, value));
                add = CodeBlock.of("builder.addOffset($L, $L, 0)", slot, offset);
            } else if (field.shape() instanceof Shape.OptionalOf) {
                // The form that takes a default would leave out a zero, which would then read as null.
                add = CodeBlock.of(
                        "if ($L != null) { builder.add$L($L); builder.slot($L); }",
                        place,
                        FlatScalar.of(shape).method,
                        value,
                        slot);
            } else {
                FlatScalar type = FlatScalar.of(shape);
                add = CodeBlock.of("builder.add$L($L, $L, $L)", type.method, slot, value, type.zero);
            }
            int width = FlatScalar.holds(shape) ? FlatScalar.of(shape).size : FlatLayout.OFFSET_SIZE;
            adds.computeIfAbsent(width, unused -> new ArrayList<>()).add(add);
        }
        steps.add(CodeBlock.of("builder.startTable($L)", table.fields().size()));
        int firstAdd = steps.size();
        adds.values().forEach(steps::addAll);
        Collections.reverse(steps.subList(firstAdd, steps.size()));
        return CodeBlock.of("$L$Lreturn builder.endTable();\n", LOCAL_BUILDER, code.statements(steps, variables));
    }

    private CodeBlock inline(Shape.Struct struct, ParameterSpec v) {
        int[] offsets = layout.offsets(struct);
        List<CodeBlock> steps = new ArrayList<>();
        steps.add(CodeBlock.of("builder.prep($L, $L)", layout.alignment(struct), layout.size(struct)));
        for (int i = struct.fields().size() - 1; i >= 0; i--) {
            Shape.Field field = struct.fields().get(i);
            FlatScalar type = FlatScalar.of(field.shape());
            int padding = offsets[i + 1] - offsets[i] - type.size;
            if (padding > 0) {
                steps.add(CodeBlock.of("builder.pad($L)", padding));
            }
            steps.add(CodeBlock.of("builder.put$L($L)", type.method, value(field.shape(), "v." + field.identifier())));
        }
        return CodeBlock.of("$Lreturn builder.offset();\n", code.statements(steps, v));
    }

    private CodeBlock vector(Shape collection) {
        Shape element = layout.elementOf(collection);
        CodeBlock.Builder body = CodeBlock.builder().addStatement("int n = v.size()");
        CodeBlock add;
        if (FlatScalar.holds(element)) {
            add = CodeBlock.of("builder.add$L($L)", FlatScalar.of(element).method, value(element, "v.get(i)"));
        } else if (layout.isInline(element)) {
            add = value(element, "v.get(i)");
        } else {
            String offsets = code.field(ArrayTypeName.of(TypeName.INT), "offsets", CodeBlock.of("new int[16]"));
            body.addStatement("int[] offsets = $1L = atLeast($1L, n)", offsets).add(elements(collection, element));
            add = CodeBlock.of("builder.addOffset(offsets[i])");
        }
        return body.addStatement("builder.startVector($L, n, $L)", layout.size(element), layout.alignment(element))
                .addStatement("for (int i = n - 1; i >= 0; i--) $L", add)
                .addStatement("return builder.endVector()")
                .build();
    }

    /** Writes each element ahead of its vector, and fills {@code offsets}. */
    private CodeBlock elements(Shape collection, Shape element) {
        CodeBlock each;
        if (FlatLayout.isWrapped(collection)) {
            Shape.Struct holder = (Shape.Struct) element;
            ParameterSpec[] parameters = holder.fields().stream()
                    .map(field -> parameter(model.fieldType(field.shape()), field.identifier()))
                    .toArray(ParameterSpec[]::new);
            String method =
                    code.method(TypeName.INT, "write", table(holder, Shape.Field::identifier, parameters), parameters);
            if (collection instanceof Shape.MapOf) {
                return CodeBlock.of(
                        "int at = 0;\nfor (var e : v.entrySet()) offsets[at++] = $L(e.getKey(), e.getValue());\n",
                        method);
            }
            each = CodeBlock.of("$L(v.get(i))", method);
        } else {
            each = value(element, "v.get(i)");
        }
        return CodeBlock.of("for (int i = 0; i < n; i++) offsets[i] = $L;\n", each);
    }
}
