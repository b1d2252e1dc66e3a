package org.wirebench.check;

import java.io.IOException;
import java.nio.file.Path;
import org.wirebench.binding.SchemaResolver;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.avro.AvroResolver;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.support.GeneratedProvider;

/** Avro's readers are always given the writer's schema, by a file's header or a registry. A codec gets only bytes. */
final class AvroResolution {
    private AvroResolution() {}

    /** For Avro, resolves the bytes from one version's exported schema to the other's. Other codecs' stay as they are. */
    static byte[] deliver(CodecProvider provider, byte[] bytes, BoundPayload from, BoundPayload to)
            throws TrialSetupException, Endpoint.Refused {
        if (!(provider instanceof GeneratedProvider && provider.id().equals("avro"))) {
            return bytes;
        }
        SchemaResolver avro = to.codecs().create(SchemaResolver.class, AvroResolver.class);
        try {
            return avro.resolve(bytes, schemaOf(from), schemaOf(to));
        } catch (RuntimeException | IOException e) {
            throw new Endpoint.Refused("reading", e);
        }
    }

    private static Path schemaOf(BoundPayload version) throws TrialSetupException {
        return version.schemas().stream()
                .filter(schema -> schema.toString().endsWith(".avsc"))
                .findFirst()
                .orElseThrow(() -> new TrialSetupException("there is no Avro schema to resolve with"));
    }
}
