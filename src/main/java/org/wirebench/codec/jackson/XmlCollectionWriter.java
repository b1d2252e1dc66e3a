package org.wirebench.codec.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a list as {@code item} elements, and a map as {@code entry} elements that hold a key and a value. */
final class XmlCollectionWriter extends JsonSerializer<Object> implements ContextualSerializer {
    private final JavaType type;
    private final @Nullable JsonSerializer<Object> contents;

    /** {@code contents} is null until Jackson asks for the contextual one. */
    XmlCollectionWriter(JavaType type, @Nullable JsonSerializer<Object> contents) {
        this.type = type;
        this.contents = contents;
    }

    @Override
    public JsonSerializer<?> createContextual(SerializerProvider provider, BeanProperty property)
            throws JsonMappingException {
        return new XmlCollectionWriter(type, provider.findContentValueSerializer(type.getContentType(), property));
    }

    @Override
    public void serialize(Object collection, JsonGenerator out, SerializerProvider provider) throws IOException {
        out.writeStartObject();
        if (type.isMapLikeType()) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) collection).entrySet()) {
                out.writeObjectFieldStart("entry");
                out.writeStringField("key", (String) entry.getKey());
                write("value", entry.getValue(), out, provider);
                out.writeEndObject();
            }
        } else {
            for (Object item : (List<?>) collection) {
                write("item", item, out, provider);
            }
        }
        out.writeEndObject();
    }

    private void write(String element, @Nullable Object value, JsonGenerator out, SerializerProvider provider)
            throws IOException {
        out.writeFieldName(element);
        if (value == null) {
            out.writeNull();
        } else {
            Objects.requireNonNull(contents).serialize(value, out, provider);
        }
    }
}
