package org.wirebench.check;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.BoundPayload;

/** Avro's readers are always given the writer's schema, by a file's header or a registry. A codec gets only bytes. */
final class AvroResolution {
    private AvroResolution() {}

    /** For Avro, resolves the bytes from one version's exported schema to the other's. Other codecs' stay as they are. */
    static byte[] deliver(CodecProvider provider, byte[] bytes, BoundPayload from, BoundPayload to)
            throws IOException, TrialSetupException, Endpoint.Refused {
        if (!provider.id().equals("avro")) {
            return bytes;
        }
        Schema writer = schemaOf(from);
        Schema reader = schemaOf(to);
        try {
            Object datum = new GenericDatumReader<>(writer, reader)
                    .read(null, DecoderFactory.get().binaryDecoder(bytes, null));
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            new GenericDatumWriter<>(reader).write(datum, EncoderFactory.get().directBinaryEncoder(out, null));
            return out.toByteArray();
        } catch (AvroRuntimeException | IOException e) {
            throw new Endpoint.Refused("reading", e);
        }
    }

    private static Schema schemaOf(BoundPayload version) throws IOException, TrialSetupException {
        Path file = version.schemas().stream()
                .filter(schema -> schema.toString().endsWith(".avsc"))
                .findFirst()
                .orElseThrow(() -> new TrialSetupException("there is no Avro schema to resolve with"));
        return new Schema.Parser().parse(file.toFile());
    }
}
