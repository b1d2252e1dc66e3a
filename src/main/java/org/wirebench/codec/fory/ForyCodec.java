package org.wirebench.codec.fory;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.fory.BaseFory;
import org.apache.fory.Fory;
import org.apache.fory.config.ForyBuilder;
import org.apache.fory.logging.LoggerFactory;
import org.apache.fory.memory.MemoryBuffer;
import org.wirebench.codec.Codec;
import org.wirebench.codec.ObjectType;
import org.wirebench.codec.Support;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.codec.support.ObjectTypes;
import org.wirebench.message.Shapes;
import org.wirebench.protocol.value.Members;

/** One single-threaded {@link Fory}, over one reused heap buffer. */
final class ForyCodec<M> implements Codec<M> {
    static {
        LoggerFactory.disableLogging();
    }

    private final MemoryBuffer output = MemoryBuffer.newHeapBuffer(256);
    // A second view of the same array, because Fory checks reads against a buffer's size and not what was written.
    private final MemoryBuffer input = MemoryBuffer.newHeapBuffer(1);
    private final Class<M> type;
    private final boolean mix;
    private final BaseFory fory;

    private ForyCodec(BaseFory fory, Class<M> type, boolean mix) {
        this.fory = fory;
        this.type = type;
        this.mix = mix;
    }

    ForyCodec(Class<M> type, GeneratedClasses classes, boolean compatible) {
        this(builder(type.getClassLoader(), compatible).build(), type, false);
        Shapes.enumerations(classes.shape()).forEach(named -> fory.register(classes.load(named.name())));
        Shapes.structs(classes.shape()).forEach(named -> fory.register(classes.load(named.name())));
        fory.ensureSerializersCompiled();
    }

    /** For the user's own classes. */
    static <M> Support support(Class<M> messageClass, ObjectType type, boolean compatible) {
        Supplier<BaseFory> fories = (compatible ? Optional.<Supplier<BaseFory>>empty() : type.mapper(BaseFory.class))
                .orElse(() -> fitted(type, compatible));
        return new Support.Supported<>(
                messageClass, () -> new ForyCodec<>(fories.get(), messageClass, type.isMix()), ForyProviders.TRAITS);
    }

    // Not every class is registered: that of a field which is only ever null is not known.
    private static BaseFory fitted(ObjectType type, boolean compatible) {
        Fory fory = builder(ObjectTypes.loaderOf(type), compatible)
                .withRefTracking(type.hasCycles())
                .requireClassRegistration(false)
                .build();
        type.classes().stream()
                .filter(held -> !Members.isJdk(held) && !held.isArray())
                .forEach(fory::register);
        return fory;
    }

    private static ForyBuilder builder(ClassLoader loader, boolean compatible) {
        return Fory.builder()
                .withXlang(false)
                .withCompatible(compatible)
                .withRefTracking(false)
                .requireClassRegistration(true)
                .withClassLoader(loader)
                .withCodegen(true)
                .withAsyncCompilation(false)
                .withMaxDepth(1024)
                .withMaxTypeFields(Integer.MAX_VALUE)
                .withMaxTypeMetaBytes(Integer.MAX_VALUE)
                .withMaxGraphMemoryBytes(Long.MAX_VALUE)
                .withMaxUnbackedContainerItems(Integer.MAX_VALUE);
    }

    @Override
    public void encode(M message) {
        output.writerIndex(0);
        fory.serialize(output, message);
    }

    @Override
    public M decode() {
        input.pointTo(output.getHeapMemory(), 0, size());
        input.readerIndex(0);
        return mix ? type.cast(fory.deserialize(input)) : fory.deserialize(input, type);
    }

    @Override
    public int size() {
        return output.writerIndex();
    }

    @Override
    public void copyTo(ByteBuffer target) {
        target.put(output.getHeapMemory(), 0, size());
    }

    @Override
    public void load(ByteBuffer source) {
        int length = source.remaining();
        output.ensure(length);
        source.get(output.getHeapMemory(), 0, length);
        output.writerIndex(length);
    }
}
