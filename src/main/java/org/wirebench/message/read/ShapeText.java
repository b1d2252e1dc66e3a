package org.wirebench.message.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.wirebench.message.Shape;
import org.wirebench.text.Scalars;

/** A shape for people to read: a line for each field, indented under the field that holds it. */
final class ShapeText {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_$@-]+");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

    private ShapeText() {}

    static List<String> lines(Shape.Struct message) {
        List<String> lines = new ArrayList<>(List.of(message.name()));
        addFields(message, "  ", lines);
        return lines;
    }

    /** One line, with nothing in it that a terminal would obey. */
    static String printable(String text) {
        return UNSEEN.matcher(text)
                .replaceAll(found ->
                        String.format(Locale.ROOT, "\\\\u%04X", found.group().codePointAt(0)));
    }

    private static void addFields(Shape shape, String indent, List<String> lines) {
        if (shape instanceof Shape.OptionalOf optional) {
            addFields(optional.value(), indent, lines);
        } else if (shape instanceof Shape.ListOf list) {
            addFields(list.element(), indent, lines);
        } else if (shape instanceof Shape.MapOf map) {
            addFields(map.value(), indent, lines);
        } else if (shape instanceof Shape.Struct struct) {
            for (Shape.Field field : struct.fields()) {
                String name = PLAIN.matcher(field.name()).matches() ? field.name() : Scalars.quoted(field.name());
                lines.add(indent + name + ": " + type(field.shape()));
                addFields(field.shape(), indent + "  ", lines);
            }
        }
    }

    private static String type(Shape shape) {
        if (shape instanceof Shape.OptionalOf optional) {
            return "optional " + type(optional.value());
        } else if (shape instanceof Shape.ListOf list) {
            return "list<" + type(list.element()) + ">";
        } else if (shape instanceof Shape.MapOf map) {
            return "map<" + type(map.value()) + ">";
        } else if (shape instanceof Shape.Struct struct) {
            return (struct.tuple() ? "tuple " : "") + struct.name();
        } else if (shape instanceof Shape.Enumeration choice) {
            return "enum " + choice.name() + " (" + String.join(", ", choice.constants()) + ")";
        }
        return ((Shape.Scalar) shape).name().toLowerCase(Locale.ROOT);
    }
}
