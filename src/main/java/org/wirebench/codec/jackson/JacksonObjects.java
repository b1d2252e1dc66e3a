package org.wirebench.codec.jackson;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.Shared;
import org.wirebench.codec.support.StreamBuffer;
import org.wirebench.message.UserPayload;

/** Jackson on a user's own classes, through the user's own mapper if there is one. */
final class JacksonObjects {
    private JacksonObjects() {}

    static @Nullable Support json(ObjectType type, Supplier<StreamBuffer> buffers) {
        return support(type, type.mapper(ObjectMapper.class), () -> Mappers.json(true), buffers, JacksonCodec.TEXT);
    }

    static @Nullable Support bson(ObjectType type, Supplier<StreamBuffer> buffers) {
        return support(type, type.mapper(ObjectMapper.class), Mappers.Bson::withDecimals, buffers, JacksonCodec.BSON);
    }

    static @Nullable Support cbor(ObjectType type) {
        return support(
                type,
                type.mapper(ObjectMapper.class),
                () -> Mappers.Cbor.mapper(true),
                HeapBuffer::new,
                JacksonCodec.BINARY);
    }

    static @Nullable Support smile(ObjectType type) {
        return support(
                type,
                type.mapper(ObjectMapper.class),
                () -> Mappers.Smile.mapper(true),
                HeapBuffer::new,
                JacksonCodec.BINARY);
    }

    static @Nullable Support ion(ObjectType type) {
        return support(
                type, type.mapper(ObjectMapper.class), Mappers.Ion::mapper, HeapBuffer::new, JacksonCodec.BINARY);
    }

    /** Another format's mapper cannot be given XML's factory. XML has only text, so maps and lists of any value will not do. */
    static @Nullable Support xml(ObjectType type) {
        return Map.class.isAssignableFrom(type.messageClass())
                ? null
                : support(
                        type,
                        type.mapper(XmlMapper.class).map(users -> users::get),
                        () -> XmlMappers.mapper(UserPayload.NO_SHAPE),
                        HeapBuffer::new,
                        JacksonCodec.TEXT);
    }

    private static @Nullable Support support(
            ObjectType type,
            Optional<Supplier<ObjectMapper>> users,
            Supplier<ObjectMapper> ours,
            Supplier<StreamBuffer> buffers,
            Traits traits) {
        Supplier<ObjectMapper> mappers = () -> users.map(Supplier::get)
                .map(mapper -> inFormatOf(ours.get(), mapper))
                .orElseGet(() -> fitted(ours.get(), type, traits));
        if (type.isMix() && !tellsKindsApart(mappers.get(), type)) {
            return null;
        }
        Shared<ObjectMapper> shared = new Shared<>(mappers::get);
        StreamBuffer buffer = buffers.get();
        buffer.close();
        if (users.isPresent() && buffer instanceof HeapBuffer) {
            return new Support.Supported<>(
                    Object.class,
                    () -> new UsualCalls(shared.get(), type),
                    new Traits(false, false, false, traits.prefixBytes(), traits.readable()));
        }
        return new Support.Supported<>(
                Object.class,
                () -> new JacksonCodec<>(shared.get(), type.genericType(), UserPayload.NO_SHAPE, buffers.get()),
                traits);
    }

    private static ObjectMapper inFormatOf(ObjectMapper ours, ObjectMapper users) {
        return Objects.equals(
                                users.getFactory().getFormatName(),
                                ours.getFactory().getFormatName())
                        && users.getFactory().canHandleBinaryNatively()
                                == ours.getFactory().canHandleBinaryNatively()
                ? users
                : new Reformatted(users, ours.getFactory());
    }

    /** What a user would have to set up for these classes. Text formats get ISO times, and binary ones numbers. */
    private static ObjectMapper fitted(ObjectMapper mapper, ObjectType type, Traits traits) {
        if (type.classes().stream()
                .anyMatch(held -> held.getName().startsWith("java.time.")
                        || held.getName().startsWith("java.util.Optional"))) {
            JdkTypes.addTo(mapper);
        }
        if (ObjectTypes.hasHiddenFields(type)) {
            mapper.setVisibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY);
        }
        return mapper.configure(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS, !traits.readable())
                .setDefaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS));
    }

    /** By type information, or by a deserializer of the user's. */
    private static boolean tellsKindsApart(ObjectMapper mapper, ObjectType type) {
        try {
            JavaType declared = mapper.constructType(type.genericType());
            Class<?> reader = ((DefaultDeserializationContext) mapper.getDeserializationContext())
                    .createDummyInstance(mapper.getDeserializationConfig())
                    .findRootValueDeserializer(declared)
                    .getClass();
            return mapper.getDeserializationConfig().findTypeDeserializer(declared) != null
                    || !reader.getName().startsWith("com.fasterxml.");
        } catch (JsonMappingException cannotBindIt) {
            return false;
        }
    }

    /** The two calls that most code makes, so that the row is the user's own cost. */
    private static final class UsualCalls extends BufferedCodec<Object, HeapBuffer> {
        private final ObjectMapper mapper;
        private final JavaType type;

        UsualCalls(ObjectMapper mapper, ObjectType type) {
            super(new HeapBuffer());
            this.mapper = mapper;
            this.type = mapper.constructType(type.genericType());
        }

        @Override
        public void encode(Object message) throws IOException {
            buffer.setBytes(mapper.writeValueAsBytes(message));
        }

        @Override
        public Object decode() throws IOException {
            return mapper.readValue(buffer.array(), 0, buffer.size(), type);
        }
    }

    /** The user's settings and modules over another format. {@code copyWith} refuses a {@code JsonMapper}. */
    private static final class Reformatted extends ObjectMapper {
        private static final long serialVersionUID = 1L;

        Reformatted(ObjectMapper users, JsonFactory format) {
            super(users, format);
        }
    }

    /** Apart, so that only messages with such types load these modules. */
    private static final class JdkTypes {
        private JdkTypes() {}

        static void addTo(ObjectMapper mapper) {
            mapper.registerModule(new JavaTimeModule())
                    .registerModule(new Jdk8Module())
                    .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
                    .enable(SerializationFeature.WRITE_DATES_WITH_ZONE_ID);
        }
    }
}
