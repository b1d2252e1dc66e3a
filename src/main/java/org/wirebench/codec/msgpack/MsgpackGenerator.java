package org.wirebench.codec.msgpack;

import java.io.IOException;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** Writes the codec class for a message. */
final class MsgpackGenerator implements Generator {
    static final String CODEC = "Msgpack_Codec";

    @Override
    public String name() {
        return "msgpack";
    }

    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.plain());
        code.extend(MsgpackCodec.class, out.plain().classOf(message)).constructor();
        new MsgpackWalk(code).addEntryPoints(message, "pack", "unpack");
        out.add(code.build());
    }
}
