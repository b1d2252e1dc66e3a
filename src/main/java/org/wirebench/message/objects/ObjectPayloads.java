package org.wirebench.message.objects;

import java.lang.reflect.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.Subject;
import org.wirebench.message.UserPayload;
import org.wirebench.message.type.ClassShape;
import org.wirebench.message.type.ObjectValues;
import org.wirebench.message.type.Subclasses;
import org.wirebench.protocol.value.JavaType;

/** Makes a payload of a user's instances. */
public final class ObjectPayloads {
    private ObjectPayloads() {}

    /**
     * Finds their kinds and their shapes.
     *
     * @param declared what every message is declared as
     * @param method what gave the instances, if they were not built from values
     */
    public static UserObjects of(
            String id, Type declared, List<Object> instances, @Nullable String method, @Nullable String mapper) {
        Map<Class<?>, String> kinds = Subclasses.named(instances.stream()
                .<Class<?>>map(ObjectValues::classOf)
                .distinct()
                .toList());
        if (kinds.size() > UserPayload.MOST_KINDS) {
            throw new BadInputException("the messages are of " + kinds.size() + " classes, and the limit is "
                    + UserPayload.MOST_KINDS + ". Give fewer.");
        }
        List<Class<?>> classes = List.copyOf(kinds.keySet());
        Type type = declared == Object.class && classes.size() == 1 ? classes.get(0) : declared;
        Class<?> root = JavaType.ANY.resolve(type).raw();
        boolean mixed = !classes.equals(List.of(root));
        ObjectValues all = new ObjectValues(Subclasses.SEALED_ONLY);
        instances.forEach(message -> all.of(JavaType.of(message.getClass()), message));
        Subject subject =
                new Subject.Instances(root.getName(), method, mapper, names(classes), names(all.classes()), null);

        // The values come first, since they decide the shape.
        List<Shape.Struct> unknown = Collections.nCopies(classes.size(), UserPayload.NO_SHAPE);
        UserPayload bare = new UserPayload(id, shape(kinds, unknown, mixed), List.of(), mixed, subject);
        UserPayload valued = new UserObjects(bare, type, classes, all.classes(), instances).payload();
        List<ClassShape> found = new UserObjects(valued, type, classes, all.classes(), List.of()).shapes();
        Shape.Struct shape = shape(
                kinds,
                found.isEmpty()
                        ? unknown
                        : found.stream().map(ClassShape::shape).toList(),
                mixed);
        return new UserObjects(
                new UserPayload(id, shape, valued.messages(), mixed, subject), type, classes, all.classes(), instances);
    }

    private static Shape.Struct shape(Map<Class<?>, String> names, List<Shape.Struct> shapes, boolean mixed) {
        Map<String, Shape.Struct> kinds = new LinkedHashMap<>();
        names.values().forEach(name -> kinds.put(name, shapes.get(kinds.size())));
        return mixed ? UserPayload.envelope(kinds) : shapes.get(0);
    }

    private static List<String> names(List<Class<?>> classes) {
        return classes.stream().map(Class::getName).toList();
    }
}
