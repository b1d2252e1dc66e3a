package org.wirebench.codec.support;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.stream.Stream;
import org.wirebench.binding.Model;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/**
 * The walk for a format with no names or tags: a struct is its fields, a collection is a count and its items, and an optional is a boolean and then perhaps its value. A subclass says how single values are written.
 *
 * <p>A reusable model's objects are filled again and again. A plain model's are made anew.
 */
public abstract class PositionalWalk {
    protected final ClassEmitter code;
    protected final Model model;
    private final List<ParameterSpec> out;
    private final List<ParameterSpec> in;

    /** For a buffer that is a field of the codec. */
    protected PositionalWalk(ClassEmitter code) {
        this(code, List.of(), List.of());
    }

    /**
     * For streams that are handed from method to method. That suits a field too, if its type is an interface: the JIT then checks its class once, where it would load and check the field again after every access to memory off the heap.
     */
    protected PositionalWalk(ClassEmitter code, List<ParameterSpec> out, List<ParameterSpec> in) {
        this.code = code;
        this.model = code.model();
        this.out = out;
        this.in = in;
    }

    /** A call that writes a required scalar or enum. */
    protected abstract CodeBlock put(Shape single, CodeBlock value);

    /** An expression that reads a required scalar or enum. */
    protected abstract CodeBlock get(Shape single);

    /** A call that replaces a {@code StringBuilder}'s content. */
    protected CodeBlock getText(CodeBlock builder) {
        throw new UnsupportedOperationException("only a reusable model has builders");
    }

    /**
     * Whether {@link #put} and {@link #get} are called where the value is. Otherwise they get methods, which the JIT inlines, so that javac resolves a library's overloads once and not for each field.
     */
    protected boolean isInline(Shape shape) {
        return false;
    }

    protected List<Shape.Field> order(Shape.Struct struct) {
        return struct.fields();
    }

    protected List<CodeBlock> writeFields(Shape.Struct struct) {
        return order(struct).stream().map(this::writeField).toList();
    }

    protected List<CodeBlock> readFields(Shape.Struct struct) {
        return order(struct).stream().map(this::readField).toList();
    }

    /** A codec for a reusable model, which overrides {@code void write(M)} and {@code M read()}. */
    public final TypeSpec codec(Shape.Struct message, Class<?> superclass) {
        ClassName root = model.classOf(message);
        code.extend(superclass, root);
        code.override("write", TypeName.VOID, parameter(root, "m")).addCode(write(message, CodeBlock.of("m")));
        code.override("read", root)
                .addStatement("reclaim()")
                .addStatement("return $L", call("read", message, in, "target"));
        return code.buildReusing(message);
    }

    /** Statements that write a field of the struct {@code m}. */
    protected final CodeBlock writeField(Shape.Field field) {
        return write(field.shape(), CodeBlock.of("m.$L", field.identifier()));
    }

    protected final CodeBlock readField(Shape.Field field) {
        Shape shape = field.shape();
        CodeBlock place = CodeBlock.of("m.$L", field.identifier());
        if (model.isBuilder(shape)) {
            return CodeBlock.of("$L;\n", call("fill", shape, in, place));
        } else if (isRefilled(shape)) {
            return CodeBlock.of("$L;\n", call("read", shape, in, place));
        }
        return CodeBlock.of("$L = $L;\n", place, read(shape));
    }

    /** What follows the verb in the name of a buffer's method for a required scalar or enum. */
    protected static String kind(Shape single) {
        if (single instanceof Shape.Enumeration) {
            return PackedOrder.width(single) == Byte.BYTES ? "UnsignedByte" : "UnsignedShort";
        }
        return switch ((Shape.Scalar) single) {
            case BOOL -> "Boolean";
            case INT8 -> "Byte";
            case INT16 -> "Short";
            case INT32 -> "Int";
            case INT64 -> "Long";
            case FLOAT -> "Float";
            case DOUBLE -> "Double";
            case TEXT -> "Text";
            case BYTES -> "Bytes";
        };
    }

    /** The {@code n} of a shape's methods {@code writen} and {@code readn}, and of a struct's {@code filln}. */
    public final int numberOf(Shape shape) {
        return code.numberOf(shape, number -> {
            if (isValue(shape)) {
                defineValue(shape, number);
            } else {
                defineComposite(shape, number);
            }
        });
    }

    private CodeBlock write(Shape shape, CodeBlock value) {
        return CodeBlock.of("$L;\n", isInline(shape) ? put(shape, value) : call("write", shape, out, value));
    }

    private CodeBlock read(Shape shape) {
        if (isInline(shape)) {
            return get(shape);
        }
        return isRefilled(shape) ? call("read", shape, in, code.spare(shape)) : call("read", shape, in);
    }

    private void defineValue(Shape shape, int number) {
        CodeBlock value = CodeBlock.of("value");
        TypeName type = model.isBuilder(shape) ? ClassName.get(CharSequence.class) : model.fieldType(shape);
        MethodSpec.Builder write = helper("write" + number, TypeName.VOID, out, parameter(type, "value"));
        MethodSpec.Builder read = helper("read" + number, model.isBuilder(shape) ? model.elementType(shape) : type, in);
        if (shape instanceof Shape.OptionalOf optional) {
            write.addCode(write(Shape.Scalar.BOOL, CodeBlock.of("value != null")))
                    .addCode("if (value != null) $L", write(optional.value(), value));
            read.addStatement("return $L ? $L : null", read(Shape.Scalar.BOOL), read(optional.value()));
        } else {
            write.addStatement(put(shape, value));
            read.addStatement("return $L", get(shape));
        }
        if (model.isBuilder(shape)) {
            helper("fill" + number, TypeName.VOID, in, parameter(StringBuilder.class, "value"))
                    .addStatement(getText(value));
        }
    }

    private void defineComposite(Shape shape, int number) {
        ParameterSpec m = parameter(model.elementType(shape), "m");
        if (shape instanceof Shape.Struct struct) {
            code.procedure("write" + number, writeFields(struct), with(out, m));
            code.procedure("fill" + number, readFields(struct), with(in, m));
        } else {
            helper("write" + number, TypeName.VOID, out, m).addCode(writeItems(shape));
        }
        MethodSpec.Builder read = helper("read" + number, m.type(), in);
        if (model.isReusable()) {
            if (!(shape instanceof Shape.Struct)) {
                helper("fill" + number, TypeName.VOID, in, m)
                        .addStatement("m.clear()")
                        .addStatement(
                                "for (int left = $L; left > 0; left--) $L", read(Shape.Scalar.INT32), readItem(shape));
            }
            read.addParameter(m).addStatement(call("fill", shape, in, "m"));
        } else if (shape instanceof Shape.Struct) {
            read.addStatement("$1T m = new $1T()", m.type()).addStatement(call("fill", shape, in, "m"));
        } else {
            read.addStatement("int size = $L", read(Shape.Scalar.INT32))
                    .addStatement("$T m = $L", m.type(), ClassEmitter.sized(shape, "size"))
                    .addStatement("for (int i = 0; i < size; i++) $L", readItem(shape));
        }
        read.addStatement("return m");
    }

    private CodeBlock writeItems(Shape collection) {
        CodeBlock.Builder items = CodeBlock.builder().add(write(Shape.Scalar.INT32, CodeBlock.of("m.size()")));
        if (collection instanceof Shape.ListOf list) {
            items.beginControlFlow("for (int i = 0, count = m.size(); i < count; i++)")
                    .addStatement("var item = m.get(i)")
                    .add(write(list.element(), CodeBlock.of("item")));
        } else {
            items.beginControlFlow("for (var entry : m.entrySet())")
                    .add(write(Shape.Scalar.TEXT, CodeBlock.of("entry.getKey()")))
                    .add(write(((Shape.MapOf) collection).value(), CodeBlock.of("entry.getValue()")));
        }
        return items.endControlFlow().build();
    }

    private CodeBlock readItem(Shape collection) {
        return collection instanceof Shape.ListOf list
                ? CodeBlock.of("m.add($L)", read(list.element()))
                : CodeBlock.of("m.put($L, $L)", read(Shape.Scalar.TEXT), read(((Shape.MapOf) collection).value()));
    }

    private static boolean isValue(Shape shape) {
        return shape instanceof Shape.OptionalOf || Shapes.isSingleValue(shape);
    }

    private boolean isRefilled(Shape shape) {
        return model.isReusable() && !isValue(shape);
    }

    private CodeBlock call(String verb, Shape shape, List<ParameterSpec> streams, Object... values) {
        CodeBlock arguments = Stream.concat(streams.stream().map(ParameterSpec::name), Stream.of(values))
                .map(argument -> CodeBlock.of("$L", argument))
                .collect(CodeBlock.joining(", "));
        return CodeBlock.of("$L$L($L)", verb, numberOf(shape), arguments);
    }

    private MethodSpec.Builder helper(
            String name, TypeName returns, List<ParameterSpec> streams, ParameterSpec... rest) {
        return code.helper(name, returns, with(streams, rest));
    }

    private static ParameterSpec[] with(List<ParameterSpec> streams, ParameterSpec... rest) {
        return Stream.concat(streams.stream(), Stream.of(rest)).toArray(ParameterSpec[]::new);
    }
}
