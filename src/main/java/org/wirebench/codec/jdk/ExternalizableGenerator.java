package org.wirebench.codec.jdk;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import java.io.Externalizable;
import java.io.IOException;
import javax.lang.model.element.Modifier;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** Message classes that write themselves, field by field, as {@link ExternalSixField} does. */
final class ExternalizableGenerator implements Generator.Step {
    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
        Model model = out.declare(Model.Style.PLAIN);
        ClassEmitter parts = new ClassEmitter(out.className("External_Parts"), model);
        ExternalWalk walk = new ExternalWalk(parts);
        FieldSpec version = FieldSpec.builder(
                        long.class, "serialVersionUID", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .initializer("1L")
                .build();
        out.add(
                model,
                (struct, type, same) -> type.addSuperinterface(Externalizable.class)
                        .addField(version)
                        .addMethod(MethodSpec.methodBuilder("writeExternal")
                                .addModifiers(Modifier.PUBLIC)
                                .addParameter(ExternalWalk.OUT)
                                .addException(IOException.class)
                                .addStatement("$T.write$L(out, this)", parts.name(), walk.numberOf(struct))
                                .build())
                        .addMethod(MethodSpec.methodBuilder("readExternal")
                                .addModifiers(Modifier.PUBLIC)
                                .addParameter(ExternalWalk.IN)
                                .addException(IOException.class)
                                .addException(ClassNotFoundException.class)
                                .addStatement("$T.fill$L(in, this)", parts.name(), walk.numberOf(struct))
                                .build()));
        out.add(parts.build());
    }
}
