package org.wirebench.codec.jackson3;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.lang.reflect.Type;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.CarriedNames;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.HeapCodec;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.Shared;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.PropertyNamingStrategy;
import tools.jackson.databind.cfg.DateTimeFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.AnnotatedField;
import tools.jackson.databind.json.JsonMapper;

/** Jackson 3's data binding. It shares only its annotations with Jackson 2. */
final class Jackson3Codecs {
    private static final Traits TRAITS = new Traits(true, false, false, 0, true);

    private Jackson3Codecs() {}

    static Support forShape(GeneratedClasses classes) {
        FieldNames.require(
                classes.shape(), field -> !field.name().isEmpty(), "Jackson 3 throws on a field with an empty name");
        boolean keysRecur = classes.keysRecur();
        return support(classes.plainClass(), classes.plainClass(), () -> {
            JsonMapper.Builder mapper = builder(keysRecur).propertyNamingStrategy(new Names(classes.shape()));
            Shapes.structs(classes.shape()).stream()
                    .filter(struct -> struct.tuple() && !struct.fields().isEmpty())
                    .forEach(tuple -> mapper.withConfigOverride(
                            classes.load(tuple.name()),
                            override -> override.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY))));
            return mapper.build();
        });
    }

    static @Nullable Support forObjects(ObjectType type) {
        if (type.isMix() && !type.messageClass().isAnnotationPresent(JsonTypeInfo.class)) {
            return null;
        }
        return support(
                Object.class,
                type.genericType(),
                type.mapper(ObjectMapper.class)
                        .orElse(() -> builder(true)
                                .disable(DateTimeFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
                                .enable(DateTimeFeature.WRITE_DATES_WITH_ZONE_ID)
                                .changeDefaultVisibility(usual -> ObjectTypes.hasHiddenFields(type)
                                        ? usual.withFieldVisibility(JsonAutoDetect.Visibility.ANY)
                                        : usual)
                                .build()));
    }

    private static JsonMapper.Builder builder(boolean keysRecur) {
        return JsonMapper.builder(JsonFactory.builder()
                        .recyclerPool(JsonRecyclerPools.threadLocalPool())
                        .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                        .configure(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES, keysRecur)
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxStringLength(Integer.MAX_VALUE)
                                .maxNameLength(Integer.MAX_VALUE)
                                .build())
                        .build())
                .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                .changeDefaultPropertyInclusion(usual ->
                        JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS));
    }

    private static <M> Support support(Class<M> messageClass, Type type, Supplier<ObjectMapper> mappers) {
        Shared<ObjectMapper> shared = new Shared<>(mappers::get);
        return new Support.Supported<>(
                messageClass,
                () -> {
                    ObjectMapper mapper = shared.get();
                    ObjectWriter writer = mapper.writerFor(mapper.constructType(type));
                    ObjectReader reader = mapper.readerFor(mapper.constructType(type));
                    return new HeapCodec<M>(
                            (message, buffer) -> writer.writeValue(buffer.rewrite(), message),
                            buffer -> reader.readValue(buffer.array(), 0, buffer.size()));
                },
                TRAITS);
    }

    private static final class Names extends PropertyNamingStrategy {
        private static final long serialVersionUID = 1L;

        private final CarriedNames names;

        Names(Shape.Struct message) {
            names = new CarriedNames(message);
        }

        @Override
        public String nameForField(MapperConfig<?> config, AnnotatedField field, String javaName) {
            return names.of(field.getDeclaringClass(), javaName);
        }
    }
}
