package org.wirebench.codec.avro;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.DecoderFactory;
import org.jspecify.annotations.Nullable;
import org.wirebench.message.Shape;
import org.wirebench.message.Values;
import org.wirebench.message.read.Corpus;
import org.wirebench.message.read.Reading;
import org.wirebench.message.read.UserMessage;

/** Reads a container file of records of a user's .avsc. */
public final class AvroCorpus implements Corpus.Reader {
    @Override
    public UserMessage read(Corpus corpus, @Nullable String messageType) throws IOException {
        Schema declared;
        try {
            declared = new Schema.Parser().parse(corpus.schemaText());
        } catch (AvroRuntimeException e) {
            throw corpus.schemaFault(String.valueOf(e.getMessage()));
        }
        List<Object> records = new ArrayList<>();
        Schema type;
        long at = 0;
        try (DataFileReader<Object> file = new DataFileReader<>(corpus.file().toFile(), new GenericDatumReader<>())) {
            type = chosen(corpus, declared, messageType, file.getSchema());
            GenericDatumReader<Object> reader = new OrderedReader(file.getSchema(), type);
            for (at = file.previousSync(); file.hasNext(); at = file.previousSync()) {
                long count = file.getBlockCount();
                readBlock(corpus, reader, file.nextBlock(), count, records);
            }
        } catch (IOException | AvroRuntimeException | UnsupportedOperationException | NoClassDefFoundError e) {
            throw corpus.fault(
                    at,
                    "it cannot be read from an Avro container file of this schema, plain or with deflate or bzip2: "
                            + e);
        }
        // Avro takes the end of the file inside a block for the end of the data.
        if (at < corpus.content().limit()) {
            throw corpus.fault(at, "its block is cut short");
        }
        AvroLayout layout = new AvroLayout(corpus);
        Reading reading = layout.message(type, records);
        records.forEach(record ->
                corpus.add(type.getName(), (Shape.Struct) reading.shape(), Values.map(reading.valueOf(record))));
        return corpus.finish("avro", layout.text());
    }

    /** An .avsc may list several types. Without a name, the container's own says which is meant. */
    private static Schema chosen(Corpus corpus, Schema declared, @Nullable String name, Schema written) {
        Map<String, Schema> types = new LinkedHashMap<>();
        (declared.isUnion() ? declared.getTypes() : List.of(declared))
                .forEach(type -> types.put(type.getFullName(), type));
        return name == null ? types.getOrDefault(written.getFullName(), declared) : corpus.choose(name, types);
    }

    private static void readBlock(
            Corpus corpus, GenericDatumReader<Object> reader, ByteBuffer block, long count, List<Object> records)
            throws IOException {
        ByteArrayInputStream bytes =
                new ByteArrayInputStream(block.array(), block.arrayOffset() + block.position(), block.remaining());
        BinaryDecoder in = DecoderFactory.get().directBinaryDecoder(bytes, null);
        long left = count;
        for (; left > 0 && corpus.hasRoom(); left--) {
            int start = block.limit() - bytes.available();
            records.add(Optional.ofNullable(reader.read(null, in)).orElseThrow(() -> new IOException("it is null")));
            corpus.keep(block, start, block.limit() - bytes.available());
        }
        corpus.skip(left);
    }

    /** Keeps a map's order, and loads no class that a schema names. */
    private static final class OrderedReader extends GenericDatumReader<Object> {
        OrderedReader(Schema written, Schema wanted) {
            super(written, wanted, new GenericData().setFastReaderEnabled(false));
        }

        @Override
        protected Object newMap(Object old, int size) {
            return new LinkedHashMap<>();
        }

        @Override
        protected Class<?> findStringClass(Schema schema) {
            return String.class;
        }
    }
}
