package org.wirebench.codec.avro;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.wirebench.binding.SchemaResolver;

/** Avro's schema resolution. */
public final class AvroResolver implements SchemaResolver {
    @Override
    public byte[] resolve(byte[] message, Path writersSchema, Path readersSchema) throws IOException {
        Schema writer = new Schema.Parser().parse(writersSchema.toFile());
        Schema reader = new Schema.Parser().parse(readersSchema.toFile());
        Object datum = new GenericDatumReader<>(writer, reader)
                .read(null, DecoderFactory.get().binaryDecoder(message, null));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        new GenericDatumWriter<>(reader).write(datum, EncoderFactory.get().directBinaryEncoder(out, null));
        return out.toByteArray();
    }
}
