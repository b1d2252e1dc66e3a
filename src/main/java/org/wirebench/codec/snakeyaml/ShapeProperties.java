package org.wirebench.codec.snakeyaml;

import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.yaml.snakeyaml.introspector.BeanAccess;
import org.yaml.snakeyaml.introspector.FieldProperty;
import org.yaml.snakeyaml.introspector.Property;
import org.yaml.snakeyaml.introspector.PropertyUtils;

/** The fields of a message's classes, under their names from the shape and with their whole generic types. */
final class ShapeProperties extends PropertyUtils {
    private final Map<Class<?>, Map<String, Property>> structs = new HashMap<>();
    private final Map<Class<?>, List<Named>> tuples = new HashMap<>();

    /** Knows no class, which is enough for single values. */
    ShapeProperties() {}

    ShapeProperties(GeneratedClasses classes) throws NoSuchFieldException {
        setSkipMissingProperties(true);
        for (Shape.Struct struct : Shapes.structs(classes.shape())) {
            Class<?> type = classes.load(struct.name());
            List<Named> fields = new ArrayList<>();
            for (Shape.Field field : struct.fields()) {
                fields.add(new Named(field.name(), type.getField(field.identifier())));
            }
            Map<String, Property> byName = new HashMap<>();
            fields.forEach(field -> byName.put(field.getName(), field));
            structs.put(type, byName);
            if (struct.tuple()) {
                tuples.put(type, fields);
            }
        }
    }

    /** Each tuple's class, with its fields in order. */
    Map<Class<?>, List<Named>> tuples() {
        return tuples;
    }

    @Override
    protected Map<String, Property> getPropertiesMap(Class<?> type, BeanAccess access) {
        return structs.getOrDefault(type, Map.of());
    }

    /** A field whose name need not be Java's. */
    static final class Named extends FieldProperty {
        private final String name;
        private final Type genericType;

        Named(String name, Field field) {
            super(field);
            this.name = name;
            this.genericType = field.getGenericType();
        }

        Type genericType() {
            return genericType;
        }

        @Override
        public String getName() {
            return name;
        }

        // SnakeYAML would look one level deep; TypedConstructor has already looked all the way.
        @Override
        public Class<?>[] getActualTypeArguments() {
            return new Class<?>[0];
        }
    }
}
