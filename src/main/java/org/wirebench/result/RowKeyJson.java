package org.wirebench.result;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.wirebench.plan.Condition;
import org.wirebench.plan.RowKey;

/** A row's key as one flat object. */
final class RowKeyJson {
    static final SimpleModule MODULE = new SimpleModule()
            .addSerializer(RowKey.class, new JsonSerializer<>() {
                @Override
                public void serialize(RowKey key, JsonGenerator out, SerializerProvider provider) throws IOException {
                    provider.defaultSerializeValue(key.fields(), out);
                }
            })
            .addDeserializer(RowKey.class, new JsonDeserializer<>() {
                @Override
                public RowKey deserialize(JsonParser in, DeserializationContext context) throws IOException {
                    return read(context.readTree(in));
                }
            });

    private RowKeyJson() {}

    private static RowKey read(JsonNode flat) throws IOException {
        Map<Condition, String> conditions = new EnumMap<>(Condition.class);
        for (Condition condition : Condition.values()) {
            if (flat.hasNonNull(condition.id())) {
                conditions.put(condition, text(flat, condition.id(), condition.isNumeric()));
            }
        }
        return new RowKey(text(flat, "codec", false), conditions);
    }

    private static String text(JsonNode flat, String name, boolean numeric) throws IOException {
        JsonNode value = flat.path(name);
        if (numeric ? !value.isInt() && !value.isLong() : !value.isTextual()) {
            throw JsonMappingException.wrapWithPath(new IOException("of the wrong kind"), flat, name);
        }
        return value.asText();
    }
}
