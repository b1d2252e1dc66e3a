package org.wirebench.codec.flatbuffers;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import org.wirebench.binding.Model;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Generates what flatc's accessors do, for every field, with one reused flyweight for each type of table. */
final class FlatReaders {
    private static final ParameterSpec VIEW = parameter(ClassName.get(TableView.class), "t");
    private static final ParameterSpec AT = parameter(TypeName.INT, "at");

    private final ClassEmitter code;
    private final FlatLayout layout;
    private final Model model;

    FlatReaders(ClassEmitter code, FlatLayout layout) {
        this.code = code;
        this.layout = layout;
        this.model = code.model();
    }

    /** An expression for the table that the offset at {@code position} points to. */
    CodeBlock table(Shape.Struct table, String position) {
        return CodeBlock.of("$L(indirect($L))", memberFor(table), position);
    }

    /** An expression for what is stored at {@code position} in the table {@code t}, or in one of its vectors. */
    private CodeBlock value(Shape shape, String position) {
        if (shape == Shape.Scalar.TEXT) {
            return CodeBlock.of("t.string($L)", position);
        } else if (shape == Shape.Scalar.BYTES) {
            return CodeBlock.of("t.bytes($L)", position);
        } else if (FlatScalar.holds(shape)) {
            CodeBlock raw = CodeBlock.of(FlatScalar.of(shape).read, position);
            return shape instanceof Shape.Enumeration ? CodeBlock.of("$L[$L]", memberFor(shape), raw) : raw;
        } else if (shape instanceof Shape.Struct struct) {
            return layout.isInline(struct)
                    ? CodeBlock.of("$L($L)", memberFor(struct), position)
                    : table(struct, position);
        }
        return CodeBlock.of("$L(t, indirect($L))", memberFor(shape), position);
    }

    /** A statement that assigns the field at {@code index} of the table {@code t}. */
    private CodeBlock assign(String place, Shape declared, int index) {
        String absent = "null";
        if (FlatScalar.holds(declared)) {
            absent = declared instanceof Shape.Enumeration ? memberFor(declared) + "[0]" : FlatScalar.of(declared).zero;
        }
        return CodeBlock.of(
                "{ int p = t.find($L); $L = p != 0 ? $L : $L; }",
                FlatLayout.vtableOffset(index),
                place,
                value(Shapes.required(declared), "p"),
                absent);
    }

    /** The array of an enum's constants, or the method that reads any other shape. */
    private String memberFor(Shape shape) {
        TypeName type = model.elementType(shape);
        if (shape instanceof Shape.Enumeration) {
            return code.valuesOf(type);
        }
        return "read"
                + code.numberOf(List.of("read", shape), n -> {
                    if (shape instanceof Shape.Struct struct) {
                        code.helper("read" + n, type, AT).addCode(struct(struct, type));
                    } else {
                        code.helper("read" + n, type, VIEW, AT).addCode(vector(shape, type));
                    }
                });
    }

    private CodeBlock struct(Shape.Struct struct, TypeName type) {
        boolean inline = layout.isInline(struct);
        int[] offsets = inline ? layout.offsets(struct) : new int[0];
        List<CodeBlock> steps = new ArrayList<>();
        for (int i = 0; i < struct.fields().size(); i++) {
            Shape.Field field = struct.fields().get(i);
            String place = "v." + field.identifier();
            steps.add(
                    inline
                            ? CodeBlock.of("$L = $L", place, value(field.shape(), "at + " + offsets[i]))
                            : assign(place, field.shape(), i));
        }
        boolean root = struct.name().equals(layout.message.name());
        CodeBlock.Builder body = CodeBlock.builder()
                .addStatement("var bb = this.bb") // The JIT reads a field again after each access to the buffer.
                .addStatement("$T v = $L", type, root ? "target" : code.spare(struct));
        if (!inline) {
            body.addStatement("$T t = $L.at(at, bb)", TableView.class, newView());
        }
        return body.add(code.statements(steps, parameter(type, "v"), inline ? AT : VIEW))
                .addStatement("return v")
                .build();
    }

    private CodeBlock vector(Shape collection, TypeName type) {
        Shape element = layout.elementOf(collection);
        boolean keyed = collection instanceof Shape.MapOf;
        CodeBlock.Builder body = CodeBlock.builder()
                .addStatement("$T all = $L", type, code.spare(collection))
                .addStatement("all.clear()")
                .beginControlFlow("for (int i = 0, n = bb.getInt(at); i < n; i++)")
                .addStatement("int item = at + $L + i * $L", FlatLayout.OFFSET_SIZE, layout.size(element));
        if (FlatLayout.isWrapped(collection)) {
            List<Shape.Field> fields = ((Shape.Struct) element).fields();
            body.addStatement("t = $L.at(indirect(item), bb)", newView());
            for (int i = 0; i < fields.size(); i++) {
                Shape.Field field = fields.get(i);
                body.addStatement("$T $L", model.fieldType(field.shape()), field.identifier())
                        .add("$L\n", assign(field.identifier(), field.shape(), i));
            }
            body.addStatement(keyed ? "all.put(key, value)" : "all.add(value)");
        } else {
            body.addStatement("all.add($L)", value(element, "item"));
        }
        return body.endControlFlow().addStatement("return all").build();
    }

    private String newView() {
        return code.field(VIEW.type(), "view", CodeBlock.of("new $T()", TableView.class), Modifier.FINAL);
    }
}
