package org.wirebench.codec.support;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/**
 * The walk for a format that describes itself, as JSON does: a struct or a map is keys and their values, and a list or a tuple is an array. Each gets a pair of static methods, and reading makes new plain objects.
 *
 * <p>In the generated code {@code out} is written to, {@code in} is read from, and {@code value} is the object at hand.
 */
public abstract class KeyedWalk {
    private static final int COUNTED_BY_A_METHOD = 100;

    protected final ClassEmitter code;
    protected final Model model;
    private final ParameterSpec out;
    private final ParameterSpec in;

    protected KeyedWalk(ClassEmitter code, Class<?> writer, Class<?> reader, Class<?>... thrown) {
        this.out = parameter(writer, "out");
        this.in = parameter(reader, "in");
        this.code = code.stateless().throwing(out, thrown).throwing(in, thrown);
        this.model = code.model();
    }

    /** A call that writes a required scalar or enum. */
    protected abstract CodeBlock put(Shape single, String value);

    /** A call that writes a null. */
    protected abstract CodeBlock putNull();

    /** A call that writes a map's key. */
    protected abstract CodeBlock putKey(CodeBlock key);

    /** A call that writes a field's name. */
    protected CodeBlock putName(String name) {
        return putKey(Workspace.literal(name));
    }

    /** Statements that follow each item or entry. */
    protected String separator() {
        return "";
    }

    /** Whether a struct's absent field is left out. If not, it is written as a null. */
    protected abstract boolean omitsAbsent();

    /** Statements that open an array or an object of {@code size} members, run {@code members}, and close it. */
    protected abstract CodeBlock enclose(Shape composite, String size, CodeBlock members);

    /** An expression that reads a required scalar or enum from {@code source}. */
    protected abstract CodeBlock get(Shape single, String source);

    /** An expression for whether {@code source} gives a null, which is then consumed. */
    protected abstract CodeBlock takeNull(String source);

    /** Statements that declare {@code value} and read a struct, list or map into it. */
    protected abstract CodeBlock readComposite(Shape composite);

    /** Adds public methods of these names that write and read the message. */
    public final void addEntryPoints(Shape.Struct message, String writing, String reading) {
        code.override(writing, TypeName.VOID, out, valueOf(message)).addCode(write(message, "value"));
        code.override(reading, model.classOf(message), in).addStatement("return $L", read(message, "in"));
    }

    /** Statements that write the expression {@code value}. */
    public final CodeBlock write(Shape shape, String value) {
        if (shape instanceof Shape.OptionalOf optional) {
            return CodeBlock.of("if ($L == null) $L;\nelse $L", value, putNull(), write(optional.value(), value));
        }
        return Shapes.isSingleValue(shape)
                ? CodeBlock.of("$L;\n", put(shape, value))
                : CodeBlock.of("write$L(out, $L);\n", numberOf(shape), value);
    }

    /** An expression that reads from the variable {@code source}. */
    public final CodeBlock read(Shape shape, String source) {
        if (shape instanceof Shape.OptionalOf optional) {
            return CodeBlock.of("$L ? null : $L", takeNull(source), read(optional.value(), source));
        }
        return Shapes.isSingleValue(shape) ? get(shape, source) : CodeBlock.of("read$L($L)", numberOf(shape), source);
    }

    protected boolean isArray(Shape composite) {
        return composite instanceof Shape.ListOf || (composite instanceof Shape.Struct struct && struct.tuple());
    }

    /** A statement that declares a new {@code value}. A collection has room for {@code size} items, where that is known. */
    protected final CodeBlock declare(Shape composite, @Nullable String size) {
        TypeName type = model.elementType(composite);
        if (composite instanceof Shape.Struct) {
            return CodeBlock.of("$1T value = new $1T();\n", type);
        }
        return size == null
                ? CodeBlock.of(
                        "$T value = new $T<>();\n", type, isArray(composite) ? ArrayList.class : LinkedHashMap.class)
                : CodeBlock.of("$T value = $L;\n", type, ClassEmitter.sized(composite, size));
    }

    /** For a reader that streams: statements that read member number {@code i} into {@code value}, or {@code skip} an unknown field. */
    protected final CodeBlock readMember(Shape composite, String readKey, String skip) {
        if (composite instanceof Shape.ListOf list) {
            return CodeBlock.of("value.add($L);\n", read(list.element(), "in"));
        } else if (composite instanceof Shape.MapOf map) {
            return CodeBlock.of("value.put($L, $L);\n", readKey, read(map.value(), "in"));
        }
        return readField((Shape.Struct) composite, isArray(composite) ? "i" : readKey, isArray(composite), skip);
    }

    /** Statements that read the field whose name, or else whose place, {@code readKey} gives. */
    protected final CodeBlock readField(Shape.Struct struct, String readKey, boolean byPlace, String skip) {
        Map<Object, CodeBlock> cases = new LinkedHashMap<>();
        for (Shape.Field field : struct.fields()) {
            cases.put(
                    byPlace ? cases.size() : field.name(),
                    CodeBlock.of("value.$L = $L;\n", field.identifier(), read(field.shape(), "in")));
        }
        ParameterSpec key = parameter(byPlace ? int.class : String.class, "key");
        return CodeBlock.of(
                "var key = $L;\n$L",
                readKey,
                code.switchOnKey(cases, CodeBlock.of("$L;\n", skip), in, key, valueOf(struct)));
    }

    protected final ParameterSpec valueOf(Shape shape) {
        return parameter(model.elementType(shape), "value");
    }

    private int numberOf(Shape composite) {
        return code.numberOf(composite, number -> {
            String size = composite instanceof Shape.Struct struct ? sizeOf(struct) : "value.size()";
            code.helper("write" + number, TypeName.VOID, out, valueOf(composite))
                    .addCode(enclose(composite, size, writeMembers(composite)));
            code.helper("read" + number, model.elementType(composite), in)
                    .addCode(readComposite(composite))
                    .addStatement("return value");
        });
    }

    /** An expression for how many of a struct's fields are written. A wide one is counted by several methods. */
    private String sizeOf(Shape.Struct struct) {
        List<String> absent = struct.fields().stream()
                .filter(field -> omitsAbsent() && !isArray(struct) && field.shape() instanceof Shape.OptionalOf)
                .map(field -> "(value." + field.identifier() + " == null ? 1 : 0)")
                .toList();
        StringBuilder size = new StringBuilder().append(struct.fields().size());
        for (int from = 0; from < absent.size(); from += COUNTED_BY_A_METHOD) {
            String sum = String.join(" + ", absent.subList(from, Math.min(from + COUNTED_BY_A_METHOD, absent.size())));
            size.append(" - ")
                    .append(code.method(TypeName.INT, "absent", CodeBlock.of("return $L;\n", sum), valueOf(struct)))
                    .append("(value)");
        }
        return size.toString();
    }

    private CodeBlock writeMembers(Shape composite) {
        if (composite instanceof Shape.ListOf list) {
            return CodeBlock.of("for (var item : value) {\n$L$L}\n", write(list.element(), "item"), separator());
        } else if (composite instanceof Shape.MapOf map) {
            return CodeBlock.of(
                    "for (var entry : value.entrySet()) {\n$L;\n$L$L}\n",
                    putKey(CodeBlock.of("entry.getKey()")),
                    write(map.value(), "entry.getValue()"),
                    separator());
        }
        Shape.Struct struct = (Shape.Struct) composite;
        return code.steps(
                struct.fields().stream()
                        .map(field -> writeField(field, isArray(struct)))
                        .toList(),
                out,
                valueOf(struct));
    }

    private CodeBlock writeField(Shape.Field field, boolean inTuple) {
        String value = "value." + field.identifier();
        if (inTuple) {
            return CodeBlock.of("$L$L", write(field.shape(), value), separator());
        }
        Shape written = omitsAbsent() ? Shapes.required(field.shape()) : field.shape();
        CodeBlock entry = CodeBlock.of("$L;\n$L$L", putName(field.name()), write(written, value), separator());
        return written.equals(field.shape()) ? entry : CodeBlock.of("if ($L != null) {\n$L}\n", value, entry);
    }
}
