package org.wirebench.codec.mongo;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.io.IOException;
import org.bson.BsonReader;
import org.bson.BsonWriter;
import org.bson.codecs.Codec;
import org.bson.codecs.DecoderContext;
import org.bson.codecs.EncoderContext;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.message.Shape;

/** Writes the driver {@link Codec} that a user would write by hand for the plain classes. */
final class DriverCodecGenerator implements Generator {
    static final String CLASS = "Driver_Codec";

    @Override
    public String name() {
        return "mongo";
    }

    @Override
    public void generate(Shape.Struct message, Workspace out) throws IOException {
        FieldNames.require(message, field -> field.name().indexOf(0) < 0, "a BSON name cannot hold NUL");
        ClassName plain = out.plain().classOf(message);
        ClassEmitter code = new ClassEmitter(out.className(CLASS), out.plain());
        code.type().addSuperinterface(ParameterizedTypeName.get(ClassName.get(Codec.class), plain));
        BsonWalk walk = new BsonWalk(code);
        // Only a document can be at the top, so a message that is a tuple keeps its fields' names.
        Shape.Struct document = new Shape.Struct(message.name(), message.fields());
        code.override(
                        "encode",
                        TypeName.VOID,
                        parameter(BsonWriter.class, "out"),
                        parameter(plain, "value"),
                        parameter(EncoderContext.class, "context"))
                .addCode(walk.write(document, "value"));
        code.override("decode", plain, parameter(BsonReader.class, "in"), parameter(DecoderContext.class, "context"))
                .addStatement("return $L", walk.read(document, "in"));
        code.override("getEncoderClass", ParameterizedTypeName.get(ClassName.get(Class.class), plain))
                .addStatement("return $T.class", plain);
        out.add(code.build());
    }
}
