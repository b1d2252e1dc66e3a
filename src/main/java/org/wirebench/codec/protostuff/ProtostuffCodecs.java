package org.wirebench.codec.protostuff;

import io.protostuff.LinkedBuffer;
import io.protostuff.ProtostuffIOUtil;
import io.protostuff.Schema;
import io.protostuff.runtime.DefaultIdStrategy;
import io.protostuff.runtime.IdStrategy;
import io.protostuff.runtime.RuntimeSchema;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.HeapCodec;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;
import org.wirebench.protocol.value.Members;

/** Protostuff's run-time schema, in its own format. */
final class ProtostuffCodecs {
    private static final int FLAGS = IdStrategy.DEFAULT_FLAGS
            | IdStrategy.COLLECTION_SCHEMA_ON_REPEATED_FIELDS
            | IdStrategy.PRESERVE_NULL_ELEMENTS;

    private ProtostuffCodecs() {}

    static <M> Support forShape(Class<M> type, GeneratedClasses classes) {
        return support(
                type,
                Stream.concat(
                                Shapes.structs(classes.shape()).stream().map(Shape.Struct::name),
                                Shapes.enumerations(classes.shape()).stream().map(Shape.Enumeration::name))
                        .<Class<?>>map(classes::load)
                        .toList());
    }

    static <M> @Nullable Support forObjects(Class<M> messageClass, ObjectType type) {
        return type.isMix() || type.hasCycles() || Members.isJdk(messageClass) || !ObjectTypes.needNoConstructor(type)
                ? null
                : support(
                        messageClass,
                        type.classes().stream()
                                .filter(held -> !Members.isJdk(held) && !held.isArray())
                                .toList());
    }

    private static <M> Support support(Class<M> type, List<Class<?>> held) {
        return new Support.Supported<>(
                type,
                () -> {
                    DefaultIdStrategy strategy = new DefaultIdStrategy(FLAGS);
                    held.forEach(each -> register(each, strategy));
                    Schema<M> schema = RuntimeSchema.getSchema(type, strategy);
                    LinkedBuffer chunks = LinkedBuffer.allocate(8192);
                    return new HeapCodec<M>(
                            (message, buffer) ->
                                    ProtostuffIOUtil.writeTo(buffer.rewrite(), message, schema, chunks.clear()),
                            buffer -> {
                                M message = schema.newMessage();
                                ProtostuffIOUtil.mergeFrom(buffer.array(), 0, buffer.size(), message, schema);
                                return message;
                            });
                },
                new Traits(true, false, false, 0, false));
    }

    /** Or it would look for a class that the bytes name through the thread's class loader. */
    @SuppressWarnings("unchecked") // It is an enum.
    private static <E extends Enum<E>> void register(Class<?> type, DefaultIdStrategy strategy) {
        if (type.isEnum()) {
            strategy.registerEnum((Class<E>) type);
        } else {
            RuntimeSchema.getSchema(type, strategy);
        }
    }
}
