package org.wirebench.codec.protobuf;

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

/** The contenders from Protocol Buffers. */
public final class ProtobufProviders {
    private static final Traits TRAITS = new Traits(true, true, false, 0, false);
    private static final String BUILDING =
            "Building the immutable Protobuf message, with a new builder each time, and copying every field out of the parsed one are timed.";

    private static final String INTEGERS =
            "Integers are int32 and int64, so a negative one takes ten bytes and a required zero none.";

    private ProtobufProviders() {}

    public static List<CodecProvider> further() {
        Library library = new Library("Protocol Buffers", Build.versionOf("protobuf"));
        GeneratedProvider.Binder binder = classes -> classes.plainCodec(ProtobufCalls.NAME, TRAITS);
        return List.of(
                new GeneratedProvider(
                        "protobuf",
                        library,
                        List.of(
                                BUILDING,
                                INTEGERS,
                                "A prebuilt message remembers its size, so encoding it again skips that pass."),
                        new Generator("protobuf", (message, out) -> generate(message, out, false)),
                        binder),
                new GeneratedProvider(
                        "protobuf-lite",
                        new Library("Protocol Buffers Lite", Build.bundledVersionOf("protobuf")),
                        List.of(
                                BUILDING,
                                INTEGERS,
                                "The lite runtime is made for small code, and walks a table of each message's fields."),
                        new Generator("protobuflite", (message, out) -> generate(message, out, true)),
                        classes -> classes.plainCodecIn(new LiteLoader(classes), ProtobufCalls.NAME, TRAITS)),
                new GeneratedProvider(
                        "protobuf-schemaless",
                        library,
                        List.of(
                                "Each message is a map from names to tagged values, like google.protobuf.Struct but with exact integers.",
                                BUILDING),
                        new Generator("protobufschemaless", new SchemalessGenerator()),
                        binder));
    }

    /** Where Maven has this platform's protoc for a version of protobuf-java. */
    public static String protocCoordinates(String version) {
        return "com.google.protobuf:protoc:exe:" + Protoc.platform() + ":" + version;
    }

    /** Writes the .proto, has protoc compile it, and adds the code between its classes and the plain ones. */
    private static void generate(Shape.Struct message, Workspace out, boolean lite)
            throws IOException, InterruptedException {
        ProtoSchema schema = new ProtoSchema(message);
        String users = out.userSchema();
        if (users == null && !lite) {
            out.schema("proto", schema.exported());
        }
        new Protoc().generate(users == null ? schema.compiled() : users, lite, out);
        out.add(new ProtobufWalk(schema, out).codec(message, lite));
    }
}
