package org.wirebench.binding;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;
import org.wirebench.message.objects.UserClasses;
import org.wirebench.message.type.FeedName;

/** Stand-ins whose times, dates, UUIDs and decimals have their Java types. They are then treated as a user's classes are. */
public final class TypedStandIns {
    private static final String JACKSON = "com.fasterxml.jackson.annotation";
    private static final String FASTJSON = "com.alibaba.fastjson2.annotation";

    private final Workspace out;
    private final Map<String, String> types;
    private final Set<String> written = new HashSet<>();

    private TypedStandIns(Workspace out, Map<String, String> types) {
        this.out = out;
        this.types = types;
    }

    /** Writes and compiles them where {@link Bindings} will put its own. */
    public static void build(UserPayload payload, Subject.StandIn standIn, List<Path> classPath, Path folder)
            throws IOException {
        List<Workspace> workspaces = new ArrayList<>();
        for (Shape.Struct kind : payload.kinds()) {
            String name = packageOf(payload, workspaces.size());
            Workspace out = new Workspace(
                    new Target(payload.id(), kind),
                    new Model(name, name, Model.Style.PLAIN),
                    name,
                    folder.resolve(name));
            new TypedStandIns(out, standIn.types().get(workspaces.size())).typeOf("", kind);
            workspaces.add(out);
        }
        List<SourceCompiler.Fault> faults =
                new SourceCompiler(classPath).compile(workspaces, Files.createDirectories(Bindings.classesIn(folder)));
        if (!faults.isEmpty()) {
            throw new BadInputException(
                    "the message's classes do not compile: " + faults.get(0).message() + ". Try a smaller message.");
        }
    }

    /** The class of each kind. */
    public static List<Class<?>> load(UserPayload payload, ClassLoader loader) {
        return IntStream.range(0, payload.kinds().size())
                .<Class<?>>mapToObj(kind -> UserClasses.find(
                        "the generated class",
                        packageOf(payload, kind) + "."
                                + payload.kinds().get(kind).name(),
                        loader))
                .toList();
    }

    private static String packageOf(UserPayload payload, int kind) {
        return Bindings.packageOf(payload.id()) + "typed" + kind;
    }

    /** Boxed, if it is a primitive. */
    private TypeName typeOf(String path, Shape shape) throws IOException {
        if (shape instanceof Shape.OptionalOf optional) {
            return typeOf(path, optional.value());
        } else if (shape instanceof Shape.ListOf list) {
            return ParameterizedTypeName.get(ClassName.get(List.class), typeOf(path + "[]", list.element()));
        } else if (shape instanceof Shape.MapOf map) {
            return ParameterizedTypeName.get(
                    ClassName.get(Map.class), ClassName.get(String.class), typeOf(path + ".*", map.value()));
        } else if (shape instanceof Shape.Enumeration enumeration && written.add(enumeration.name())) {
            out.add(out.plain().define(enumeration));
        } else if (shape instanceof Shape.Struct struct && written.add(struct.name())) {
            out.add(define(path, struct));
        }
        String typed = shape == Shape.Scalar.TEXT ? types.get(path) : null;
        return typed == null ? out.plain().elementType(shape) : ClassName.bestGuess(typed);
    }

    private TypeSpec define(String path, Shape.Struct struct) throws IOException {
        TypeSpec.Builder type = TypeSpec.classBuilder(struct.name())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addSuperinterface(Serializable.class)
                .addAnnotation(annotation(
                        JACKSON, "JsonInclude", "value", CodeBlock.of("$L.JsonInclude.Include.NON_NULL", JACKSON)));
        if (struct.tuple()) {
            type.addAnnotation(FeedName.Tuple.class)
                    .addAnnotation(annotation(
                            JACKSON, "JsonFormat", "shape", CodeBlock.of("$L.JsonFormat.Shape.ARRAY", JACKSON)));
        }
        for (Shape.Field field : struct.fields()) {
            TypeName held = typeOf(Shapes.path(path, field.name()), field.shape());
            CodeBlock name = Workspace.literal(field.name());
            boolean optional = field.shape() instanceof Shape.OptionalOf;
            type.addField(FieldSpec.builder(
                            !optional && held.isBoxedPrimitive() ? held.unbox() : held,
                            field.identifier(),
                            Modifier.PUBLIC)
                    .addAnnotation(AnnotationSpec.builder(FeedName.class)
                            .addMember("value", name)
                            .build())
                    .addAnnotation(annotation(JACKSON, "JsonProperty", "value", name))
                    .addAnnotations(
                            optional
                                    ? List.of(AnnotationSpec.builder(FeedName.CheckForNull.class)
                                            .build())
                                    : List.of())
                    .addAnnotation(annotation(FASTJSON, "JSONField", "name", name))
                    .build());
        }
        return type.build();
    }

    private static AnnotationSpec annotation(String library, String type, String member, CodeBlock value) {
        return AnnotationSpec.builder(ClassName.get(library, type))
                .addMember(member, value)
                .build();
    }
}
