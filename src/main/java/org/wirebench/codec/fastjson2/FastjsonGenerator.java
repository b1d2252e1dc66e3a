package org.wirebench.codec.fastjson2;

import com.alibaba.fastjson2.JSONReader;
import com.alibaba.fastjson2.JSONWriter;
import com.alibaba.fastjson2.annotation.JSONField;
import com.alibaba.fastjson2.annotation.JSONType;
import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Model;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Message classes whose annotations give the exact names, the fields' order, and in JSON tuples as arrays. */
record FastjsonGenerator(boolean binary) implements Generator.Step, Model.Decorator {
    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
        FieldNames.require(
                message,
                field -> !field.name().isEmpty(),
                "fastjson2 takes an empty name to mean the Java field's own");
        FieldNames.require(
                message,
                FieldNames::needsNoEscape,
                "fastjson2 does not escape a quote, backslash or control character in a field's name");
        if (binary) {
            FieldNames.require(
                    message,
                    field -> field.name().chars().allMatch(c -> c < 0x80),
                    "fastjson2 cannot always read back a JSONB name that is not ASCII");
        } else {
            Shapes.visit(message, FastjsonGenerator::checkTypeKey);
        }
        out.model(Model.Style.PLAIN, this);
    }

    @Override
    public void type(Shape.Struct struct, TypeSpec.Builder type, Model model) {
        AnnotationSpec.Builder annotation =
                AnnotationSpec.builder(JSONType.class).addMember("alphabetic", "false");
        struct.fields().forEach(field -> annotation.addMember("orders", Workspace.literal(field.name())));
        if (struct.tuple() && !binary) {
            annotation
                    .addMember("serializeFeatures", "$T.BeanToArray", JSONWriter.Feature.class)
                    .addMember("deserializeFeatures", "$T.SupportArrayToBean", JSONReader.Feature.class);
        }
        type.addAnnotation(annotation.build());
    }

    @Override
    public void field(Shape.Field field, FieldSpec.Builder spec) {
        // javac searches the whole class for each field that has an annotation.
        if (!field.name().equals(field.identifier())) {
            spec.addAnnotation(AnnotationSpec.builder(JSONField.class)
                    .addMember("name", Workspace.literal(field.name()))
                    .build());
        }
    }

    private static void checkTypeKey(String path, Shape shape) {
        if (shape instanceof Shape.Struct struct
                && holdsTuple(struct)
                && struct.fields().get(0).name().equals("@type")) {
            throw new UnsupportedShapeException(
                    Shapes.path(path, "@type"),
                    "in an object that holds a tuple, fastjson2 takes a first field of this name for a class name");
        }
    }

    private static boolean holdsTuple(Shape.Struct struct) {
        return struct.fields().stream()
                .anyMatch(field -> Shapes.required(field.shape()) instanceof Shape.Struct inner && inner.tuple());
    }
}
