package org.wirebench.codec.flatbuffers;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.io.IOException;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.message.Shape;

/** Writes a schema, and the code that flatc and a user would write between them. */
final class FlatGenerator implements Generator {
    static final String CODEC = "Flat_Codec";

    private static final int STEPS_PER_METHOD = 40;

    @Override
    public String name() {
        return "flatbuffers";
    }

    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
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
