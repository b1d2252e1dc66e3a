package org.wirebench.codec.snakeyaml;

import java.io.StringReader;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.message.Payloads;
import org.wirebench.message.Shape;
import org.wirebench.message.SixField;
import org.wirebench.message.UserPayload;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.introspector.BeanAccess;
import org.yaml.snakeyaml.nodes.Tag;

/** Dumps a message as an untagged block mapping, and loads it as its class. */
final class SnakeYamlCodec<M> extends BufferedCodec<M, HeapBuffer> {
    private static final Traits TRAITS = new Traits(false, false, false, 0, true);

    private final Function<M, String> dump;
    private final Function<String, M> load;
    private final Class<M> type;
    private final Shape.Struct shape;

    private SnakeYamlCodec(Class<M> type, Shape.Struct shape, Function<M, String> dump, Function<String, M> load) {
        super(new HeapBuffer());
        this.type = type;
        this.shape = shape;
        this.dump = dump;
        this.load = load;
    }

    static Support sixField() {
        return new Support.Supported<>(
                SixField.class,
                () -> {
                    Yaml yaml = new Yaml();
                    return new SnakeYamlCodec<>(
                            SixField.class,
                            Payloads.SIX_FIELD.shape(),
                            yaml::dumpAsMap,
                            text -> yaml.loadAs(text, SixField.class));
                },
                TRAITS);
    }

    static Support support(GeneratedClasses classes) {
        return support(classes.plainClass(), classes);
    }

    private static <M> Support support(Class<M> type, GeneratedClasses classes) {
        return new Support.Supported<>(type, () -> fitted(type, classes), TRAITS);
    }

    /** For the user's own classes, where its own binding can make them. */
    static <M> @Nullable Support support(Class<M> messageClass, ObjectType type) {
        if (!ObjectTypes.arePlainData(type) && !Map.class.isAssignableFrom(messageClass)) {
            return null;
        }
        return new Support.Supported<>(
                messageClass,
                () -> {
                    LoaderOptions limits = new LoaderOptions();
                    limits.setCodePointLimit(Integer.MAX_VALUE);
                    limits.setNestingDepthLimit(Integer.MAX_VALUE);
                    limits.setMaxAliasesForCollections(Integer.MAX_VALUE);
                    Yaml yaml = new Yaml(limits);
                    yaml.setBeanAccess(BeanAccess.FIELD);
                    return new SnakeYamlCodec<>(
                            messageClass,
                            UserPayload.NO_SHAPE,
                            yaml::dumpAsMap,
                            text -> yaml.loadAs(text, messageClass));
                },
                TRAITS);
    }

    private static <M> SnakeYamlCodec<M> fitted(Class<M> type, GeneratedClasses classes) throws NoSuchFieldException {
        DumperOptions options = new DumperOptions();
        options.setDereferenceAliases(true);
        // By default such text is written as !!binary, which comes back as bytes inside a collection.
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        ShapeProperties properties = new ShapeProperties(classes);
        TypedConstructor constructor = new TypedConstructor(properties);
        Yaml yaml = new Yaml(
                constructor,
                new UntaggedRepresenter(classes, properties, options),
                options,
                constructor.getLoadingConfig());
        Tag root = classes.shape().tuple() ? Tag.SEQ : Tag.MAP;
        return new SnakeYamlCodec<>(
                type,
                classes.shape(),
                message -> yaml.dumpAs(message, root, DumperOptions.FlowStyle.BLOCK),
                text -> type.cast(constructor.construct(yaml.compose(new StringReader(text)), type)));
    }

    @Override
    public void encode(M message) {
        buffer.setText(dump.apply(message));
    }

    @Override
    public M decode() {
        return load.apply(buffer.text());
    }

    @Override
    public @Nullable FieldReader fieldReader(Shape.Field field) throws NoSuchFieldException {
        return shape.tuple() || !shape.fields().contains(field)
                ? null
                : new EventFieldReader(
                        buffer, field.name(), type.getField(field.identifier()).getType());
    }
}
