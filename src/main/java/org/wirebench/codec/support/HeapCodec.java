package org.wirebench.codec.support;

/** The whole adapter for a library that takes one call to write a message and one to read it. */
public final class HeapCodec<M> extends BufferedCodec<M, HeapBuffer> {
    private final Writer<M> writer;
    private final Reader<M> reader;

    public HeapCodec(Writer<M> writer, Reader<M> reader) {
        super(new HeapBuffer());
        this.writer = writer;
        this.reader = reader;
    }

    @Override
    public void encode(M message) throws Exception {
        writer.write(message, buffer);
    }

    @Override
    public M decode() throws Exception {
        return reader.read(buffer);
    }

    /** Replaces the buffer's content. */
    public interface Writer<M> {
        void write(M message, HeapBuffer buffer) throws Exception;
    }

    /** Reads all of the buffer. */
    public interface Reader<M> {
        M read(HeapBuffer buffer) throws Exception;
    }
}
