package org.wirebench.codec.thrift;

import java.io.IOException;
import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Shape;

/** The contenders from Apache Thrift. */
public final class ThriftProviders {
    static final String CODEC = "Thrift_Codec";

    private ThriftProviders() {}

    public static List<CodecProvider> further() {
        return List.of(provider("thrift", true), provider("thrift-binary", false));
    }

    private static CodecProvider provider(String id, boolean compact) {
        return new GeneratedProvider(
                id,
                new Library("Thrift", Build.versionOf("thrift")),
                List.of(
                        "It uses the " + (compact ? "compact" : "binary") + " protocol.",
                        "Thrift's compiler is not run: Wirebench's code makes the calls that Thrift's would, straight from and to the plain object.",
                        "Thrift has no 32-bit float, so one is sent as a double."),
                new Generator("thrift", ThriftProviders::generate),
                classes -> classes.codec(
                        CODEC,
                        classes.plainClass(),
                        new Traits(true, true, false, 0, false),
                        compact,
                        classes.shape()));
    }

    /** Writes the .thrift, and the code that Thrift's compiler would write for it. Maven Central has no such compiler. */
    private static void generate(Shape.Struct message, Workspace out) throws IOException {
        out.schema("thrift", ThriftSchema.of(message));
        new ThriftSchemes(out).write(message);
    }
}
