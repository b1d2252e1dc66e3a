package org.wirebench.codec.kryo;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CompatibleFieldSerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.objenesis.strategy.StdInstantiatorStrategy;
import org.wirebench.codec.Codec;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.message.Shapes;

/** Kryo's default field serializer or its compatible one, over one reused {@link Output} and {@link Input}. */
final class KryoCodec<M> implements Codec<M> {
    private static final int NO_LIMIT = -1;

    private final Kryo kryo;
    private final Output output = new Output(256, NO_LIMIT);
    private final Input input = new Input();
    private final Class<M> type;

    private final boolean mix;

    private KryoCodec(Kryo kryo, Class<M> type, boolean mix) {
        this.kryo = kryo;
        this.type = type;
        this.mix = mix;
    }

    /** For the user's own classes. */
    static <M> Support support(Class<M> messageClass, ObjectType type, boolean compatible) {
        Supplier<Kryo> kryos = (compatible ? Optional.<Supplier<Kryo>>empty() : type.mapper(Kryo.class))
                .orElse(() -> fitted(type, compatible));
        return new Support.Supported<>(
                messageClass, () -> new KryoCodec<>(kryos.get(), messageClass, type.isMix()), KryoProviders.TRAITS);
    }

    private static Kryo newKryo(boolean compatible) {
        Kryo kryo = new Kryo();
        if (compatible) {
            kryo.setDefaultSerializer(CompatibleFieldSerializer.class);
        }
        return kryo;
    }

    private static Kryo fitted(ObjectType type, boolean compatible) {
        Kryo kryo = newKryo(compatible);
        kryo.setReferences(type.hasCycles());
        kryo.setClassLoader(ObjectTypes.loaderOf(type));
        kryo.setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
        kryo.setRegistrationRequired(false); // For the class of a field that is only ever null.
        kryo.addDefaultSerializer(UUID.class, DefaultSerializers.UUIDSerializer.class);
        kryo.addDefaultSerializer(URI.class, DefaultSerializers.URISerializer.class);
        type.classes().forEach(kryo::register);
        return kryo;
    }

    KryoCodec(Class<M> type, GeneratedClasses classes, boolean compatible) {
        this(newKryo(compatible), type, false);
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
        if (mix) {
            kryo.writeClassAndObject(output, message);
        } else {
            kryo.writeObject(output, message);
        }
    }

    @Override
    public M decode() {
        input.setBuffer(output.getBuffer(), 0, output.position());
        return mix ? type.cast(kryo.readClassAndObject(input)) : kryo.readObject(input, type);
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
