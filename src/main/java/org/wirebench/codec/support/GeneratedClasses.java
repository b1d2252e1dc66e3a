package org.wirebench.codec.support;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.function.BooleanSupplier;
import org.wirebench.codec.Codec;
import org.wirebench.codec.MessageType;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.message.Shape;

/** The compiled classes of one generator. They may be in a class loader below Wirebench's own. */
public final class GeneratedClasses {
    private final MessageType message;
    private final String packageName;

    private final BooleanSupplier keysRecur;

    GeneratedClasses(MessageType message, String subpackage, BooleanSupplier keysRecur) {
        this.keysRecur = keysRecur;
        this.message = message;
        this.packageName = message.plainClass().getPackageName() + subpackage;
    }

    public Shape.Struct shape() {
        return message.shape();
    }

    /** Whether the pool's maps have few keys, which come again and again. It may go through the whole pool. */
    public boolean keysRecur() {
        return keysRecur.getAsBoolean();
    }

    /** The shared plain class of the whole message. */
    public Class<?> plainClass() {
        return message.plainClass();
    }

    /** The message class of the generator's own model; the plain class where there is no generator. */
    public Class<?> ownClass() {
        return load(message.shape().name());
    }

    /** A class in the generator's package, not yet initialised. */
    public Class<?> load(String simpleName) {
        return load(simpleName, message.plainClass().getClassLoader());
    }

    public String packageName() {
        return packageName;
    }

    private Class<?> load(String simpleName, ClassLoader loader) {
        try {
            return Class.forName(packageName + "." + simpleName, false, loader);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("a generated class is missing: " + e.getMessage(), e);
        }
    }

    /** As {@link #plainCodec}, with the generated codec as another loader defines it. */
    public Support plainCodecIn(ClassLoader loader, String simpleName, Traits traits) {
        return codec(load(simpleName, loader), plainClass(), traits, shape());
    }

    /** Support through a generated {@code Codec<M>}, made by its one public constructor from {@code arguments}. */
    public <M> Support codec(String simpleName, Class<M> messageClass, Traits traits, Object... arguments) {
        return codec(load(simpleName), messageClass, traits, arguments);
    }

    private static <M> Support codec(Class<?> codec, Class<M> messageClass, Traits traits, Object... arguments) {
        Constructor<?> constructor = codec.getConstructors()[0];
        return new Support.Supported<>(messageClass, () -> create(constructor, arguments), traits);
    }

    /** Support through a generated codec for the plain class, whose constructor takes the shape. */
    public Support plainCodec(String simpleName, Traits traits) {
        return codec(simpleName, plainClass(), traits, shape());
    }

    @SuppressWarnings("unchecked") // The generator wrote it for that message class.
    private static <M> Codec<M> create(Constructor<?> constructor, Object[] arguments) throws Exception {
        try {
            return (Codec<M>) constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }
}
