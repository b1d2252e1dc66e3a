package org.wirebench.codec.flatbuffers;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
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

/** The contenders from FlatBuffers. */
public final class FlatBuffersProviders {
    private static final String CODEC = "Flat_Codec";
    private static final int STEPS_PER_METHOD = 40;

    private FlatBuffersProviders() {}

    public static List<CodecProvider> further() {
        return List.of(tables(), flexible());
    }

    private static CodecProvider flexible() {
        return new GeneratedProvider(
                "flexbuffers",
                new Library("FlatBuffers", Build.versionOf("flatbuffers")),
                List.of(
                        "It needs no schema: each message has its sorted keys, each once, and a field is found by binary search.",
                        "Every field is copied out, though the format can be read in place."),
                new Generator("flexbuffers", (message, out) -> FlexWalk.generate(message, out)),
                classes -> classes.plainCodec(FlexWalk.CODEC, new Traits(true, false, false, 0, false)));
    }

    private static CodecProvider tables() {
        return new GeneratedProvider(
                "flatbuffers",
                new Library("FlatBuffers", Build.versionOf("flatbuffers")),
                List.of(
                        "Wirebench, not flatc, generates the code, which drives the runtime as flatc's does.",
                        "Every field is copied out of the flyweights, and text becomes a new String.",
                        "A required -0.0 in a table becomes 0.0, because a value equal to the default is not written.",
                        "A null enum throws unless the field is optional."),
                new Generator("flatbuffers", FlatBuffersProviders::generate),
                classes -> classes.plainCodec(CODEC, new Traits(true, true, false, 0, false)));
    }

    /** Writes a schema, and the code that flatc and a user would write between them. */
    private static void generate(Shape.Struct message, Workspace out) throws IOException {
        FlatLayout layout = new FlatLayout(message);
        out.schema("fbs", FlatSchema.of(message, layout));
        ClassName target = out.plain().classOf(message);
        ClassEmitter code = new ClassEmitter(out.className(CODEC), out.plain()).splitAt(STEPS_PER_METHOD);
        code.extend(FlatCodec.class, target).constructor();
        code.override("encode", TypeName.VOID, parameter(target, "v"))
                .addStatement("builder.clear()")
                .addStatement("finish($L)", new FlatWriters(code, layout).value(layout.message, "v"));
        code.override("decode", target)
                .addStatement("reclaim()")
                .addStatement("return $L", new FlatReaders(code, layout).table(layout.message, "bb.position()"));
        out.add(code.buildReusing(message));
    }
}
