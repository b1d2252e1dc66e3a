package org.wirebench.codec.avaje;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import io.avaje.json.JsonAdapter;
import io.avaje.jsonb.Json;
import io.avaje.jsonb.JsonType;
import io.avaje.jsonb.Jsonb;
import io.avaje.jsonb.generator.JsonbProcessor;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.Model;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.HeapCodec;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.Shared;
import org.wirebench.codec.support.WideRecords;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Annotated message classes, and the adapters that avaje's own processor writes for them. */
final class AvajeBinding implements Model.Decorator {
    private static final Traits TRAITS = new Traits(false, false, false, 0, true);

    private AvajeBinding() {}

    static void generate(Shape.Struct message, Workspace out) throws IOException {
        // The processor pastes names into Java source, so this check also keeps a name from becoming code.
        FieldNames.require(
                message,
                field -> !field.name().isEmpty() && FieldNames.needsNoEscape(field),
                "avaje's processor cannot take an empty name, or a quote, backslash or control character in one");
        FieldNames.require(
                message, field -> !field.name().equals("@type"), "avaje takes a field of this name for a class's name");
        Shapes.visit(message, (path, shape) -> {
            if (shape instanceof Shape.Struct struct && struct.fields().isEmpty()) {
                throw new UnsupportedShapeException(path, "avaje cannot read a class that has no fields");
            } else if (shape instanceof Shape.ListOf list && Shapes.required(list.element()) instanceof Shape.ListOf) {
                throw new UnsupportedShapeException(
                        path, "avaje's processor loses the type of a list directly inside a list");
            }
        });

        WideRecords.refuse(message);
        out.model(Model.Style.PLAIN, new AvajeBinding());
        out.processWith(JsonbProcessor::new);
    }

    @Override
    public void type(Shape.Struct struct, TypeSpec.Builder type, Model model) {
        type.addAnnotation(Json.class);
    }

    @Override
    public void field(Shape.Field field, FieldSpec.Builder spec) {
        if (!field.name().equals(field.identifier())) {
            spec.addAnnotation(AnnotationSpec.builder(Json.Property.class)
                    .addMember("value", Workspace.literal(field.name()))
                    .build());
        }
    }

    static <M> Support forShape(Class<M> type, GeneratedClasses classes) {
        return support(type, type, () -> {
            Jsonb.Builder jsonb = builder(AvajeBinding.class)
                    .serializeNulls(Shapes.holdsNullsInMap(classes.shape())
                            || Shapes.all(classes.shape(), Shape.ListOf.class).stream()
                                    .anyMatch(list -> list.element() instanceof Shape.OptionalOf));
            // Its own search for adapters would keep each message's classes for good.
            Shapes.structs(classes.shape())
                    .forEach(struct -> jsonb.add(classes.load(struct.name()), (Jsonb.AdapterBuilder)
                            built -> adapter(classes.load(struct.name() + "JsonAdapter"), built)));
            return jsonb.build();
        });
    }

    private static JsonAdapter<?> adapter(Class<?> generated, Jsonb jsonb) {
        try {
            return (JsonAdapter<?>) generated.getConstructor(Jsonb.class).newInstance(jsonb);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot make " + generated.getName(), e);
        }
    }

    /** Only classes that its processor has seen. Any others are copied. */
    static @Nullable Support forObjects(ObjectType type) {
        return ObjectTypes.isAnnotatedFrom("io.avaje.jsonb", type)
                ? support(
                        Object.class,
                        type.genericType(),
                        type.mapper(Jsonb.class)
                                .orElse(() -> builder(type.messageClass()).build()))
                : null;
    }

    private static Jsonb.Builder builder(Class<?> message) {
        return Jsonb.builder().classLoader(message.getClassLoader()).serializeEmpty(true);
    }

    private static <M> Support support(Class<M> messageClass, Type type, Supplier<Jsonb> jsonbs) {
        Shared<JsonType<M>> shared = new Shared<>(() -> jsonbs.get().type(type));
        return new Support.Supported<>(
                messageClass,
                () -> {
                    JsonType<M> json = shared.get();
                    return new HeapCodec<M>(
                            (message, buffer) -> buffer.setBytes(json.toJsonBytes(message)),
                            buffer -> json.fromJson(buffer.wholeArray()));
                },
                TRAITS);
    }
}
