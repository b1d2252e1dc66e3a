package org.wirebench.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.codec.registry.BoundPayload;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Fit;
import org.wirebench.codec.registry.Registry;
import org.wirebench.fork.Verifier;
import org.wirebench.message.Payload;
import org.wirebench.message.Shape;
import org.wirebench.message.objects.Fixtures;
import org.wirebench.message.read.Samples;

/** A user's objects and feeds, through every codec. */
class UsersMessagesIT {
    private static final List<CodecProvider> ALL = new Registry().all();
    private static final List<String> BINDING_RECORDS = List.of(
            "jackson",
            "jackson-cbytes",
            "bson",
            "bson-cbytes",
            "cbor",
            "smile",
            "xml",
            "kryo",
            "fory",
            "fastjson2",
            "java-serializable",
            "jackson3",
            "ion",
            "fix",
            "capnproto");

    @TempDir
    Path folder;

    @Test
    void objectsOfEveryKindOfTypeSurviveBeingCopied() throws IOException {
        Map<String, String> outcomes = Outcomes.of(Fixtures.read("trades").payload(), ALL, folder);
        assertThat(outcomes)
                .allSatisfy((id, outcome) -> assertThat(outcome)
                        .as(id)
                        .matches(BINDING_RECORDS.contains(id) ? "(?s)(ok|lossy|unsupported).*" : "ok"));
        assertThat(outcomes).containsEntry("kryo", "ok").containsEntry("fory", "ok");
        assertThat(outcomes.get("jackson")).startsWith("unsupported").contains("desk");
        assertThat(outcomes.get("java-serializable"))
                .isEqualTo("unsupported: Trade.desk: org.wirebench.message.objects.Fixtures$Desk is not Serializable");
    }

    @Test
    void librariesThatBindPlainClassesTakeThemAsTheyAre() throws IOException {
        List<CodecProvider> binders = Stream.of(
                        "jackson3",
                        "gson",
                        "fory-json",
                        "fastjson2-jsonb",
                        "hessian",
                        "protostuff",
                        "ion",
                        "kryo-compatible",
                        "fory-compatible")
                .map(new Registry()::byId)
                .toList();
        Payload payload = Fixtures.read("beans").payload();
        try (BoundPayload bound = CodecClassPath.bundled().bind(payload, binders, folder)) {
            binders.forEach(binder -> assertThat(bound.fit(binder).notes())
                    .as(binder.id())
                    .containsExactly("It takes your objects as they are."));
        }
        assertThat(Outcomes.of(payload, binders, folder).values()).containsOnly("ok");
    }

    @Test
    void aSealedRootWithNoTypeInformationGetsATag() throws IOException {
        assertThat(outcomes("legs", "jackson", "kryo", "fastjson2", "avro", "sbe")
                        .values())
                .containsOnly("ok");
    }

    @Test
    void aRecursiveTypeGoesToLibrariesThatBindObjects() throws IOException {
        Map<String, String> trees = outcomes("trees", "jackson", "kryo", "fory", "java-serializable", "protobuf");
        assertThat(trees.remove("protobuf")).startsWith("unsupported").contains("field children[]", "holds itself");
        assertThat(trees.values()).containsOnly("ok");
        assertThat(outcomes("ring", "kryo", "fory", "java-serializable").values())
                .containsOnly("ok");
    }

    @Test
    void aValueThatAFormatCannotHoldIsNamed() throws IOException {
        assertThat(outcomes("beyondLatin1", "bytes-marshallable").get("bytes-marshallable"))
                .startsWith("unsupported: text: it cannot hold");
    }

    @Test
    void aMarshallableGoesThroughItsOwnConverters() throws Exception {
        assertThat(written(Fixtures.read("tick").payload(), "text-wire"))
                .contains("symbol: EURUSD", "2026-03-02T09:00:00.123485774");
        assertThat(outcomes("tick", "binary-wire", "raw-wire", "bytes-marshallable", "snakeyaml", "boon")
                        .values())
                .containsOnly("ok");
    }

    @Test
    void aUsersProviderMayAnswerWithTheRealClass() throws Exception {
        CodecProvider json = new Registry().byId("jackson");
        CodecProvider mine = new CodecProvider() {
            @Override
            public String id() {
                return "mine";
            }

            @Override
            public Library library() {
                return json.library();
            }

            @Override
            public Support supportFor(MessageType message) {
                return json.supportFor(
                        new MessageType("mine", new Shape.Struct("Tick", List.of()), Fixtures.Tick.class));
            }
        };
        try (BoundPayload bound =
                CodecClassPath.bundled().bind(Fixtures.read("tick").payload(), List.of(mine), folder)) {
            assertThat(bound.fit(mine).notes()).containsExactly("It takes your objects as they are.");
        }
    }

    @Test
    void aMixWithDeclaredTypesSurvivesEveryCodec() throws IOException {
        Payload feed = feed("""
                {"type": "quote", "bid px": 1.10, "at": "2026-03-02T09:00:00.5Z", "id": "123e4567-e89b-12d3-a456-426614174000"}
                {"type": "beat", "n": 1}
                {"type": "quote", "bid px": 1.25, "at": "2026-03-02T09:00:01Z"}
                """, "bid px=decimal", "at=time", "id=uuid");
        Map<String, String> outcomes = Outcomes.of(feed, new Registry().representatives(), folder);
        outcomes.keySet()
                .removeAll(
                        List.of("xml", "jaxb", "capnproto")); // XML cannot have the name, and the other has one schema.
        assertThat(outcomes)
                .allSatisfy((id, outcome) -> assertThat(outcome).as(id).isEqualTo("ok"));
    }

    @Test
    void aFormatWithNamesLeavesOutAnAbsentField() throws Exception {
        Payload feed = feed("{\"n\": 0}\n{\"n\": 2, \"absent\": 3}");
        List<CodecProvider> providers = providers(
                "jackson",
                "cbor",
                "smile",
                "bson",
                "xml",
                "mongo-bson",
                "msgpack",
                "snakeyaml",
                "boon",
                "fastjson2",
                "dsl-json",
                "protobuf-schemaless");
        try (BoundPayload bound = CodecClassPath.bundled().bind(feed, providers, folder)) {
            for (CodecProvider provider : providers) {
                assertThat(new String(new Verifier<>(bound.fit(provider)).encode(feed.sample()), ISO_8859_1))
                        .as(provider.id())
                        .doesNotContain("absent");
            }
        }
    }

    @Test
    void aFeedWithNoOneShapeGoesAsMapsAndLists() throws IOException {
        Payload ragged =
                feed("{\"areas\": [" + "{\"at\": [[0.5, 5000000000]]}, ".repeat(17) + "{\"at\": [[[0, null]]]}]}");
        Map<String, String> outcomes = Outcomes.of(
                ragged,
                providers("jackson", "cbor", "smile", "bson", "fastjson2", "snakeyaml", "kryo", "fory", "sbe"),
                folder);
        assertThat(outcomes.remove("sbe")).startsWith("unsupported").contains("areas[].at[][] is a list here");
        assertThat(outcomes)
                .allSatisfy((id, outcome) -> assertThat(outcome).as(id).isEqualTo("ok"));
    }

    @Test
    void aNameThatAWireCannotHoldIsBlamedAndNotItsValue() throws IOException {
        Map<String, String> outcomes = Outcomes.of(
                feed("{\"\u91CD\u91CF\": 2.5}"),
                ALL.stream()
                        .filter(provider -> !provider.id().equals("capnproto"))
                        .toList(),
                folder);
        assertThat(outcomes.get("binary-wire"))
                .startsWith("unsupported: \u91CD\u91CF: this wire writes a field's name in 8 bits");
        assertThat(outcomes)
                .allSatisfy((id, outcome) -> assertThat(outcome).as(id).matches("ok|(unsupported|lossy): .*name.*"));
    }

    private Payload feed(String lines, String... types) throws IOException {
        return Samples.read(Files.writeString(folder.resolve("feed.jsonl"), lines), null, null, List.of(types), 1)
                .payload();
    }

    private Map<String, String> outcomes(String method, String... ids) throws IOException {
        return Outcomes.of(Fixtures.read(method).payload(), providers(ids), Files.createTempDirectory(folder, method));
    }

    private String written(Payload payload, String id) throws Exception {
        try (BoundPayload bound =
                CodecClassPath.bundled().bind(payload, providers(id), Files.createTempDirectory(folder, id))) {
            Fit<?> fit = bound.fit(providers(id).get(0));
            return new String(new Verifier<>(fit).encode(fit.payload().sample()), ISO_8859_1);
        }
    }

    private static List<CodecProvider> providers(String... ids) {
        return Stream.of(ids).map(new Registry()::byId).toList();
    }
}
