package org.wirebench.codec.msgpack;

import com.palantir.javapoet.CodeBlock;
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

/** The contenders from msgpack-core. */
public final class MsgpackProviders {
    private static final String CODEC = "Msgpack_Codec";

    private MsgpackProviders() {}

    public static List<CodecProvider> further() {
        return List.of(
                provider(
                        "msgpack",
                        false,
                        "Writes records as maps keyed by field name and enums by name. Those names are encoded once, and compared as bytes."),
                provider(
                        "msgpack-array",
                        true,
                        "Writes records as arrays and enums as ordinals, so both ends must agree on the order."));
    }

    private static CodecProvider provider(String id, boolean arrays, String layout) {
        return new GeneratedProvider(
                id,
                new Library("MessagePack", Build.versionOf("msgpack")),
                List.of(layout, "Calls one reused packer and unpacker of msgpack-core for each field."),
                new Generator(id.replace("-", ""), (message, out) -> generate(message, out, arrays)),
                classes -> classes.plainCodec(CODEC, new Traits(true, false, false, 0, false)));
    }

    /** Writes the codec class for a message. */
    private static void generate(Shape.Struct message, Workspace out, boolean arrays) throws IOException {
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.plain());
        code.extend(MsgpackCodec.class, out.plain().classOf(message)).constructor(CodeBlock.of("$L, shape", arrays));
        new MsgpackWalk(code, arrays).addEntryPoints(message, "pack", "unpack");
        out.add(code.build());
    }
}
