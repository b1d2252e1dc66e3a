package org.wirebench.codec.support;

import java.io.Serializable;
import java.util.HashMap;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/**
 * The name that each field of a generated class has in the message, for a library that asks once as it meets a class.
 * It is serializable because Jackson's naming strategies, which hold one, are.
 */
public final class CarriedNames implements Serializable {
    private static final long serialVersionUID = 1L;

    private final HashMap<String, String> names = new HashMap<>();

    public CarriedNames(Shape.Struct message) {
        for (Shape.Struct struct : Shapes.structs(message)) {
            struct.fields().forEach(field -> names.put(struct.name() + "." + field.identifier(), field.name()));
        }
    }

    /** A field that is not the message's keeps its Java name. */
    public String of(Class<?> owner, String javaName) {
        return names.getOrDefault(owner.getSimpleName() + "." + javaName, javaName);
    }
}
