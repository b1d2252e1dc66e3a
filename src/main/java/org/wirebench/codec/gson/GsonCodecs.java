package org.wirebench.codec.gson;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.ToNumberPolicy;
import com.google.gson.reflect.TypeToken;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.CarriedNames;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.HeapCodec;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.Shared;
import org.wirebench.message.Shapes;
import org.wirebench.protocol.value.TextForms;

/** Gson's {@code toJson} and {@code fromJson}. */
final class GsonCodecs {
    private static final Traits TRAITS = new Traits(false, false, false, 0, true);

    private GsonCodecs() {}

    static Support forShape(GeneratedClasses classes) {
        CarriedNames names = new CarriedNames(classes.shape());
        return support(
                classes.plainClass(),
                classes.plainClass(),
                () -> builder(Shapes.holdsNullsInMap(classes.shape()))
                        .setFieldNamingStrategy(field -> names.of(field.getDeclaringClass(), field.getName()))
                        .create());
    }

    /** Gson has no way of its own to tell subclasses apart, or to read an {@code Optional}. Such objects are copied. */
    static @Nullable Support forObjects(ObjectType type) {
        Optional<Supplier<Gson>> users = type.isMix() ? Optional.empty() : type.mapper(Gson.class);
        if (users.isEmpty()
                && (type.isMix()
                        || type.hasCycles()
                        || ObjectTypes.holdsSubclasses(type)
                        || type.classes().stream()
                                .anyMatch(held -> held.getName().startsWith("java.util.Optional")))) {
            return null;
        }
        return support(Object.class, type.genericType(), users.orElse(() -> fitted(type)));
    }

    /** With the adapters for {@code java.time} that its users write. */
    private static Gson fitted(ObjectType type) {
        GsonBuilder gson = builder(type.classes().stream().anyMatch(Map.class::isAssignableFrom))
                .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE);
        type.classes().stream()
                .filter(held -> held.getName().matches("java\\.time\\..*|java\\.util\\.Date") && TextForms.covers(held))
                .forEach(time -> gson.registerTypeAdapter(time, (JsonSerializer<Object>) (value, declared, context) ->
                                new JsonPrimitive(TextForms.print(value).orElseThrow()))
                        .registerTypeAdapter(time, (JsonDeserializer<Object>)
                                (json, declared, context) -> TextForms.parse(time, json.getAsString())));
        return gson.create();
    }

    /** Without nulls, a map loses each entry whose value is null. With them, an absent field is written too. */
    private static GsonBuilder builder(boolean nulls) {
        GsonBuilder gson = new GsonBuilder().disableHtmlEscaping().serializeSpecialFloatingPointValues();
        return nulls ? gson.serializeNulls() : gson;
    }

    private static <M> Support support(Class<M> messageClass, Type type, Supplier<Gson> gsons) {
        Shared<Gson> shared = new Shared<>(gsons::get);
        return new Support.Supported<>(
                messageClass,
                () -> {
                    Gson gson = shared.get();
                    TypeToken<?> token = TypeToken.get(type);
                    return new HeapCodec<M>(
                            (message, buffer) -> buffer.setText(gson.toJson(message, type)),
                            buffer -> messageClass.cast(gson.fromJson(buffer.text(), token)));
                },
                TRAITS);
    }
}
