package org.wirebench.codec.jackson;

import com.fasterxml.jackson.databind.PropertyNamingStrategy;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import java.util.HashMap;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.message.Shape;

/**
 * Gives each field its name from the shape, once, as Jackson resolves a class. {@code @JsonProperty} would not do: it
 * takes the empty name to mean the Java one.
 */
final class ExactNames extends PropertyNamingStrategy {
    private static final long serialVersionUID = 1L;

    private final HashMap<String, String> names;

    ExactNames(Shape.Struct message) {
        names = FieldNames.byJavaName(message);
    }

    @Override
    public String nameForField(MapperConfig<?> config, AnnotatedField field, String defaultName) {
        return names.getOrDefault(field.getDeclaringClass().getSimpleName() + "." + field.getName(), defaultName);
    }
}
