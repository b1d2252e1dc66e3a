package org.wirebench.codec.avro;

import java.io.IOException;
import java.util.List;
import org.apache.avro.Schema;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Shape;

/** The contender from Apache Avro. */
public final class AvroProviders {
    static final String CODEC = "Avro_Codec";

    private AvroProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                "avro",
                new Library("Avro", Build.versionOf("avro")),
                List.of(
                        "The bytes carry no schema or fingerprint, and a reader with another schema needs the writer's too.",
                        "Copying to and from reused generated records is timed; custom coders write them and the fast reader reads them."),
                new Generator("avro", AvroProviders::generate),
                classes -> classes.plainCodec(CODEC, new Traits(true, true, false, 0, false))));
    }

    /** Writes the .avsc, has Avro's compiler make its classes, and adds the code between those and the plain ones. */
    private static void generate(Shape.Struct message, Workspace out) throws IOException {
        String users = out.userSchema();
        if (users == null) {
            out.schema("avsc", AvroSchema.exported(message));
        }
        Schema schema = users == null
                ? AvroSchema.compiled(message, out.packageName())
                : AvroLayout.parse(users, out.packageName());
        RecordCompiler.compile(message, schema, out);
        out.add(new AvroWalk(out).codec(message, schema));
    }
}
