package org.wirebench.codec.fory;

import java.nio.ByteBuffer;
import org.apache.fory.Fory;
import org.apache.fory.logging.LoggerFactory;
import org.apache.fory.memory.MemoryBuffer;
import org.wirebench.codec.Codec;
import org.wirebench.codec.support.GeneratedClasses;
import org.wirebench.message.Shapes;

/** One single-threaded {@link Fory}, over one reused heap buffer. */
final class ForyCodec<M> implements Codec<M> {
    static {
        LoggerFactory.disableLogging();
    }

    private final MemoryBuffer output = MemoryBuffer.newHeapBuffer(256);
    // A second view of the same array, because Fory checks reads against a buffer's size and not what was written.
    private final MemoryBuffer input = MemoryBuffer.newHeapBuffer(1);
    private final Class<M> type;
    private final Fory fory;

    ForyCodec(Class<M> type, GeneratedClasses classes) {
        this.type = type;
        fory = Fory.builder()
                .withXlang(false)
                .withCompatible(false)
                .withRefTracking(false)
                .requireClassRegistration(true)
                .withClassLoader(type.getClassLoader())
                .withCodegen(true)
                .withAsyncCompilation(false)
                .withMaxDepth(1024)
                .withMaxTypeFields(Integer.MAX_VALUE)
                .withMaxTypeMetaBytes(Integer.MAX_VALUE)
                .withMaxGraphMemoryBytes(Long.MAX_VALUE)
                .withMaxUnbackedContainerItems(Integer.MAX_VALUE)
                .build();
        Shapes.enumerations(classes.shape()).forEach(named -> fory.register(classes.load(named.name())));
        Shapes.structs(classes.shape()).forEach(named -> fory.register(classes.load(named.name())));
        fory.ensureSerializersCompiled();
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
        return fory.deserialize(input, type);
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
