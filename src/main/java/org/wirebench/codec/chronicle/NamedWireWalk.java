package org.wirebench.codec.chronicle;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javax.lang.model.element.Modifier;
import net.openhft.chronicle.wire.ReadMarshallable;
import net.openhft.chronicle.wire.ValueIn;
import net.openhft.chronicle.wire.ValueOut;
import net.openhft.chronicle.wire.WriteMarshallable;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/**
 * Generates a {@link WireCodec} for the self-describing wires. Fields are read by key, so one that is unknown is passed
 * over, and one that is missing gets its default.
 *
 * <p>Chronicle nests through callbacks. Each is made once, and finds its object in a field, since no shape holds itself.
 */
final class NamedWireWalk {
    private static final CodeBlock OUT = CodeBlock.of("out");
    private static final CodeBlock IN = CodeBlock.of("in");
    private static final ParameterSpec VALUE_OUT = parameter(ValueOut.class, "out");
    private static final ParameterSpec VALUE_IN = parameter(ValueIn.class, "in");

    private final ClassEmitter code;
    private final Model model;

    NamedWireWalk(ClassEmitter code) {
        this.code = code;
        model = code.model();
    }

    TypeSpec codec(Shape.Struct message) {
        ClassName root = model.classOf(message);
        defineKeyed(message, "Root");
        WireCalls.addConstructor(code.extend(WireCodec.class, root));
        code.override("write", TypeName.VOID, object(message)).addStatement("putRoot(m)");
        code.override("read", root)
                .addStatement("reclaim()")
                .addStatement("fillRoot(target)")
                .addStatement("return target");
        return code.buildReusing(message);
    }

    private CodeBlock write(CodeBlock out, Shape shape, CodeBlock value) {
        if (shape instanceof Shape.OptionalOf optional) {
            return CodeBlock.of(
                    "if ($L == null) {\n$>$L.nu11();\n$<} else {\n$>$L$<}\n",
                    value,
                    out,
                    write(out, optional.value(), value));
        }
        return Shapes.isSingleValue(shape)
                ? CodeBlock.of("$L;\n", WireCalls.put(out, shape, value, model))
                : CodeBlock.of("write$L($L, $L);\n", numberOf(shape), out, value);
    }

    private CodeBlock read(CodeBlock in, Shape shape) {
        if (Shapes.isSingleValue(shape) && !(shape instanceof Shape.OptionalOf)) {
            return WireCalls.get(in, shape, model);
        }
        return shape instanceof Shape.OptionalOf
                ? CodeBlock.of("read$L($L)", numberOf(shape), in)
                : CodeBlock.of("read$L($L, $L)", numberOf(shape), in, code.spare(shape));
    }

    private CodeBlock readItem(Shape shape) {
        return shape instanceof Shape.OptionalOf optional
                ? CodeBlock.of("isNullItem(in) ? null : $L", read(IN, optional.value()))
                : read(IN, shape);
    }

    private CodeBlock readField(CodeBlock in, Shape.Field field) {
        Shape shape = field.shape();
        CodeBlock place = CodeBlock.of("m.$L", field.identifier());
        if (model.isBuilder(shape)) {
            return CodeBlock.of("if ($L.textTo($L) == null) {\n$>$L.setLength(0);\n$<}\n", in, place, place);
        } else if (shape instanceof Shape.OptionalOf || Shapes.isSingleValue(shape)) {
            return CodeBlock.of("$L = $L;\n", place, read(in, shape));
        }
        return CodeBlock.of("$L = read$L($L, $L);\n", place, numberOf(shape), in, place);
    }

    private int numberOf(Shape shape) {
        return code.numberOf(shape, n -> {
            MethodSpec.Builder read = code.helper("read" + n, model.elementType(shape), VALUE_IN);
            if (shape instanceof Shape.OptionalOf optional) {
                read.addStatement("return in.isNull() ? null : $L", read(IN, optional.value()));
            } else if (shape instanceof Shape.ListOf || (shape instanceof Shape.Struct struct && struct.tuple())) {
                defineSequence(shape, n, read.addParameter(object(shape)));
            } else {
                defineMarshallable(shape, n, read.addParameter(object(shape)));
            }
        });
    }

    private void defineSequence(Shape shape, int n, MethodSpec.Builder read) {
        ParameterSpec m = object(shape);
        List<CodeBlock> puts = new ArrayList<>();
        List<CodeBlock> fills = new ArrayList<>();
        if (shape instanceof Shape.ListOf list) {
            puts.add(CodeBlock.of(
                    "for (int i = 0, count = m.size(); i < count; i++) {\n$>var item = m.get(i);\n$L$<}\n",
                    write(OUT, list.element(), CodeBlock.of("item"))));
            fills.add(
                    CodeBlock.of("while (in.hasNextSequenceItem()) {\n$>m.add($L);\n$<}\n", readItem(list.element())));
            read.addStatement("m.clear()")
                    .addStatement("in.sequence(m, reader$L)", n)
                    .addStatement("return m");
        } else {
            for (Shape.Field field : ((Shape.Struct) shape).fields()) {
                puts.add(write(OUT, field.shape(), CodeBlock.of("m.$L", field.identifier())));
                fills.add(CodeBlock.of(
                        "nextItem(in);\n$L",
                        field.shape() instanceof Shape.OptionalOf
                                ? CodeBlock.of("m.$L = $L;\n", field.identifier(), readItem(field.shape()))
                                : readField(IN, field)));
            }
            read.addStatement("return in.sequence(m, reader$L) ? m : new $T()", n, m.type());
        }
        code.procedure("put" + n, puts, m, VALUE_OUT);
        code.procedure("fill" + n, fills, m, VALUE_IN);
        ClassName callback = ClassName.get(BiConsumer.class);
        addCallback(ParameterizedTypeName.get(callback, m.type(), VALUE_OUT.type()), "writer" + n, "this::put" + n);
        addCallback(ParameterizedTypeName.get(callback, m.type(), VALUE_IN.type()), "reader" + n, "this::fill" + n);
        code.procedure("write" + n, List.of(CodeBlock.of("out.sequence(m, writer$L);\n", n)), VALUE_OUT, m);
    }

    private void defineMarshallable(Shape shape, int n, MethodSpec.Builder read) {
        ParameterSpec m = object(shape);
        read.addStatement("current$L = m", n);
        if (shape instanceof Shape.MapOf map) {
            code.procedure(
                    "put" + n,
                    List.of(CodeBlock.of(
                            "for (var entry : m.entrySet()) {\n$>$L$<}\n",
                            write(
                                    CodeBlock.of("writeKey(entry.getKey())"),
                                    map.value(),
                                    CodeBlock.of("entry.getValue()")))),
                    m);
            code.procedure(
                    "fill" + n,
                    List.of(CodeBlock.of(
                            "for (var key = readKey(); key != null; key = readKey()) {\n$>m.put(key, $L);\n$<}\n",
                            read(CodeBlock.of("wire.getValueIn()"), map.value()))),
                    m);
            read.addStatement("m.clear()")
                    .addStatement("in.marshallable(reader$L)", n)
                    .addStatement("return m");
        } else {
            defineKeyed((Shape.Struct) shape, String.valueOf(n));
            read.addStatement("return in.marshallable(reader$L) ? m : new $T()", n, m.type());
        }
        code.type().addField(m.type(), "current" + n, Modifier.PRIVATE);
        addCallback(ClassName.get(WriteMarshallable.class), "writer" + n, "w -> put" + n + "(this.current" + n + ")");
        addCallback(ClassName.get(ReadMarshallable.class), "reader" + n, "w -> fill" + n + "(this.current" + n + ")");
        code.procedure(
                "write" + n,
                List.of(CodeBlock.of("current$1L = m;\nout.marshallable(writer$1L);\ncurrent$1L = null;\n", n)),
                VALUE_OUT,
                m);
    }

    private void defineKeyed(Shape.Struct struct, String suffix) {
        List<CodeBlock> puts = new ArrayList<>();
        List<CodeBlock> fills = new ArrayList<>();
        for (int i = 0; i < struct.fields().size(); i++) {
            Shape.Field field = struct.fields().get(i);
            String key = constant(FieldKey.of(struct, i));
            puts.add(write(CodeBlock.of("out($L)", key), field.shape(), CodeBlock.of("m.$L", field.identifier())));
            fills.add(readField(CodeBlock.of("in($L)", key), field));
        }
        code.procedure("put" + suffix, puts, object(struct));
        code.procedure("fill" + suffix, fills, object(struct));
    }

    private String constant(FieldKey key) {
        return code.constant(
                ClassName.get(FieldKey.class),
                CodeBlock.of("new $T($L, $L)", FieldKey.class, Workspace.literal(key.name()), key.code()));
    }

    private void addCallback(TypeName type, String name, String function) {
        code.namedField(type, name, CodeBlock.of(function), Modifier.FINAL);
    }

    private ParameterSpec object(Shape shape) {
        return parameter(model.elementType(shape), "m");
    }
}
