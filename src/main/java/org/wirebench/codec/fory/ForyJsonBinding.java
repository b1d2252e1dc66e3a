package org.wirebench.codec.fory;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.util.function.Supplier;
import org.apache.fory.json.ForyJson;
import org.apache.fory.json.ForyJsonBuilder;
import org.apache.fory.json.annotation.JsonBase64;
import org.apache.fory.json.annotation.JsonProperty;
import org.apache.fory.logging.LoggerFactory;
import org.jspecify.annotations.Nullable;
import org.wirebench.binding.Model;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.codec.support.HeapCodec;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.Shared;
import org.wirebench.codec.support.WideRecords;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** Message classes with Fory's annotations for exact names and Base64, and its calls on UTF-8. */
final class ForyJsonBinding implements Model.Decorator {
    private static final Traits TRAITS = new Traits(false, false, false, 0, true);

    private ForyJsonBinding() {}

    static void generate(Shape.Struct message, Workspace out) throws IOException {
        FieldNames.require(
                message, field -> !field.name().isEmpty(), "Fory takes an empty name to mean the Java field's own");

        WideRecords.refuse(message, "Fory takes too long to generate its JSON code");
        out.model(Model.Style.PLAIN, new ForyJsonBinding());
    }

    @Override
    public void type(Shape.Struct struct, TypeSpec.Builder type, Model model) {}

    @Override
    public void field(Shape.Field field, FieldSpec.Builder spec) {
        if (!field.name().equals(field.identifier())) {
            spec.addAnnotation(AnnotationSpec.builder(JsonProperty.class)
                    .addMember("value", Workspace.literal(field.name()))
                    .build());
        }
        if (Shapes.required(field.shape()) == Shape.Scalar.BYTES) {
            spec.addAnnotation(JsonBase64.class);
        }
    }

    static <M> Support forShape(Class<M> type) {
        return support(type, () -> builder(type.getClassLoader()).build());
    }

    /** Objects whose classes the JSON would have to tell are copied, unless they have Fory's annotations for that. */
    static <M> @Nullable Support forObjects(Class<M> messageClass, ObjectType type) {
        return (type.isMix() || ObjectTypes.holdsSubclasses(type))
                        && !ObjectTypes.isAnnotatedFrom("org.apache.fory.json", type)
                ? null
                : support(
                        messageClass,
                        type.mapper(ForyJson.class)
                                .orElse(() -> builder(ObjectTypes.loaderOf(type))
                                        .withFieldMode(ObjectTypes.hasHiddenFields(type))
                                        .build()));
    }

    private static ForyJsonBuilder builder(ClassLoader loader) {
        LoggerFactory.disableLogging();
        return ForyJson.builder()
                .withClassLoader(loader)
                .withAsyncCompilation(false)
                .maxDepth(1024)
                .withMaxGraphMemoryBytes(Long.MAX_VALUE);
    }

    private static <M> Support support(Class<M> type, Supplier<ForyJson> jsons) {
        Shared<ForyJson> shared = new Shared<>(jsons::get);
        return new Support.Supported<>(
                type,
                () -> {
                    ForyJson json = shared.get();
                    return new HeapCodec<M>(
                            (message, buffer) -> buffer.setBytes(json.toJsonBytes(message, type)),
                            buffer -> json.fromJson(buffer.wholeArray(), type));
                },
                TRAITS);
    }
}
