package org.wirebench.codec.jackson;

import com.fasterxml.jackson.databind.PropertyNamingStrategy;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.AnnotatedField;
import org.wirebench.codec.support.CarriedNames;
import org.wirebench.message.Shape;

/**
 * Gives each field its name from the shape, once, as Jackson resolves a class. {@code @JsonProperty} would not do: it
 * takes the empty name to mean the Java one.
 */
final class ExactNames extends PropertyNamingStrategy {
    private static final long serialVersionUID = 1L;

    private final CarriedNames names;

    ExactNames(Shape.Struct message) {
        names = new CarriedNames(message);
    }

    @Override
    public String nameForField(MapperConfig<?> config, AnnotatedField field, String defaultName) {
        return names.of(field.getDeclaringClass(), field.getName());
    }
}
