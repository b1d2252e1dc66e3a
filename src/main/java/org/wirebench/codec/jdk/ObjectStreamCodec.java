package org.wirebench.codec.jdk;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.codec.support.StreamBuffer;

/** One object stream per message, so that each message can be read without those before it. */
final class ObjectStreamCodec<M> extends BufferedCodec<M, StreamBuffer> {
    private final Class<M> type;
    private final boolean visibleFromHere;

    private final ClassLoader loader;

    private ObjectStreamCodec(Class<M> type, ClassLoader loader, StreamBuffer buffer) {
        super(buffer);
        this.type = type;
        this.loader = loader;
        this.visibleFromHere = loader == ObjectStreamCodec.class.getClassLoader();
    }

    static <M> Support support(Class<M> type, Supplier<StreamBuffer> buffers) {
        return support(type, type.getClassLoader(), buffers);
    }

    /** For the user's own classes. One that writes itself may well do without a part that is not serializable. */
    static Support support(ObjectType type, Supplier<StreamBuffer> buffers) {
        boolean byDefault = ObjectTypes.usersIn(type)
                .flatMap(held -> Arrays.stream(held.getDeclaredMethods()))
                .noneMatch(method -> method.getName().matches("write(Object|Replace|External)"));
        return Stream.concat(ObjectTypes.usersIn(type), type.classes().stream())
                .filter(held -> byDefault && !Serializable.class.isAssignableFrom(held))
                .findFirst()
                .<Support>map(held -> new Support.Unsupported(
                        ObjectTypes.placeOf(held, type) + held.getName() + " is not Serializable"))
                .orElseGet(() -> support(type.messageClass(), ObjectTypes.loaderOf(type), buffers));
    }

    private static <M> Support support(Class<M> type, ClassLoader loader, Supplier<StreamBuffer> buffers) {
        return new Support.Supported<>(
                type,
                () -> new ObjectStreamCodec<>(type, loader, buffers.get()),
                new Traits(true, false, false, 0, false));
    }

    @Override
    public void encode(M message) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(buffer.rewrite())) {
            out.writeObject(message);
        }
    }

    @Override
    public M decode() throws IOException, ClassNotFoundException {
        // A fork has the message on its class path, so what is timed is the JDK's stream as it comes.
        InputStream bytes = buffer.reread();
        try (ObjectInputStream in = visibleFromHere ? new ObjectInputStream(bytes) : new MessageLoaderStream(bytes)) {
            return type.cast(in.readObject());
        }
    }

    /** The JDK's stream looks for classes in its caller's loader, which cannot see those of a loader below it. */
    private final class MessageLoaderStream extends ObjectInputStream {
        MessageLoaderStream(InputStream bytes) throws IOException {
            super(bytes);
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass description) throws ClassNotFoundException {
            return Class.forName(description.getName(), false, loader);
        }
    }
}
