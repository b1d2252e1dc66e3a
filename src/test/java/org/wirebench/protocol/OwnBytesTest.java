package org.wirebench.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.protocol.GoldenRuns.onlyMessage;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.Timestamp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.ShownBytes;
import org.wirebench.text.HexDump;

class OwnBytesTest {
    private static final String FILE = "GoldenRuns/Inline/test.yaml";
    private static final String ARCHIVE = "GoldenRuns/Inline/test+bytes.yaml";
    private static final ObjectMapper MAPPER =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private GoldenRuns runs;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        runs = new GoldenRuns(folder);
    }

    interface Before {
        record Order(String token, @JsonProperty("px") double price) {}
    }

    interface After {
        record Order(String token, @JsonProperty("cost") double price) {}
    }

    static <T> Transcript json(Transcript transcript, Class<T> type) {
        return transcript.bytes(type, MAPPER::writeValueAsBytes, bytes -> MAPPER.readValue(bytes, type));
    }

    private static ThrowingConsumer<Transcript> sends(Object message, String... scrubbed) {
        return transcript ->
                json(transcript, message.getClass()).scrub(scrubbed).sent(message);
    }

    @Test
    void renamingAJsonPropertyFails() throws IOException {
        assertThat(runs.updating().run(sends(new Before.Order("a # b", 1.5)))).isEmpty();
        assertThat(runs.read(FILE))
                .isEqualTo(
                        "--- !!meta-data\nsent: Order\nas: bytes\n--- !!data\njson: |-\n  {\"token\":\"a # b\",\"px\":1.5}\n");
        assertThat(runs.run(sends(new Before.Order("a # b", 1.5)))).isEmpty();
        assertThat(onlyMessage(runs.run(sends(new After.Order("a # b", 1.5)))))
                .contains("Order.px: expected 1.5 but was nothing");
    }

    @SuppressWarnings("ArrayRecordComponent")
    record Blob(byte[] content) {}

    private static ThrowingConsumer<Transcript> sendsBytes(byte[] bytes) {
        return transcript ->
                transcript.bytes(Blob.class, Blob::content, Blob::new).sent(new Blob(bytes));
    }

    @Test
    void anyChangeOfAnyBytesFailsAndAnUpdateStaysReadable() throws IOException {
        List<String> parts = List.of(
                "a", " ", "  ", "\n", "\n", "\r", "\t", "#", " # c", "\"", "---", "{", "}", "\u00e9", "\0", "|", "x: |",
                "\u2028");
        Random random = new Random(1);
        String last = "start";
        assertThat(runs.updating().run(sendsBytes(last.getBytes(UTF_8)))).isEmpty();
        for (int i = 0; i < 120; i++) {
            String text = (i % 3 == 0 ? "k" : last)
                    + parts.get(random.nextInt(parts.size()))
                    + (random.nextBoolean() ? "z" : "");
            runs.write(FILE, runs.read(FILE) + (i % 10 == 0 ? "# note " + i + "\n" : ""));
            assertThat(runs.run(sendsBytes(text.getBytes(UTF_8))))
                    .as("%s after %s", text, last)
                    .hasSize(text.equals(last) ? 0 : 1);
            assertThat(runs.updating().run(sendsBytes(text.getBytes(UTF_8)))).isEmpty();
            ShownBytes shown = ShownBytes.in(Script.parse(runs.read(FILE).getBytes(UTF_8))
                    .messages()
                    .get(0)
                    .document());
            assertThat(shown.text()).isEqualTo(text.contains("\0") ? HexDump.of(text.getBytes(UTF_8)) : text);
            last = text;
        }
        assertThat(runs.read(FILE).lines().filter(line -> line.startsWith("# note")))
                .hasSize(12);
    }

    private static Transcript protobuf(Transcript transcript) {
        return transcript.bytes(Timestamp.class, Timestamp::toByteArray, Timestamp::parseFrom);
    }

    @Test
    void documentsShowJsonAsJsonAndBinaryAsADump() throws IOException {
        assertThat(runs.updating().run(transcript -> {
                    json(protobuf(transcript), Before.Order.class).pinBytes().sent(new Before.Order("a", 1.5));
                    transcript.received(Timestamp.newBuilder().setSeconds(300).build());
                    sendsBytes("<!-- endSnippet -->\n----\ninclude::secret[]".getBytes(UTF_8))
                            .accept(transcript);
                }))
                .isEmpty();
        Path markdown =
                runs.write("page.md", "<!-- snippet: GoldenRuns/Inline/test +fields -->\n<!-- endSnippet -->\n");
        Path asciiDoc = runs.write("page.adoc", "// snippet: GoldenRuns/Inline/test\n// endSnippet\n");
        Snippets.from(runs.root()).update(markdown, asciiDoc);
        Snippets.from(runs.root()).check(markdown, asciiDoc);
        assertThat(markdown)
                .content()
                .contains(
                        "```json\n{\"token\":\"a\",\"px\":1.5}\n```",
                        "| px | float | 1.5 |",
                        "```text\n0000  08 AC 02 ")
                .doesNotContain("price");
        assertThat(asciiDoc).content().contains("[source,json]").doesNotContain("\ninclude::");
    }

    @ParameterizedTest
    @CsvSource({"token, secret", "px, 77.25", "Order.token, secret"})
    void aScrubbedValueIsInNeitherFile(String path, String value) throws IOException {
        ThrowingConsumer<Transcript> test =
                transcript -> sends(new Before.Order("secret", 77.25), path).accept(transcript.pinBytes());
        assertThat(runs.updating().run(test)).isEmpty();
        assertThat(runs.run(test)).isEmpty();
        assertThat(runs.read(FILE)).contains("-1>\"").doesNotContain(value);
        assertThat(runs.read(ARCHIVE))
                .contains("version: 1")
                .doesNotContain(value, HexFormat.of().formatHex(value.getBytes(UTF_8)));
    }

    record Login(String token) {
        @JsonProperty(access = JsonProperty.Access.READ_ONLY)
        String header() {
            return "Bearer " + token;
        }
    }

    record Checked(String token) {
        Checked {
            if (!token.matches("7+\\d+")) {
                throw new IllegalArgumentException();
            }
        }

        @JsonProperty(access = JsonProperty.Access.READ_ONLY)
        String header() {
            return "Bearer " + token;
        }
    }

    record Keyed(String token, Map<String, Integer> counts) {}

    @Test
    void aKeyThatEqualsAScrubbedValueIsHiddenInJsonToo() throws IOException {
        assertThat(runs.updating()
                        .run(transcript -> sends(new Keyed("secret", Map.of("secret", 1)), "token")
                                .accept(transcript.pinBytes())))
                .isEmpty();
        assertThat(runs.read(FILE) + runs.read(ARCHIVE))
                .contains("{\"<token-1>\":1}")
                .doesNotContain("secret");
        assertThat(onlyMessage(runs.updating()
                        .run(transcript -> transcript
                                .scrub("token")
                                .bytes(
                                        Keyed.class,
                                        keyed -> keyed.counts()
                                                .toString()
                                                .replace('{', '(')
                                                .getBytes(UTF_8),
                                        bytes -> new Keyed("secret", Map.of("secret", 1)))
                                .sent(new Keyed("secret", Map.of("secret", 1))))))
                .contains("is scrubbed or masked, but");
    }

    @Test
    void aSerializerThatComesTooLateFails() {
        assertThat(onlyMessage(runs.updating().run(transcript -> {
                    transcript.sent(new Xml("a"));
                    json(transcript, Xml.class);
                })))
                .contains("Call bytes before the first Xml");
    }

    record Xml(String value) {}

    @Test
    void whatCannotBeScrubbedIsRefusedAndNeverShown() throws IOException {
        Map<String, ThrowingConsumer<Transcript>> tests = Map.of(
                "Order.price",
                transcript -> sends(new Before.Order("a", 7725)).accept(transcript.scrubIfPresent("price")),
                "Checked.token",
                sends(new Checked("7725"), "token"),
                "Login.token",
                sends(new Login("7725"), "token"),
                "Timestamp.seconds",
                transcript -> protobuf(transcript)
                        .scrub("seconds")
                        .sent(Timestamp.newBuilder().setSeconds(7725).build()),
                "Xml.pin",
                transcript -> transcript
                        .maskIfPresent("pin")
                        .bytes(Xml.class, xml -> "<pin>7725</pin>".getBytes(UTF_8), bytes -> new Xml("7725"))
                        .sent(new Xml("7725")));
        tests.forEach((field, test) -> assertThat(onlyMessage(runs.updating().run(test)))
                .startsWith(field + " is scrubbed or masked, but")
                .doesNotContain("7725"));
        assertThat(runs.files()).isEmpty();
        assertThat(runs.updating().run(sends(new Before.Order("a", 7725), "price", "px")))
                .isEmpty();
    }

    record Cached(int id, @JsonIgnore String cache) {}

    @Test
    void aSerializerThatLosesAFieldFailsUnlessThatIsMasked() {
        assertThat(onlyMessage(runs.updating().run(sends(new Cached(1, "x")))))
                .contains("does not survive its own serializer", "Cached.cache: expected x but was null");
        assertThat(runs.updating().run(transcript -> sends(new Cached(1, "x")).accept(transcript.mask("cache"))))
                .isEmpty();
    }

    @Test
    void aSerializerThatThrowsShowsItsReasonOnlyIfNothingIsHidden() {
        ThrowingConsumer<Transcript> test = transcript -> transcript
                .bytes(Xml.class, xml -> new byte[1], bytes -> {
                    throw new IOException("at secret");
                })
                .sent(new Xml("a"));
        assertThat(onlyMessage(runs.run(test))).contains("cannot read Xml with its own serializer", "at secret");
        assertThat(runs.run(transcript -> test.accept(transcript.mask("value"))))
                .singleElement(InstanceOfAssertFactories.THROWABLE)
                .hasNoCause()
                .hasMessageNotContaining("secret");
    }

    @Test
    void anArchiveCatchesARenameThatTheMapperIgnores() {
        assertThat(runs.updating()
                        .run(transcript -> sends(new Before.Order("a", 1.5)).accept(transcript.pinBytes())))
                .isEmpty();
        assertThat(onlyMessage(runs.updating()
                        .run(transcript -> sends(new After.Order("a", 1.5)).accept(transcript.pinBytes()))))
                .contains("Order.price: was 1.5, and came back as 0.0");
    }
}
