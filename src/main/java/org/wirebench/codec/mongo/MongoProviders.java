package org.wirebench.codec.mongo;

import static org.wirebench.codec.support.ClassEmitter.parameter;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.io.IOException;
import java.util.List;
import org.bson.BsonReader;
import org.bson.BsonWriter;
import org.bson.codecs.Codec;
import org.bson.codecs.DecoderContext;
import org.bson.codecs.EncoderContext;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.binding.Workspace;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Support;
import org.wirebench.codec.Traits;
import org.wirebench.codec.support.ClassEmitter;
import org.wirebench.codec.support.FieldNames;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.message.Shape;

/** The contender from the MongoDB driver. */
public final class MongoProviders {
    private static final String CLASS = "Driver_Codec";

    private MongoProviders() {}

    public static List<CodecProvider> further() {
        return List.of(new GeneratedProvider(
                "mongo-bson",
                new Library("MongoDB BSON", Build.versionOf("mongo-bson")),
                List.of(
                        "A generated driver Codec writes and reads each field, without the POJO codec or a Document.",
                        "Each message has a new writer or reader, as in the driver, and null fields are left out."),
                new Generator("mongo", MongoProviders::generate),
                classes -> support(classes.plainClass(), classes.load(CLASS))));
    }

    private static <M> Support support(Class<M> type, Class<?> driverCodec) {
        return new Support.Supported<>(
                type, () -> new MongoCodec<M>(driverCodec), new Traits(true, false, false, Integer.BYTES, false));
    }

    /** Writes the driver {@link Codec} that a user would write by hand for the plain classes. */
    private static void generate(Shape.Struct message, Workspace out) throws IOException {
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
