package org.wirebench.message.objects;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.wirebench.message.Payload;
import org.wirebench.message.type.ObjectValues;
import org.wirebench.message.type.Subclasses;
import org.wirebench.protocol.value.JavaType;
import org.wirebench.protocol.value.Members;

/** What the user's {@code --objects} method gives, as far as the pool has room. */
public final class ObjectSupply {
    private static final int MOST_MESSAGES = 100_000;

    private final StaticMember method;
    private final List<Object> instances = new ArrayList<>();
    private final ObjectValues read = new ObjectValues(Subclasses.SEALED_ONLY);
    private final int leftOut;

    /** Calls the method. It may give a collection, an array, a stream, an iterator or one message. */
    public ObjectSupply(String name, ClassLoader loader) {
        method = StaticMember.find("--objects", name, loader);
        Object given = method.get();
        Iterator<?> messages = method.attempt(() -> iterator(given));
        while (instances.size() < MOST_MESSAGES
                && read.count() < Payload.MOST_POOLED_VALUES
                && method.attempt(messages::hasNext)) {
            add(method.attempt(() -> Optional.ofNullable(messages.next())));
        }
        if (instances.isEmpty()) {
            throw method.refusal("it gave no messages. Return at least one");
        }
        leftOut = given instanceof Collection<?> all
                ? all.size() - instances.size()
                : given instanceof Object[] all
                        ? all.length - instances.size()
                        : method.attempt(messages::hasNext) ? 1 : 0;
    }

    public List<Object> instances() {
        return instances;
    }

    /** Of everything that the messages hold. */
    public List<Class<?>> classes() {
        return read.classes();
    }

    /** How many messages the pool had no room for. Of a stream, it is only known whether there were any. */
    public int leftOut() {
        return leftOut;
    }

    /** What the method declares its messages to be. */
    public Type messageType() {
        Type type = method.type();
        Class<?> raw = JavaType.ANY.resolve(type).raw();
        if (raw.isArray()) {
            return type instanceof GenericArrayType array ? array.getGenericComponentType() : raw.getComponentType();
        } else if (Stream.of(Iterable.class, Iterator.class, Stream.class)
                .noneMatch(many -> many.isAssignableFrom(raw))) {
            return type;
        }
        Type item = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
        return item instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : item;
    }

    private void add(Optional<?> given) {
        String place = "message " + (instances.size() + 1);
        Object message = given.orElseThrow(() -> method.refusal(place + " is null"));
        if (Members.isJdk(message.getClass())
                || message.getClass().isArray()
                || message instanceof Map<?, ?>
                || message instanceof Collection<?>) {
            throw method.refusal(place + " is a " + message.getClass().getTypeName()
                    + ", not a class of your own with fields. Put it in a record, or use --message");
        }
        try {
            read.of(JavaType.of(message.getClass()), message);
        } catch (IllegalArgumentException e) {
            throw method.refusal(place + ": " + e.getMessage());
        }
        instances.add(message);
    }

    private static Iterator<?> iterator(Object given) {
        if (given instanceof Iterable<?> many) {
            return many.iterator();
        } else if (given instanceof Stream<?> stream) {
            return stream.iterator();
        }
        return given instanceof Iterator<?> iterator
                ? iterator
                : (given instanceof Object[] array ? Arrays.asList(array) : List.of(given)).iterator();
    }
}
