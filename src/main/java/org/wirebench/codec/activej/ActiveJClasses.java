package org.wirebench.codec.activej;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.activej.serializer.annotations.Serialize;
import io.activej.serializer.annotations.SerializeNullable;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Message classes with ActiveJ's annotations, which say at every depth of a type what may be null. */
final class ActiveJClasses {
    private ActiveJClasses() {}

    static void generate(Shape.Struct message, Workspace out) throws IOException {

        Model model = out.declare(Model.Style.PLAIN);
        for (Shape.Struct struct : Shapes.structs(message)) {
            TypeSpec.Builder type =
                    TypeSpec.classBuilder(model.classOf(struct)).addModifiers(Modifier.PUBLIC, Modifier.FINAL);
            for (int i = 0; i < struct.fields().size(); i++) {
                Shape.Field field = struct.fields().get(i);
                type.addField(FieldSpec.builder(
                                field.shape() instanceof Shape.Scalar
                                        ? model.fieldType(field.shape())
                                        : annotated(field.shape(), model),
                                field.identifier(),
                                Modifier.PUBLIC)
                        .addAnnotation(AnnotationSpec.builder(Serialize.class)
                                .addMember("order", "$L", i)
                                .build())
                        .build());
            }
            out.add(type.build());
        }
    }

    private static TypeName annotated(Shape shape, Model model) {
        if (shape instanceof Shape.OptionalOf optional) {
            return annotated(optional.value(), model)
                    .annotated(AnnotationSpec.builder(SerializeNullable.class).build());
        } else if (shape instanceof Shape.ListOf list) {
            return ParameterizedTypeName.get(ClassName.get(List.class), annotated(list.element(), model));
        }
        return shape instanceof Shape.MapOf map
                ? ParameterizedTypeName.get(
                        ClassName.get(Map.class), ClassName.get(String.class), annotated(map.value(), model))
                : model.elementType(shape);
    }
}
