package org.wirebench.codec.support;

import java.util.function.Predicate;
import org.wirebench.binding.UnsupportedShapeException;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** For formats that cannot carry every name. */
public final class FieldNames {
    private FieldNames() {}

    /** Throws {@link UnsupportedShapeException}, with the field's path, for the first name that is not allowed. */
    public static void require(Shape.Struct message, Predicate<Shape.Field> allowed, String reason) {
        Shapes.visit(message, (path, shape) -> {
            if (shape instanceof Shape.Struct struct) {
                for (Shape.Field field : struct.fields()) {
                    if (!allowed.test(field)) {
                        throw new UnsupportedShapeException(Shapes.path(path, field.name()), reason);
                    }
                }
            }
        });
    }

    /** Whether the field's name can stand between quotes as it is, in JSON and in Java. */
    public static boolean needsNoEscape(Shape.Field field) {
        return field.name().chars().noneMatch(c -> c < ' ' || c == '"' || c == '\\');
    }
}
