package org.wirebench.codec.thrift;

import org.apache.thrift.TConfiguration;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TCompactProtocol;
import org.apache.thrift.protocol.TProtocol;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TMemoryInputTransport;
import org.apache.thrift.transport.TTransportException;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.message.Shape;
import org.wirebench.message.Shapes;

/** The base of the generated codec: the transports of Thrift's TSerializer and TDeserializer, without their copies. */
public abstract class ThriftCodec<M> extends BufferedCodec<M, HeapBuffer> {
    private static final int RECURSION_LIMIT = 1000;

    private final Shape.Struct shape;
    private final TMemoryInputTransport source;
    private final TProtocol reader;
    private final TProtocol writer;

    protected ThriftCodec(boolean compact, Shape.Struct shape) throws TTransportException {
        super(new HeapBuffer());
        this.shape = shape;
        // By default a message may have 100 MiB.
        TConfiguration limits = new TConfiguration(Integer.MAX_VALUE, Integer.MAX_VALUE, RECURSION_LIMIT);
        source = new TMemoryInputTransport(limits);
        TIOStreamTransport sink = new TIOStreamTransport(limits, buffer.rewrite());
        reader = compact ? new TCompactProtocol(source) : new TBinaryProtocol(source);
        writer = compact ? new TCompactProtocol(sink) : new TBinaryProtocol(sink);
    }

    /** Empties the buffer and gives the protocol that fills it. */
    protected final TProtocol output() {
        buffer.rewrite();
        writer.reset();
        return writer;
    }

    /** The protocol that reads the buffer, from its start. */
    protected final TProtocol input() throws TTransportException {
        source.reset(buffer.array(), 0, buffer.size());
        // Then a corrupt length is refused before anything is allocated for it.
        source.updateKnownMessageSize(buffer.size());
        reader.reset();
        return reader;
    }

    @Override
    public final FieldReader fieldReader(Shape.Field field) {
        return new ThriftFieldReader(this, shape.fields().indexOf(field) + 1, Shapes.required(field.shape()));
    }
}
