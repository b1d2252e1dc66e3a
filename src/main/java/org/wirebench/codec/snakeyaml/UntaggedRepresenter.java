package org.wirebench.codec.snakeyaml;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.message.Shapes;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.introspector.Property;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;

/** Writes no Java class names, however deep a record or enum lies, leaves out absent fields, and writes tuples as sequences. */
final class UntaggedRepresenter extends Representer {
    UntaggedRepresenter(GeneratedClasses classes, ShapeProperties properties, DumperOptions options) {
        super(options);
        setPropertyUtils(properties);
        Shapes.structs(classes.shape()).forEach(struct -> addClassTag(classes.load(struct.name()), Tag.MAP));
        Shapes.enumerations(classes.shape()).forEach(type -> addClassTag(classes.load(type.name()), Tag.STR));
        properties
                .tuples()
                .forEach((type, fields) -> representers.put(type, tuple -> {
                    List<Object> items = new ArrayList<>(fields.size());
                    for (Property field : fields) {
                        items.add(field.get(tuple));
                    }
                    return representSequence(Tag.SEQ, items, DumperOptions.FlowStyle.AUTO);
                }));
    }

    @Override
    protected @Nullable NodeTuple representJavaBeanProperty(
            Object bean, Property property, @Nullable Object value, Tag tag) {
        return value == null ? null : super.representJavaBeanProperty(bean, property, value, tag);
    }

    // It walks each collection to take class names off, and none was put on.
    @Override
    protected void checkGlobalTag(Property property, Node node, Object object) {}
}
