package org.wirebench.message.type;

import java.util.Set;
import org.wirebench.BadInputException;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.text.Value;
import org.wirebench.text.YamlWriter;

/** One Java type in a message: its shape, and how to get values of it. */
public sealed interface Part permits ScalarPart, TextPart, EnumPart, ListPart, MapPart, StructPart, ChoicePart {
    Shape shape(Form form);

    /** Throws {@link BadInputException} for a value that the Java type could not hold. */
    Object conform(String path, Value value);

    Object seeded(Seeding seeding);

    /** Makes optional each reference inside this part that {@code value} leaves null, and adds its path. */
    default void admitNulls(String path, Value value, Set<String> admitted) {}

    /** Takes note of one of the payload's values, so that both forms can hold it. Adds the path of each null that is news. */
    default void observe(String path, Object value, Set<String> admitted) {}

    /** The Java object for one of the payload's values. This runs the user's constructors. */
    Object build(JavaType type, Object value);

    static BadInputException misfit(String path, String cause) {
        return new BadInputException((path.isEmpty() ? "the message" : path) + ": " + cause + ".");
    }

    static BadInputException misfit(String path, Value value, String wanted) {
        String shown = value instanceof Value.Mapping
                ? "an object"
                : value instanceof Value.Sequence
                        ? "a list"
                        : value instanceof Value.Text text ? Values.show(text.value()) : YamlWriter.inline(value);
        return misfit(path, "found " + shown + " where the class has " + wanted);
    }
}
