package org.wirebench.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.amazon.ion.IonWriter;
import com.amazon.ion.system.IonSystemBuilder;
import com.amazon.ion.system.IonTextWriterBuilder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.thrift.TBase;
import org.apache.thrift.TDeserializer;
import org.apache.thrift.TSerializer;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TSimpleJSONProtocol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.msgpack.core.MessagePack;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Registry;
import org.wirebench.fork.Verifier;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;

/** A codec can agree with itself and still write something else than its format. Here other people's code reads the bytes. */
class SecondReadersIT {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Payload MEDIA = Payloads.byId("media");

    @TempDir
    Path folder;

    private byte[] bytes(String codec, Payload payload) throws Exception {
        CodecProvider provider = new Registry().byId(codec);
        try (BoundPayload bound =
                CodecClassPath.bundled().bind(payload, List.of(provider), Files.createTempDirectory(folder, codec))) {
            return new Verifier<>(bound.fit(provider)).encode(payload.sample());
        }
    }

    /** The sample as Jackson writes it, with no field for a null. */
    private JsonNode expected() throws Exception {
        return JSON.readTree(bytes("jackson", MEDIA));
    }

    /** Each enum constant of the sample has its ordinal in its place. */
    private JsonNode withOrdinals() throws Exception {
        return JSON.readTree(
                expected().toString().replaceAll("\"(JAVA|SMALL)\"", "0").replaceAll("\"(FLASH|LARGE)\"", "1"));
    }

    @Test
    void amazonsDocumentModelReadsIon() throws Exception {
        StringBuilder json = new StringBuilder();
        try (IonWriter writer = IonTextWriterBuilder.json().build(json)) {
            IonSystemBuilder.standard()
                    .build()
                    .getLoader()
                    .load(bytes("ion", MEDIA))
                    .get(0)
                    .writeTo(writer);
        }
        assertThat(JSON.readTree(json.toString())).isEqualTo(expected());
    }

    @Test
    void quickFixReadsFixAndChecksItsLengthAndSum() throws Exception {
        quickfix.Message message = new quickfix.Message(new String(bytes("fix", Payloads.SIX_FIELD), UTF_8), true);
        assertThat(message.bodyLength()).isEqualTo(message.getHeader().getInt(9));
        assertThat(List.<Object>of(
                        message.getDouble(5001),
                        message.getBoolean(5002),
                        message.getString(5003),
                        message.getInt(5004),
                        message.getInt(5005),
                        message.getInt(5006)))
                .containsExactly(1234.0, true, "Hello World!", 1, 123, 1234567890);
    }

    @Test
    void flatcReadsFlexBuffers() throws Exception {
        Files.write(folder.resolve("media.bin"), bytes("flexbuffers", MEDIA));
        run("flatc", "--json", "--strict-json", "--flexbuffers", "media.bin");
        assertThat(JSON.readTree(folder.resolve("media.json").toFile())).isEqualTo(expected());
    }

    @Test
    void theUntypedUnpackerReadsMessagePacksArrays() throws Exception {
        JsonNode read = JSON.readTree(MessagePack.newDefaultUnpacker(bytes("msgpack-array", MEDIA))
                .unpackValue()
                .toJson());
        JsonNode expected = withOrdinals();
        List<JsonNode> media = new ArrayList<>();
        expected.get("media").forEach(media::add);
        media.add(JSON.nullNode());
        assertThat(read.get(0)).containsExactlyElementsOf(media);
        assertThat(read.get(1)).hasSize(2);
        assertThat(read.get(1).get(1))
                .containsExactlyElementsOf(expected.get("images").get(1));
    }

    @Test
    void theClassesOfThriftsCompilerReadTheBinaryProtocol() throws Exception {
        byte[] bytes = bytes("thrift-binary", MEDIA);
        run(
                "thrift",
                "--gen",
                "java:generated_annotations=suppress",
                "-out",
                ".",
                new Exported(MEDIA, folder).schema("MediaContent.thrift").toString());
        String classes = folder.toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                OutputStream.nullOutputStream(),
                                "-proc:none",
                                "-sourcepath",
                                classes,
                                folder.resolve("MediaContent.java").toString()))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            TBase<?, ?> message = (TBase<?, ?>)
                    loader.loadClass("MediaContent").getConstructor().newInstance();
            new TDeserializer(new TBinaryProtocol.Factory()).deserialize(message, bytes);
            assertThat(JSON.readTree(new TSerializer(new TSimpleJSONProtocol.Factory()).serialize(message)))
                    .isEqualTo(withOrdinals());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"six-field", "blog-user", "game-scene", "media"})
    void theLiteRuntimeWritesProtobufsBytes(String id) throws Exception {
        assertThat(bytes("protobuf-lite", Payloads.byId(id))).isEqualTo(bytes("protobuf", Payloads.byId(id)));
    }

    @Test
    void theLiteRowRunsOnTheLiteRuntimeAlone() throws Exception {
        CodecProvider lite = new Registry().byId("protobuf-lite");
        try (BoundPayload bound = CodecClassPath.bundled().bind(MEDIA, List.of(lite), folder);
                Codec<?> codec = bound.fit(lite).support().factory().call()) {
            ClassLoader loader = codec.getClass().getClassLoader();
            assertThat(loader.loadClass("com.google.protobuf.CodedInputStream").getClassLoader())
                    .isSameAs(loader);
            assertThatThrownBy(() -> loader.loadClass("com.google.protobuf.Descriptors"))
                    .isInstanceOf(ClassNotFoundException.class);
        }
    }

    private void run(String... command) throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(place -> Files.isExecutable(Path.of(place, command[0]))),
                command[0] + " is not on PATH");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
