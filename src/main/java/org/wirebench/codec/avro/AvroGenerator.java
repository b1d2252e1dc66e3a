package org.wirebench.codec.avro;

import java.io.IOException;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.message.Shape;

/** Writes the .avsc, has Avro's compiler make its classes, and adds the code between those and the plain ones. */
final class AvroGenerator implements Generator {
    static final String CODEC = "Avro_Codec";

    @Override
    public String name() {
        return "avro";
    }

    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
        out.schema("avsc", AvroSchema.exported(message));
        RecordCompiler.compile(message, out);
        out.add(new AvroWalk(out).codec(message));
    }
}
