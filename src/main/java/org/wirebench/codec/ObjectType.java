package org.wirebench.codec;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The user's own message class, for a library that binds objects. */
public interface ObjectType {
    /** What every message is declared as. It may be an interface, or {@code Map} for a feed that has no one shape. */
    Class<?> messageClass();

    /** The same with its type arguments. */
    Type genericType();

    /** Whether the messages are of other classes than {@link #messageClass}, so that the bytes have to say which. */
    boolean isMix();

    /** The classes of the messages and of all that they hold, in the same order in every JVM. */
    List<Class<?>> classes();

    /** Whether some object holds one that it is itself part of. */
    boolean hasCycles();

    /**
     * What {@code --mapper} names, if it is declared as a {@code type}. Each call of the supplier reads that field, or
     * calls that method, again.
     */
    <T> Optional<Supplier<T>> mapper(Class<T> type);
}
