package org.wirebench.codec.activej;

import io.activej.codegen.DefiningClassLoader;
import io.activej.serializer.BinaryInput;
import io.activej.serializer.BinarySerializer;
import io.activej.serializer.SerializerFactory;
import java.io.EOFException;
import org.objectweb.asm.MethodTooLargeException;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;

/** A generated serializer, straight on the buffer's array. */
final class ActiveJCodec<M> extends BufferedCodec<M, HeapBuffer> {
    private final BinarySerializer<M> serializer;

    private ActiveJCodec(BinarySerializer<M> serializer) {
        super(new HeapBuffer());
        this.serializer = serializer;
    }

    /** A serializer holds no state, so all codecs share one. */
    static <M> Support support(Class<M> type) {
        try {
            BinarySerializer<M> serializer =
                    SerializerFactory.defaultInstance().create(DefiningClassLoader.create(type.getClassLoader()), type);
            return new Support.Supported<>(
                    type, () -> new ActiveJCodec<>(serializer), new Traits(true, false, false, 0, false));
        } catch (MethodTooLargeException e) {
            return new Support.Unsupported("its generated code is too large for the JVM");
        }
    }

    @Override
    public void encode(M message) {
        while (true) {
            try {
                buffer.setSize(serializer.encode(buffer.array(), 0, message));
                return;
            } catch (IndexOutOfBoundsException full) {
                buffer.ensureCapacity(Math.multiplyExact(buffer.array().length, 2));
            }
        }
    }

    @Override
    public M decode() throws EOFException {
        BinaryInput in = new BinaryInput(buffer.array());
        M message = serializer.decode(in);
        buffer.requireWithin(in.pos());
        return message;
    }
}
