package org.wirebench.codec.jackson;

import java.util.List;
import java.util.function.Supplier;
import org.wirebench.Build;
import org.wirebench.binding.Generator;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.codec.chronicle.ChronicleBuffer;
import org.wirebench.codec.support.GeneratedProvider;
import org.wirebench.codec.support.HeapBuffer;
import org.wirebench.codec.support.SixFieldProvider;
import org.wirebench.codec.support.StreamBuffer;
import org.wirebench.message.type.Form;

/** The contenders that go through Jackson's data binding. */
public final class JacksonProviders {
    private static final String BINDING =
            "Binds fields by reflection, with a cached reader and writer, not by the Blackbird or Afterburner module.";
    private static final String LENIENT =
            "Unknown fields are skipped and the limits on length are lifted; neither is Jackson's default.";
    private static final String NO_NAME_TABLE =
            "Where the keys of a message's maps seldom recur, its table of field names is off, as advised where names are data.";
    private static final String FAST_DOUBLES = "Jackson's fast double parser and writer are switched on.";

    private JacksonProviders() {}

    public static List<CodecProvider> core() {
        return List.of(
                json("jackson", List.of(BINDING, LENIENT, FAST_DOUBLES, NO_NAME_TABLE), () -> new HeapBuffer()),
                json(
                        "jackson-cbytes",
                        List.of(BINDING, LENIENT, FAST_DOUBLES, NO_NAME_TABLE, ChronicleBuffer.CAVEAT),
                        () -> new ChronicleBuffer()),
                bson("bson", List.of(BINDING, LENIENT), () -> new HeapBuffer()),
                bson("bson-cbytes", List.of(BINDING, LENIENT, ChronicleBuffer.CAVEAT), () -> new ChronicleBuffer()));
    }

    public static List<CodecProvider> further() {
        return List.of(xml(), cbor(), smile(), ion(), streaming());
    }

    private static CodecProvider xml() {
        return new GeneratedProvider(
                        "xml",
                        new Library("Jackson XML", Build.versionOf("jackson.xml")),
                        List.of(
                                BINDING,
                                LENIENT,
                                "Custom serializers write a list as item elements and a map as entry elements with a key and a value, because Jackson's own cannot nest lists or carry every key.",
                                "A null field is left out, and a null in a list or map is marked xsi:nil.",
                                "XML 1.0 cannot hold most control characters, so text with one is refused."),
                        null,
                        classes -> JacksonCodec.xml(classes))
                .in(Form.TEXT)
                .bindingObjects(type -> JacksonObjects.xml(type));
    }

    private static CodecProvider ion() {
        return new GeneratedProvider(
                        "ion",
                        new Library("Jackson Ion", Build.versionOf("jackson-ion")),
                        List.of(
                                BINDING,
                                LENIENT,
                                "Each message is a binary Ion stream of its own, with a new writer and reader and its own table of names."),
                        null,
                        classes -> JacksonCodec.ion(classes))
                .bindingObjects(type -> JacksonObjects.ion(type));
    }

    private static CodecProvider streaming() {
        return new GeneratedProvider(
                        "jackson-streaming",
                        new Library("Jackson", Build.versionOf("jackson")),
                        List.of(
                                "Calls JsonGenerator and JsonParser for each field, with names encoded once, and no data binding.",
                                LENIENT,
                                FAST_DOUBLES,
                                NO_NAME_TABLE),
                        new Generator("jacksonstreaming", (message, out) -> StreamingWalk.generate(message, out)),
                        classes -> classes.codec(
                                StreamingWalk.CODEC,
                                classes.plainClass(),
                                new Traits(true, false, false, 0, true),
                                classes.keysRecur(),
                                classes.shape()))
                .in(Form.TEXT);
    }

    private static CodecProvider cbor() {
        return new GeneratedProvider(
                        "cbor",
                        new Library("Jackson CBOR", Build.versionOf("jackson.cbor")),
                        List.of(BINDING, LENIENT, NO_NAME_TABLE),
                        null,
                        classes -> JacksonCodec.cbor(classes))
                .bindingObjects(type -> JacksonObjects.cbor(type));
    }

    private static CodecProvider smile() {
        return new GeneratedProvider(
                        "smile",
                        new Library("Jackson Smile", Build.versionOf("jackson.smile")),
                        List.of(
                                BINDING,
                                LENIENT,
                                NO_NAME_TABLE,
                                "Uses Smile's defaults: a four-byte header, back-references to repeated names, and bytes in"
                                        + " seven-bit groups."),
                        null,
                        classes -> JacksonCodec.smile(classes))
                .bindingObjects(type -> JacksonObjects.smile(type));
    }

    private static CodecProvider json(String id, List<String> caveats, Supplier<StreamBuffer> buffers) {
        return GeneratedProvider.beside(
                        new SixFieldProvider(
                                id,
                                new Library("Jackson", Build.versionOf("jackson")),
                                caveats,
                                () -> JacksonCodec.sixFieldJson(buffers)),
                        null,
                        classes -> JacksonCodec.json(classes, buffers))
                .bindingObjects(type -> JacksonObjects.json(type, buffers));
    }

    private static CodecProvider bson(String id, List<String> caveats, Supplier<StreamBuffer> buffers) {
        Library library = new Library("bson4jackson", Build.versionOf("bson4jackson"));
        return GeneratedProvider.beside(
                        new SixFieldProvider(id, library, caveats, () -> JacksonCodec.sixFieldBson(buffers)),
                        null,
                        classes -> JacksonCodec.bson(classes, buffers))
                .bindingObjects(type -> JacksonObjects.bson(type, buffers));
    }
}
