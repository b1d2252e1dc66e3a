package org.wirebench.codec.flatbuffers;

import com.google.flatbuffers.FlexBuffers;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.codec.support.KeyedWalk;
import org.wirebench.message.Shape;

/** The FlexBuffers calls for a shape. Reading looks each field up by its name. */
final class FlexWalk extends KeyedWalk {
    static final String CODEC = "Flex_Codec";

    private FlexWalk(ClassEmitter code) {
        super(code, FlexWriter.class, FlexBuffers.Reference.class);
    }

    static void generate(Shape.Struct message, Workspace out) throws IOException {
        FieldNames.require(message, field -> field.name().indexOf(0) < 0, "a FlexBuffers key cannot hold NUL");
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.plain());
        code.extend(FlexCodec.class, out.plain().classOf(message)).constructor();
        new FlexWalk(code).addEntryPoints(message, "write", "read");
        out.add(code.build());
    }

    @Override
    protected CodeBlock put(Shape single, String value) {
        String call = !(single instanceof Shape.Scalar scalar)
                ? "String"
                : switch (scalar) {
                    case BOOL -> "Boolean";
                    case INT8, INT16, INT32, INT64 -> "Int";
                    case FLOAT, DOUBLE -> "Float";
                    case TEXT -> "String";
                    case BYTES -> "Blob";
                };
        return CodeBlock.of(
                "out.builder.put$L(out.takeKey(), $L$L)",
                call,
                value,
                single instanceof Shape.Enumeration ? ".name()" : "");
    }

    @Override
    protected CodeBlock putNull() {
        return CodeBlock.of("out.builder.putNull(out.takeKey())");
    }

    @Override
    protected CodeBlock putKey(CodeBlock key) {
        return CodeBlock.of("out.key($L)", key);
    }

    @Override
    protected boolean omitsAbsent() {
        return true;
    }

    @Override
    protected CodeBlock enclose(Shape composite, String size, CodeBlock members) {
        return CodeBlock.of(
                "String key = out.takeKey();\nint start = out.builder.start$1L();\n$2Lout.builder.end$1L(key, start$3L);\n",
                isArray(composite) ? "Vector" : "Map",
                members,
                isArray(composite) ? ", false, false" : "");
    }

    @Override
    protected CodeBlock get(Shape single, String source) {
        if (single instanceof Shape.Enumeration enumeration) {
            return CodeBlock.of("$T.valueOf($L.asString())", model.classOf(enumeration), source);
        }
        return CodeBlock.of(
                switch ((Shape.Scalar) single) {
                    case BOOL -> "$L.asBoolean()";
                    case INT8 -> "(byte) $L.asInt()";
                    case INT16 -> "(short) $L.asInt()";
                    case INT32 -> "$L.asInt()";
                    case INT64 -> "$L.asLong()";
                    case FLOAT -> "(float) $L.asFloat()";
                    case DOUBLE -> "$L.asFloat()";
                    case TEXT -> "$L.asString()";
                    case BYTES -> "$L.asBlob().getBytes()";
                },
                source);
    }

    @Override
    protected CodeBlock takeNull(String source) {
        return CodeBlock.of("$L.isNull()", source);
    }

    @Override
    protected CodeBlock readComposite(Shape composite) {
        Class<?> holder = isArray(composite) ? FlexBuffers.Vector.class : FlexBuffers.Map.class;
        CodeBlock.Builder body = CodeBlock.builder()
                .addStatement("$T all = in.as$L()", holder, holder.getSimpleName())
                .add(declare(composite, "all.size()"));
        if (composite instanceof Shape.Struct struct) {
            return body.add(code.steps(
                            IntStream.range(0, struct.fields().size())
                                    .mapToObj(place -> lookUp(struct, place))
                                    .toList(),
                            ClassEmitter.parameter(holder, "all"),
                            valueOf(struct)))
                    .build();
        }
        CodeBlock add = composite instanceof Shape.MapOf map
                ? CodeBlock.of("value.put(keys.get(i).toString(), $L)", read(map.value(), "item"))
                : CodeBlock.of("value.add($L)", read(((Shape.ListOf) composite).element(), "item"));
        return body.add(composite instanceof Shape.MapOf ? "var keys = all.keys();\n" : "")
                .add("for (int i = 0; i < all.size(); i++) {\nvar item = all.get(i);\n$L;\n}\n", add)
                .build();
    }

    private CodeBlock lookUp(Shape.Struct struct, int place) {
        Shape.Field field = struct.fields().get(place);
        // Its search by bytes throws on an empty key.
        Object key = struct.tuple()
                ? place
                : field.name().isEmpty()
                        ? "\"\""
                        : code.constant(
                                TypeName.get(byte[].class),
                                CodeBlock.of(
                                        "$L.getBytes($T.UTF_8)",
                                        Workspace.literal(field.name()),
                                        StandardCharsets.class));
        return CodeBlock.of(
                "{ var item = all.get($L); value.$L = $L; }\n", key, field.identifier(), read(field.shape(), "item"));
    }
}
