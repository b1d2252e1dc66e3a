package org.wirebench.message;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.Names;

/** Chooses the field that {@code read-one} reads: a number, boolean, text, enum or bytes of the message itself. */
public final class KeyField {
    public static final String NONE =
            "read-one reads a single value, and this message has none at its top level, or is a mix of kinds";

    static final String USUAL = "field_1";

    private KeyField() {}

    /** The named field; without a name {@code field_1}, or else the first that will do, if any will. */
    public static Optional<Shape.Field> of(Shape.Struct message, @Nullable String name) {
        List<Shape.Field> single = message.fields().stream()
                .filter(field -> Shapes.isSingleValue(field.shape()))
                .toList();
        String wanted = name == null ? USUAL : name;
        Optional<Shape.Field> found =
                single.stream().filter(field -> field.name().equals(wanted)).findFirst();
        if (name == null || found.isPresent()) {
            return found.or(() -> single.stream().findFirst());
        } else if (single.isEmpty()) {
            throw new BadInputException("--field " + name + " cannot be read: " + NONE + ". Leave out --field.");
        }
        throw new BadInputException("--field '" + name + "' is not a single value at the top level of " + message.name()
                + ". Did you mean '"
                + Names.nearest(name, single.stream().map(Shape.Field::name).toList()) + "'?");
    }
}
