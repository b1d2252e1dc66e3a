package org.wirebench.codec.dsljson;

import com.dslplatform.json.CompiledJson;
import com.dslplatform.json.JsonAttribute;
import com.dslplatform.json.JsonConverter;
import com.dslplatform.json.JsonReader;
import com.dslplatform.json.JsonWriter;
import com.dslplatform.json.NumberConverter;
import com.dslplatform.json.processor.CompiledJsonAnnotationProcessor;
import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Modifier;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.codec.support.WideRecords;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Annotated message classes, for which DSL-JSON's own processor then writes converters. */
final class DslJsonGenerator implements Generator.Step {
    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
        FieldNames.require(
                message, field -> !field.name().isEmpty(), "DSL-JSON takes an empty name to mean the Java field's own");
        // The processor pastes names into Java source unescaped, so this check also keeps a name from becoming code.
        FieldNames.require(
                message,
                FieldNames::needsNoEscape,
                "DSL-JSON's processor cannot escape a quote, backslash or control character in a name");
        WideRecords.refuse(message);
        out.model(Model.Style.PLAIN, new Annotations());
        Set<Shape> parts = new HashSet<>();
        Shapes.visit(message, (path, shape) -> parts.add(shape));
        if (parts.contains(Shape.Scalar.INT8)) {
            out.add(byteConverter(out.className("Byte_Primitive"), TypeName.BYTE));
            out.add(byteConverter(out.className("Byte_Boxed"), TypeName.BYTE.box()));
        }
        out.processWith(CompiledJsonAnnotationProcessor::new);
    }

    /** DSL-JSON has no converter for a single byte, and takes one of its user's. */
    private static TypeSpec byteConverter(ClassName name, TypeName target) {
        MethodSpec.Builder read = MethodSpec.methodBuilder("read")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(JsonReader.class, "reader")
                .addException(IOException.class)
                .returns(target);
        MethodSpec.Builder write = MethodSpec.methodBuilder("write")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(JsonWriter.class, "writer")
                .addParameter(target, "value");
        if (!target.isPrimitive()) {
            read.addStatement("if (reader.wasNull()) return null");
            write.addCode("if (value == null) writer.writeNull(); else ");
        }
        return TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addAnnotation(AnnotationSpec.builder(JsonConverter.class)
                        .addMember("target", "$T.class", target)
                        .build())
                .addMethod(read.addStatement("return (byte) $T.deserializeInt(reader)", NumberConverter.class)
                        .build())
                .addMethod(write.addStatement("$T.serialize((int) value, writer)", NumberConverter.class)
                        .build())
                .build();
    }

    /** Fields are decorated in order and before their struct, so a running count keeps each struct's order. */
    private static final class Annotations implements Model.Decorator {
        private int index;

        @Override
        public void field(Shape.Field field, FieldSpec.Builder spec) {
            spec.addAnnotation(AnnotationSpec.builder(JsonAttribute.class)
                    .addMember("name", Workspace.literal(field.name()))
                    .addMember("index", "$L", index++)
                    .addMember(
                            "includeToMinimal",
                            "$T.$L",
                            JsonAttribute.IncludePolicy.class,
                            field.shape() instanceof Shape.OptionalOf ? "NON_DEFAULT" : "ALWAYS")
                    .build());
        }

        @Override
        public void type(Shape.Struct struct, TypeSpec.Builder type, Model model) {
            type.addAnnotation(AnnotationSpec.builder(CompiledJson.class)
                    .addMember("formats", "$T.$L", CompiledJson.Format.class, struct.tuple() ? "ARRAY" : "OBJECT")
                    // The minimal form leaves out an absent field.
                    .addMember(
                            "objectFormatPolicy",
                            "$T.$L",
                            CompiledJson.ObjectFormatPolicy.class,
                            struct.fields().stream().anyMatch(field -> field.shape() instanceof Shape.OptionalOf)
                                    ? "MINIMAL"
                                    : "DEFAULT")
                    .build());
        }
    }
}
