package org.wirebench.codec.avro;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.util.ClassSecurityValidator;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.FieldReader;
import org.wirebench.codec.Prebuilder;
import org.wirebench.codec.support.BufferedCodec;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.message.Shape;

/**
 * The base of the generated codec. Its encoder, decoder and records are all reused.
 *
 * @param <R> the record class that Avro's compiler made
 */
public abstract class AvroCodec<M, R> extends BufferedCodec<M, HeapBuffer> {
    private static final Set<String> TRUSTED_PACKAGES = ConcurrentHashMap.newKeySet();

    // Avro loads only classes that it was told to trust. Its system property is read once, too early for these.
    static {
        // Older versions have no such check.
        if (AvroCodec.class.getResource("/org/apache/avro/util/ClassSecurityValidator.class") != null) {
            ClassSecurityValidator.setGlobal(ClassSecurityValidator.composite(
                    ClassSecurityValidator.getGlobal(), type -> TRUSTED_PACKAGES.contains(type.getPackageName())));
        }
    }

    private final Shape.Struct shape;
    private final Class<R> recordClass;
    private final Schema schema;
    private final SpecificDatumWriter<R> writer;
    private final SpecificDatumReader<R> reader;
    private final OutputStream output = buffer.rewrite();
    private @Nullable BinaryEncoder encoder;
    private @Nullable BinaryDecoder decoder;
    private @Nullable R outgoing;
    private @Nullable R incoming;

    protected AvroCodec(Shape.Struct shape, Class<R> recordClass) {
        super(new HeapBuffer());
        this.shape = shape;
        this.recordClass = recordClass;
        TRUSTED_PACKAGES.add(recordClass.getPackageName());
        SpecificData data = new SpecificData(recordClass.getClassLoader());
        data.setCustomCoders(true);
        data.setFastReaderEnabled(true);
        schema = data.getSchema(recordClass);
        writer = new SpecificDatumWriter<>(schema, data);
        reader = new SpecificDatumReader<>(schema, schema, data);
    }

    /** Fills {@code reuse}, or a new record. It may point to the message's collections, but never changes them. */
    protected abstract R toRecord(M message, @Nullable R reuse);

    protected abstract M toPlain(R record);

    /** Avro would write only the start of a longer one. */
    protected static byte[] sized(byte[] fixed, int size) {
        if (fixed.length != size) {
            throw new IllegalArgumentException("the schema has " + size + " bytes there, not " + fixed.length);
        }
        return fixed;
    }

    /** A copy, because Avro reuses the buffer. */
    protected static byte[] bytes(ByteBuffer source) {
        byte[] copy = new byte[source.remaining()];
        source.get(source.position(), copy);
        return copy;
    }

    @Override
    public final void encode(M message) throws IOException {
        outgoing = toRecord(message, outgoing);
        write(outgoing);
    }

    @Override
    public final M decode() throws IOException {
        incoming = reader.read(incoming, input());
        return toPlain(incoming);
    }

    @Override
    public final FieldReader fieldReader(Shape.Field field) {
        return new AvroFieldReader(this, schema, shape.fields().indexOf(field), field.shape());
    }

    @Override
    public final Prebuilder<M> prebuilder() {
        return new Prebuilder<>() {
            @Override
            public Object build(M message) {
                return toRecord(message, null);
            }

            @Override
            public void encode(Object built) throws IOException {
                write(recordClass.cast(built));
            }
        };
    }

    final BinaryDecoder input() {
        decoder = DecoderFactory.get().binaryDecoder(buffer.array(), 0, buffer.size(), decoder);
        return decoder;
    }

    private void write(R record) throws IOException {
        // In this order, since reusing the encoder flushes whatever a failed write left in it.
        encoder = EncoderFactory.get().binaryEncoder(output, encoder);
        buffer.rewrite();
        writer.write(record, encoder);
        encoder.flush();
    }
}
