package org.wirebench.message.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.wirebench.message.Identifiers;
import org.wirebench.message.Shape;

/** Makes the records and enums of a user's schema, under safe names. A type that comes out the same again is shared. */
public final class SchemaShapes {
    /** A type is followed only as deep as the messages go, so this is a limit on them. */
    public static final int MOST_LEVELS = 64;

    private final Identifiers names = new Identifiers();
    private final Map<List<Object>, Shape> made = new HashMap<>();

    public Shape.Struct struct(String fullName, Map<String, Shape> fields) {
        Identifiers identifiers = new Identifiers();
        List<Shape.Field> members = new ArrayList<>();
        fields.forEach((name, shape) -> members.add(new Shape.Field(name, identifiers.identifier(name), shape)));
        return (Shape.Struct) made.computeIfAbsent(
                List.of(fullName, members), unused -> new Shape.Struct(typeName(fullName), members));
    }

    /** A constant that Java cannot name gets a mark before it. */
    public Shape.Enumeration enumeration(String fullName, List<String> constants) {
        List<String> safe = constants.stream()
                .map(constant -> Identifiers.isConstant(constant) ? constant : "_" + constant.replaceAll("\\W", "_"))
                .toList();
        return (Shape.Enumeration) made.computeIfAbsent(
                List.of(safe, fullName), unused -> new Shape.Enumeration(typeName(fullName), safe));
    }

    public String typeName(String fullName) {
        return names.typeName(fullName.substring(fullName.lastIndexOf('.') + 1));
    }
}
