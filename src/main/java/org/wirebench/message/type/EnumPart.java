package org.wirebench.message.type;

import java.util.List;
import org.wirebench.Names;
import org.wirebench.message.Shape;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.TextForms;
import org.wirebench.text.Value;

/** An enum. Its shape is text where schemas could not name its constants. */
public record EnumPart(Shape shape, List<String> constants) implements Part {
    @Override
    public Shape shape(Form form) {
        return shape;
    }

    @Override
    public Object build(JavaType type, Object value) {
        return TextForms.parse(type.raw(), (String) value);
    }

    @Override
    public Object conform(String path, Value value) {
        if (!(value instanceof Value.Text text)) {
            throw Part.misfit(path, value, "an enum. Write a constant's name, such as " + constants.get(0));
        } else if (!constants.contains(text.value())) {
            throw Part.misfit(
                    path, value, "an enum without it. The nearest is " + Names.nearest(text.value(), constants));
        }
        return text.value();
    }

    @Override
    public Object seeded(Seeding seeding) {
        return constants.get(seeding.random().nextInt(constants.size()));
    }
}
