package org.wirebench.protocol.wire;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.wirebench.protocol.value.JavaType;

/** One way to put a message's fields in a document. An instance serves one document. */
interface WireLayout {
    /** Writes a record, plain class or Marshallable as the whole document. */
    void writeFields(Object message, JavaType type);

    Object readFields(JavaType type);

    /** Writes a value under a name. */
    void writeEvent(String name, Object message, JavaType type);

    /** Reads a value, whose type {@code types} gives for its name. */
    @Nullable
    Object readEvent(Function<String, JavaType> types);
}
