package org.wirebench.codec.protobuf;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** The code between plain objects and the generic messages: a pair of methods for each shape that occurs. */
final class SchemalessWalk {
    private final Model plain;
    private final ClassName fields;
    private final ClassName items;
    private final ClassName value;

    private final ClassEmitter code;

    SchemalessWalk(Workspace out) {
        plain = out.plain();
        code = new ClassEmitter(out.className(ProtobufCalls.NAME), plain);
        fields = Protoc.classOf("Fields", out);
        items = Protoc.classOf("Items", out);
        value = Protoc.classOf("Value", out);
    }

    TypeSpec codec(Shape.Struct message) {
        addNamed(message);
        code.helper("find", value, parameter(fields, "p"), parameter(String.class, "name"))
                .addStatement("return p.getFieldsOrDefault(name, $T.getDefaultInstance())", value);
        return ProtobufCalls.finish(
                code,
                message,
                fields,
                "input()",
                CodeBlock.of("build$L(m)", message.name()),
                CodeBlock.of("fill$L(p, target)", message.name()),
                CodeBlock.of("named(field)"));
    }

    /** The {@code n} of the methods {@code ton} and {@code fromn}, which are written when first asked for. */
    private int numberOf(Shape shape) {
        return code.numberOf(shape, number -> define(shape, number));
    }

    private void define(Shape shape, int number) {
        MethodSpec.Builder to = code.helper("to" + number, value).addParameter(plain.fieldType(shape), "m");
        MethodSpec.Builder from =
                code.helper("from" + number, plain.fieldType(shape)).addParameter(value, "p");
        if (shape instanceof Shape.OptionalOf optional) {
            int inner = numberOf(optional.value());
            to.addStatement("return m == null ? $T.getDefaultInstance() : to$L(m)", value, inner);
            from.addStatement("return p.getKindCase() == $T.KindCase.KIND_NOT_SET ? null : from$L(p)", value, inner);
        } else if (shape instanceof Shape.Scalar scalar) {
            scalar(scalar, to, from);
        } else if (shape instanceof Shape.Enumeration enumeration) {
            give(to, "String", CodeBlock.of("m.name()"));
            from.addStatement(
                    "return p.hasStringValue() ? $T.valueOf(p.getStringValue()) : null", plain.classOf(enumeration));
        } else if (shape instanceof Shape.ListOf list) {
            list(list, to, from);
        } else if (shape instanceof Shape.MapOf map) {
            map(map, to, from);
        } else if (shape instanceof Shape.Struct struct && struct.tuple()) {
            tuple(struct, to, from);
        } else {
            Shape.Struct struct = (Shape.Struct) shape;
            addNamed(struct);
            give(to, "Fields", CodeBlock.of("build$L(m)", struct.name()));
            from.addStatement("return fill$L(p.getFieldsValue(), $L)", struct.name(), code.spare(struct));
        }
    }

    private void scalar(Shape.Scalar scalar, MethodSpec.Builder to, MethodSpec.Builder from) {
        String kind = switch (scalar) {
            case BOOL -> "Bool";
            case INT8, INT16, INT32, INT64 -> "Int";
            case FLOAT -> "Float";
            case DOUBLE -> "Double";
            case TEXT -> "String";
            case BYTES -> "Bytes";
        };
        give(to, kind, ProtobufCalls.toProto(scalar, CodeBlock.of("m")));
        from.addStatement(
                scalar == Shape.Scalar.INT32 ? "return (int) $L" : "return $L",
                ProtobufCalls.toPlain(scalar, CodeBlock.of("p.get$LValue()", kind)));
    }

    private void list(Shape.ListOf list, MethodSpec.Builder to, MethodSpec.Builder from) {
        int element = numberOf(list.element());
        to.addStatement("var b = $T.newBuilder()", items).addStatement("for (var e : m) b.addItems(to$L(e))", element);
        give(to, "Items", CodeBlock.of("b.build()"));
        from.addStatement("var all = p.getItemsValue()")
                .addStatement("var m = $L", code.emptySpare(list))
                .addStatement("for (int i = 0; i < all.getItemsCount(); i++) m.add(from$L(all.getItems(i)))", element)
                .addStatement("return m");
    }

    private void map(Shape.MapOf map, MethodSpec.Builder to, MethodSpec.Builder from) {
        int element = numberOf(map.value());
        to.addStatement("var b = $T.newBuilder()", fields)
                .addStatement("for (var e : m.entrySet()) b.putFields(e.getKey(), to$L(e.getValue()))", element);
        give(to, "Fields", CodeBlock.of("b.build()"));
        from.addStatement("var all = p.getFieldsValue().getFieldsMap()")
                .addStatement("var m = $L", code.emptySpare(map))
                .addStatement("for (var e : all.entrySet()) m.put(e.getKey(), from$L(e.getValue()))", element)
                .addStatement("return m");
    }

    private void tuple(Shape.Struct tuple, MethodSpec.Builder to, MethodSpec.Builder from) {
        to.addStatement("var b = $T.newBuilder()", items);
        from.addStatement("var all = p.getItemsValue()").addStatement("var m = $L", code.spare(tuple));
        int place = 0;
        for (Shape.Field field : tuple.fields()) {
            int number = numberOf(field.shape());
            to.addStatement("b.addItems(to$L(m.$L))", number, field.identifier());
            from.addStatement("m.$L = from$L(all.getItems($L))", field.identifier(), number, place++);
        }
        give(to, "Items", CodeBlock.of("b.build()"));
        from.addStatement("return m");
    }

    private void addNamed(Shape.Struct struct) {
        ClassName type = plain.classOf(struct);
        MethodSpec.Builder build = code.helper("build" + struct.name(), fields)
                .addParameter(type, "m")
                .addStatement("var b = $T.newBuilder()", fields);
        MethodSpec.Builder fill = code.helper("fill" + struct.name(), type)
                .addParameter(fields, "p")
                .addParameter(type, "m");
        for (Shape.Field field : struct.fields()) {
            int number = numberOf(field.shape());
            CodeBlock name = Workspace.literal(field.name());
            if (field.shape() instanceof Shape.OptionalOf) {
                build.addCode("if (m.$L != null) ", field.identifier());
            }
            build.addStatement("b.putFields($L, to$L(m.$L))", name, number, field.identifier());
            fill.addStatement("m.$L = from$L(find(p, $L))", field.identifier(), number, name);
        }
        build.addStatement("return b.build()");
        fill.addStatement("return m");
    }

    private void give(MethodSpec.Builder to, String kind, CodeBlock content) {
        to.addStatement("return $T.newBuilder().set$LValue($L).build()", value, kind, content);
    }
}
