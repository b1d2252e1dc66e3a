package org.wirebench.codec.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import org.wirebench.codec.Codec;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.message.Shapes;

/** Kryo's default field serializer, over one reused {@link Output} and {@link Input}. */
final class KryoCodec<M> implements Codec<M> {
    private static final int NO_LIMIT = -1;

    private final Kryo kryo = new Kryo();
    private final Output output = new Output(256, NO_LIMIT);
    private final Input input = new Input();
    private final Class<M> type;

    KryoCodec(Class<M> type, GeneratedClasses classes) {
        this.type = type;
        kryo.setReferences(false);
        kryo.setClassLoader(type.getClassLoader());
        kryo.register(byte[].class);
        kryo.register(ArrayList.class);
        kryo.register(LinkedHashMap.class);
        Shapes.enumerations(classes.shape()).forEach(named -> kryo.register(classes.load(named.name())));
        Shapes.structs(classes.shape()).forEach(named -> kryo.register(classes.load(named.name())));
    }

    @Override
    public void encode(M message) {
        output.reset();
        kryo.writeObject(output, message);
    }

    @Override
    public M decode() {
        input.setBuffer(output.getBuffer(), 0, output.position());
        return kryo.readObject(input, type);
    }

    @Override
    public int size() {
        return output.position();
    }

    @Override
    public void copyTo(ByteBuffer target) {
        target.put(output.getBuffer(), 0, size());
    }

    @Override
    public void load(ByteBuffer source) {
        int length = source.remaining();
        if (length > output.getBuffer().length) {
            output.setBuffer(new byte[length], NO_LIMIT);
        }
        source.get(output.getBuffer(), 0, length);
        output.setPosition(length);
    }
}
