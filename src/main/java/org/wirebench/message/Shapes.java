package org.wirebench.message;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Walks over shapes. */
public final class Shapes {
    private Shapes() {}

    /** The shape without its optionality. */
    public static Shape required(Shape shape) {
        return shape instanceof Shape.OptionalOf optional ? optional.value() : shape;
    }

    /** Whether it is a scalar or an enum, optional or not. */
    public static boolean isSingleValue(Shape shape) {
        return required(shape) instanceof Shape.Scalar || required(shape) instanceof Shape.Enumeration;
    }

    public static boolean holdsMap(Shape.Struct message) {
        return !all(message, Shape.MapOf.class).isEmpty();
    }

    /** For a library that leaves out null fields and null entries by one setting. */
    public static boolean holdsNullsInMap(Shape.Struct message) {
        return all(message, Shape.MapOf.class).stream().anyMatch(map -> map.value() instanceof Shape.OptionalOf);
    }

    /** Every struct in a message, each once, and each after those that it holds. The message itself is last. */
    public static List<Shape.Struct> structs(Shape.Struct message) {
        return all(message, Shape.Struct.class);
    }

    public static List<Shape.Enumeration> enumerations(Shape.Struct message) {
        return all(message, Shape.Enumeration.class);
    }

    /** Visits each part after those inside it, with a path such as {@code fills[].price}; the message's own is empty. */
    public static void visit(Shape.Struct message, BiConsumer<String, Shape> visitor) {
        visit("", message, visitor);
    }

    /** The path of a field, or of a map's key, below {@code parent}. */
    public static String path(String parent, String name) {
        String shown = name.isEmpty() ? "\"\"" : name;
        return parent.isEmpty() ? shown : parent + "." + shown;
    }

    /** Each part of this kind once. */
    public static <T extends Shape> List<T> all(Shape.Struct message, Class<T> kind) {
        Set<T> found = new LinkedHashSet<>();
        visit(message, (path, shape) -> {
            if (kind.isInstance(shape)) {
                found.add(kind.cast(shape));
            }
        });
        return List.copyOf(found);
    }

    private static void visit(String path, Shape shape, BiConsumer<String, Shape> visitor) {
        if (shape instanceof Shape.Struct struct) {
            struct.fields().forEach(field -> visit(path(path, field.name()), field.shape(), visitor));
        } else if (shape instanceof Shape.ListOf list) {
            visit(path + "[]", list.element(), visitor);
        } else if (shape instanceof Shape.MapOf map) {
            visit(path + ".*", map.value(), visitor);
        } else if (shape instanceof Shape.OptionalOf optional) {
            visit(path, optional.value(), visitor);
        }
        visitor.accept(path, shape);
    }
}
