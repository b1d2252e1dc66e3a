package org.wirebench.codec.msgpack;

import java.io.IOException;
import java.util.List;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Shape;

/** The contender from msgpack-core. */
public final class MsgpackProviders {
    private static final String CODEC = "Msgpack_Codec";

    private MsgpackProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                "msgpack",
                new Library("MessagePack", Build.versionOf("msgpack")),
                List.of(
                        "Calls msgpack-core's packer and unpacker from generated code, with no reflection.",
                        "Writes records as maps keyed by field name and enums by name, so each message carries its names.",
                        "Names are packed and unpacked as Strings, and one reused stream packer stands in for MessageBufferPacker."),
                new Generator("msgpack", MsgpackProviders::generate),
                classes -> classes.plainCodec(CODEC, new Traits(true, false, false, 0, false))));
    }

    /** Writes the codec class for a message. */
    private static void generate(Shape.Struct message, Workspace out) throws IOException {
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.plain());
        code.extend(MsgpackCodec.class, out.plain().classOf(message)).constructor();
        new MsgpackWalk(code).addEntryPoints(message, "pack", "unpack");
        out.add(code.build());
    }
}
