package org.wirebench.codec.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads what {@link XmlCollectionWriter} writes. */
final class XmlCollectionReader extends JsonDeserializer<Object> implements ContextualDeserializer {
    private final JavaType type;
    private final @Nullable JsonDeserializer<Object> contents;

    /** {@code contents} is null until Jackson asks for the contextual one. */
    XmlCollectionReader(JavaType type, @Nullable JsonDeserializer<Object> contents) {
        this.type = type;
        this.contents = contents;
    }

    @Override
    public JsonDeserializer<?> createContextual(DeserializationContext context, BeanProperty property)
            throws JsonMappingException {
        return new XmlCollectionReader(type, context.findContextualValueDeserializer(type.getContentType(), property));
    }

    @Override
    public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
        // An element without children arrives as empty text.
        boolean children = in.hasToken(JsonToken.START_OBJECT);
        if (!children && !in.getText().isBlank()) {
            return context.handleUnexpectedToken(type, in);
        }
        if (type.isMapLikeType()) {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            while (children && in.nextToken() == JsonToken.FIELD_NAME) {
                expect(JsonToken.START_OBJECT, in, context);
                expect(JsonToken.FIELD_NAME, in, context);
                expect(JsonToken.VALUE_STRING, in, context);
                String key = in.getText();
                expect(JsonToken.FIELD_NAME, in, context);
                map.put(key, next(in, context));
                expect(JsonToken.END_OBJECT, in, context);
            }
            return map;
        }
        List<@Nullable Object> list = new ArrayList<>();
        while (children && in.nextToken() == JsonToken.FIELD_NAME) {
            list.add(next(in, context));
        }
        return list;
    }

    private @Nullable Object next(JsonParser in, DeserializationContext context) throws IOException {
        return in.nextToken() == JsonToken.VALUE_NULL
                ? null
                : Objects.requireNonNull(contents).deserialize(in, context);
    }

    private void expect(JsonToken token, JsonParser in, DeserializationContext context) throws IOException {
        if (in.nextToken() != token) {
            context.reportWrongTokenException(type, token, "an entry holds a key and then a value");
        }
    }
}
