package org.wirebench.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.BinaryWire;
import net.openhft.chronicle.wire.JSONWire;
import net.openhft.chronicle.wire.TextWire;
import net.openhft.chronicle.wire.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.protocol.Converter.Format;
import org.wirebench.text.ArbitraryValues;
import org.wirebench.text.Dialect;
import org.wirebench.text.Document;
import org.wirebench.text.Value;
import org.wirebench.text.YamlReader;
import org.wirebench.text.YamlWriter;

class ConverterTest {
    private static final ObjectMapper STRICT_JSON = new ObjectMapper();
    /** Twelve bytes: {@code id: 7} and {@code a: true}. */
    private static final String GOOD = "08000000 c26964a107 c161b1";

    private static final String GOOD_YAML = "--- !!data #binary\nid: 7\na: true\n";

    @Provide
    Arbitrary<Value> mappings() {
        return ArbitraryValues.mappings(2);
    }

    @Provide
    Arbitrary<String> texts() {
        return ArbitraryValues.texts();
    }

    @Property(tries = 150, seed = "1")
    void yamlSurvivesBinaryAndIsValidAsJson(@ForAll("mappings") Value body, @ForAll boolean metaData)
            throws IOException {
        byte[] binary = convert(
                Format.BINARY, YamlWriter.document(new Document(metaData, body)).getBytes(UTF_8));
        assertThat(YamlReader.readAll(convert(Format.YAML, binary))).containsExactly(new Document(metaData, body, 1));
        String json = Converter.toJson(binary);
        assertThat(json).hasLineCount(1);
        assertThat(STRICT_JSON.readTree(json).has("@meta-data")).isEqualTo(metaData);
    }

    @Property(tries = 150, seed = "4")
    void itsOwnJsonReadsBack(@ForAll("mappings") Value body, @ForAll boolean metaData) throws IOException {
        byte[] yaml = (YamlWriter.document(new Document(metaData, body)) + "--- !!data\nk: 1\nk: 2\n").getBytes(UTF_8);
        assertThat(convert(Format.YAML, convert(Format.JSON, yaml))).isEqualTo(yaml);
    }

    @Property(tries = 200, seed = "2")
    void readsTextFromEveryWire(@ForAll("texts") String awkward) throws IOException {
        // TextWire writes the text "true" as it does the boolean, and leaves DEL bare, which YAML forbids.
        String text = "x " + awkward.replace("\177", "");
        for (Wire wire : wires()) {
            wire.writeDocument(false, w -> w.write("text").text(text).write("n").int32(1));
            JsonNode json =
                    STRICT_JSON.readTree(convert(Format.JSON, wire.bytes().toByteArray()));
            assertThat(json.get("text").asText()).isEqualTo(text);
        }
    }

    @Test
    void aNumberKeepsEveryDigitOrItsFieldIsNamed() throws IOException {
        byte[] json =
                "{\"a\":{\"wei\":1.000000000000000001},\"tiny\":1e-400,\"id\":18446744073709551615}\n".getBytes(UTF_8);
        assertThat(convert(Format.JSON, convert(Format.YAML, json))).isEqualTo(json);
        assertThatThrownBy(() -> convert(Format.BINARY, json)).hasMessageContaining("field a.wei");
        assertThat(Converter.toJson(convert(Format.BINARY, "a: 0.10000000000000001".getBytes(UTF_8))))
                .isEqualTo("{\"a\":0.1}\n");
    }

    @Test
    void everyWireGivesTheSameJson() {
        for (Wire wire : wires()) {
            assertThat(Converter.toJson(sample(wire))).isEqualTo("""
                    {"@meta-data":{"session":"héllo 🚀"}}
                    {"order":{"px":1.25,"tags":["a","b"]},"ok":true}
                    {"order":{"px":1.25,"tags":["a","b"]},"ok":true}
                    """);
        }
    }

    @Test
    void readsTextWiresTypedValues() {
        Wire wire = wires().get(1);
        wire.writeDocument(false, w -> w.write("b").object(new byte[] {1, 2, -1}));
        wire.writeDocument(
                false,
                w -> w.getValueOut()
                        .typePrefix("a.B")
                        .marshallable(m -> m.write("x").int32(1)));
        assertThat(Converter.toJson(wire.bytes().toByteArray())).isEqualTo("""
                {"b":{"@base64":"AQL/"}}
                {"@type":"a.B","@value":{"x":1}}
                """);
    }

    @Test
    void spellsOutWhatJsonLacks() {
        String yaml = "a: [NaN, -0.0, !!binary AQ==, 'true', !java.io.File x, {1: 2}, {k: 1, k: 2}]";
        assertThat(Converter.toJson(yaml.getBytes(UTF_8)))
                .isEqualTo(
                        "{\"a\":[{\"@double\":\"NaN\"},-0.0,{\"@base64\":\"AQ==\"},\"true\","
                                + "{\"@type\":\"java.io.File\",\"@value\":\"x\"},{\"1\":2},{\"@entries\":[[\"k\",1],[\"k\",2]]}]}\n");
    }

    @Test
    void aRootThatNeedsATagOfItsOwnHasNoHeader() {
        assertThat(Converter.toYaml("--- null".getBytes(UTF_8))).isEqualTo("---\n!!null \"\"\n");
    }

    @Test
    void readsAWireThatAlignsItsPrefixes() {
        Wire aligned = wires().get(0);
        aligned.usePadding(true);
        assertThat(Converter.toYaml(sample(aligned))).isEqualTo(Converter.toYaml(sample(wires().get(0))));
    }

    @Test
    void aLengthThatStartsWithZeroIsNotAlignment() {
        byte[] bytes = hex("03000000 c161b1 00010000 c161b8fb01" + "78".repeat(251));
        assertThat(Converter.toJson(bytes)).isEqualTo("{\"a\":true}\n{\"a\":\"" + "x".repeat(251) + "\"}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "00", "00000000 00000000 00", "000000c0", "000000c0 00000000"})
    void paddingEndsAStream(String padding) {
        assertThat(Converter.toYaml(hex(GOOD + padding))).isEqualTo(GOOD_YAML);
    }

    @ParameterizedTest
    @ValueSource(strings = {"00 00 00 00 00 48 93 40 b1", "de ad be ef", "a0 a4 69 d2 85", "68 65 6c 6c 6f", "23 61"})
    void rawBytesAreLabelledHexWithTheirOffsetAndConvertBack(String raw) throws IOException {
        byte[] stream = hex(GOOD + "0" + (raw.length() + 1) / 3 + "000000" + raw + GOOD);
        byte[] yaml = convert(Format.YAML, stream);
        assertThat(new String(yaml, UTF_8).replace("\"", ""))
                .isEqualTo(GOOD_YAML + "--- !!data #raw bytes\n@offset: 12\n@hex: [ " + raw + " ]\n" + GOOD_YAML);
        assertThat(convert(Format.BINARY, yaml)).isEqualTo(stream);
    }

    @ParameterizedTest
    @CsvSource({
        "0800, inside a size prefix",
        "08000000 c269, 'takes 8 bytes, but only 2 follow'",
        "00000004 c269, 'takes 67108864 bytes, but only 2 follow'",
        "01000004, limit of 64 MiB",
        "08000080 c26964a107c161b1, not complete",
        "00000000 01, data at byte offset 16",
        "08000000 c269648307c161b1, byte offset 19: 0x83",
        "08000000 006964a107c161b1, first field's name is damaged",
        "05000000 613a205b31, text document",
        "06000000 613a20225c78, escape in quoted text is cut short",
        "05000000 613a200031, control character"
    })
    void aBadDocumentIsReportedAfterTheGoodOnes(String bad, String cause) {
        byte[] stream = hex(GOOD + bad);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatThrownBy(() -> Converter.to(Format.YAML).convert(new ByteArrayInputStream(stream), out))
                .isInstanceOf(ConversionException.class)
                .hasMessageStartingWith("byte offset 12: ")
                .hasMessageContaining(cause);
        assertThat(out.toString(UTF_8)).isEqualTo(GOOD_YAML);
        assertThat(Converter.toYaml(ByteBuffer.wrap(stream))).startsWith(GOOD_YAML + "# error: byte offset 12: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsYamlAsWindowsSavesIt(String charset) {
        byte[] yaml = "\uFEFF# A title\r\n--- !!data # sent\r\nid: 7\r\n".getBytes(Charset.forName(charset));
        assertThat(Converter.toJson(yaml)).isEqualTo("{\"id\":7}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"08 00 00 00 c2", "00000000: 0800 0000  ...."})
    void aHexDumpIsNotTakenForYaml(String dump) {
        assertThat(Converter.toYaml(dump.getBytes(UTF_8)))
                .startsWith("# error: line 1")
                .contains("--hex");
    }

    @Test
    void writesEachDocumentBeforeWaitingForTheNext() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<String> seenAtEachRead = new ArrayList<>();
        InputStream live = new ByteArrayInputStream(hex(GOOD)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                seenAtEachRead.add(out.toString(UTF_8));
                return super.read(buffer, offset, length);
            }
        };
        Converter.to(Format.YAML).convert(live, out);
        assertThat(seenAtEachRead).startsWith("", GOOD_YAML);
    }

    @Test
    @Timeout(60)
    void mutatedStreamsGiveValidOutputOrAPlacedError() throws IOException {
        Random random = new Random(3);
        List<byte[]> seeds =
                new ArrayList<>(wires().stream().map(ConverterTest::sample).toList());
        seeds.add(convert(Format.YAML, seeds.get(0)));
        int rounds = Integer.getInteger("fuzz.rounds", 1500);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            byte[] bytes = mutate(seeds.get(round % seeds.size()), random);
            for (String line : Converter.toJson(bytes).lines().toList()) {
                JsonNode error = STRICT_JSON.readTree(line).get("@error");
                if (error != null) {
                    assertThat(error.asText()).matches("(byte offset|line) \\d+: .+");
                    refused++;
                }
            }
            YamlReader printed = new YamlReader(Converter.toYaml(bytes), Dialect.ANY, true);
            while (printed.next().isPresent()) {
                // Whatever was printed must parse.
            }
        }
        assertThat(refused).isBetween(rounds / 4, rounds - 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void paddingThatHoldsOldBytesNeedsTheOptionThatTheErrorNames(int gap) throws IOException {
        String text = "x".repeat(5 - gap);
        Wire wire = new BinaryWire(Bytes.allocateElasticOnHeap());
        wire.usePadding(false);
        wire.writeDocument(false, w -> w.write("a").text(text));
        wire.bytes().append("n".repeat(gap));
        wire.writeDocument(false, w -> w.write("b").text(text));
        byte[] bytes = wire.bytes().toByteArray();
        wire.usePadding(true);
        for (String field : List.of("a", "b")) {
            assertThat(wire.readDocument(
                            null, w -> assertThat(w.read(field).text()).isEqualTo(text)))
                    .isTrue();
        }

        assertThat(Converter.toYaml(bytes)).contains("# error: ", "--padded");
        assertThat(convert(Converter.to(Format.JSON).fromPaddedWire(), bytes))
                .asString(UTF_8)
                .isEqualTo("{\"a\":\"" + text + "\"}\n{\"b\":\"" + text + "\"}\n");
    }

    @Test
    void saysWhichDocumentsAndFieldsWereNotUnderstood() throws IOException {
        // JSON whose first quote has lost a bit, and a block of raw bytes.
        byte[] stream = hex(GOOD + "05000000 2361223a31" + GOOD + "07000000 c269648002dead");
        for (Format format : Format.values()) {
            assertThat(notes(Converter.to(format), stream))
                    .containsExactly(
                            "byte offset 12: this document was not understood, and is kept as raw bytes",
                            "byte offset 33: field \"id\" was not understood, and is kept as raw bytes");
        }
        assertThat(notes(Converter.to(Format.YAML).asRawBytes(), stream)).isEmpty();
        assertThat(notes(Converter.to(Format.YAML), hex("04000000 deadbeef".repeat(100))))
                .hasSize(21)
                .endsWith("and 80 more such notes");
    }

    @Test
    void saysWhatToWriteSoThatChronicleReadsAUuid() throws IOException {
        UUID id = new UUID(1, 2);
        String yaml = "---\norder: { id: TAG'%s', others: [ TAG'%1$s' ] }\n"
                .formatted(id)
                .repeat(2);
        assertThat(notes(Converter.to(Format.BINARY), yaml.replace("TAG", "").getBytes(UTF_8)))
                .hasSize(2)
                .allMatch(note -> note.matches("line 1: field \"(id|others)\" .* write !UUID before .*"));

        byte[] tagged = yaml.replace("TAG", "!UUID ").getBytes(UTF_8);
        assertThat(notes(Converter.to(Format.BINARY), tagged)).isEmpty();
        List<UUID> read = new ArrayList<>();
        new BinaryWire(Bytes.wrapForRead(convert(Format.BINARY, tagged)))
                .readDocument(
                        null,
                        w -> w.read("order")
                                .marshallable(m -> read.add(m.read("id").object(UUID.class))));
        assertThat(read).containsExactly(id);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1234567890.123456789012",
                "1.000000000000000001",
                "9007199254740993.0",
                "1e-400",
                "-1e400",
                "18446744073709551616"
            })
    void aLongNumberKeepsEveryDigitOrIsRefusedByName(String number) {
        String json = "{\"order\":{\"amounts\":[" + number + "]}}";
        for (byte[] input : List.of(("order:\n  amounts: [" + number + "]").getBytes(UTF_8), prefixed(json))) {
            assertThat(Converter.toYaml(input)).contains("amounts: [ " + number + " ]");
            assertThat(Converter.toJson(input)).isEqualTo(json + "\n");
            assertThatThrownBy(() -> convert(Format.BINARY, input))
                    .isInstanceOf(ConversionException.class)
                    .hasMessageContainingAll("field order.amounts", "digits");
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0xFF, 0x1234567890ABCDEFL, Long.MAX_VALUE, Long.MIN_VALUE, -1})
    void aLongThatAWireWritesInHexIsANumber(long number) {
        Wire text = new TextWire(Bytes.allocateElasticOnHeap());
        Wire binary = new BinaryWire(Bytes.allocateElasticOnHeap());
        List.of(text, binary)
                .forEach(wire -> wire.writeDocument(false, w -> w.write("mask").int64_0x(number)));
        assertThat(Converter.toJson(text.bytes().toByteArray())).isEqualTo("{\"mask\":" + number + "}\n");
        assertThat(Converter.toJson(binary.bytes().toByteArray())).isEqualTo("{\"mask\":" + number + "}\n");
    }

    @Test
    void typedMetaDataKeepsBothTags() throws IOException {
        String yaml = "--- !!meta-data #binary\n!Header {\n  id: 3\n}\n";
        assertThat(Converter.toYaml(convert(Format.BINARY, yaml.getBytes(UTF_8))))
                .isEqualTo(yaml);
    }

    private static byte[] prefixed(String text) {
        return ByteBuffer.allocate(Integer.BYTES + text.length())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(text.length())
                .put(text.getBytes(UTF_8))
                .array();
    }

    private static byte[] mutate(byte[] seed, Random random) {
        byte[] bytes = Arrays.copyOf(seed, random.nextInt(5) == 0 ? 1 + random.nextInt(seed.length) : seed.length);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(bytes.length);
            switch (random.nextInt(3)) {
                case 0 -> bytes[at] = (byte) random.nextInt();
                case 1 -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
                default ->
                    System.arraycopy(seed, random.nextInt(seed.length - 8), bytes, at, Math.min(8, bytes.length - at));
            }
        }
        return bytes;
    }

    private static List<Wire> wires() {
        return List.of(
                new BinaryWire(Bytes.allocateElasticOnHeap()),
                new TextWire(Bytes.allocateElasticOnHeap()).useBinaryDocuments(),
                new JSONWire(Bytes.allocateElasticOnHeap()).useBinaryDocuments());
    }

    private static byte[] sample(Wire wire) {
        wire.writeDocument(true, w -> w.write("session").text("héllo 🚀"));
        for (int i = 0; i < 2; i++) {
            wire.writeDocument(
                    false,
                    w -> w.write("order")
                            .marshallable(order -> order.write("px")
                                    .float64(1.25)
                                    .write("tags")
                                    .sequence(tags -> {
                                        tags.text("a");
                                        tags.text("b");
                                    }))
                            .write("ok")
                            .bool(true));
        }
        return wire.bytes().toByteArray();
    }

    private static byte[] convert(Format format, byte[] input) throws IOException {
        return convert(Converter.to(format), input);
    }

    private static List<String> notes(Converter converter, byte[] input) throws IOException {
        List<String> notes = new ArrayList<>();
        convert(converter.withNotes(notes::add), input);
        return notes;
    }

    private static byte[] convert(Converter converter, byte[] input) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        converter.convert(new ByteArrayInputStream(input), out);
        return out.toByteArray();
    }

    private static byte[] hex(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"!Door {\n  id: 3\n}\n", "!a.B {\n  c: !D {\n    e: 1\n  }\n}\n"})
    void aTypedRootStaysTheRoot(String body) throws IOException {
        byte[] yaml = body.getBytes(UTF_8);
        assertThat(Converter.toYaml(yaml)).isEqualTo("---\n" + body);
        assertThat(Converter.toJson(yaml)).startsWith("{\"@type\":");

        byte[] binary = convert(Format.BINARY, yaml);
        assertThat(Converter.toYaml(binary)).isEqualTo("--- #binary\n" + body);
        assertThat(convert(Format.BINARY, convert(Format.YAML, binary))).isEqualTo(binary);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--- !!meta-data\na: [ NaN, -Infinity, !!binary AQ== ]",
                "--- !a.B { id: !UUID 123e4567-e89b-12d3-a456-426614174000, c: !D { e: 1.0 } }",
                "---\nk: 1\nk: { [ NaN ]: 2 }",
                "---\n'@meta-data': { '@double': NaN }",
                "---\na: { '@base64': AQ== }\nb: { '@type': T, '@value': 1 }\nc: { '@entries': [ [ 1, 2 ] ] }"
            })
    void itsJsonConvertsBackToTheSameBytes(String yaml) throws IOException {
        byte[] binary = convert(Format.BINARY, yaml.getBytes(UTF_8));
        assertThat(convert(Format.BINARY, convert(Format.JSON, binary))).isEqualTo(binary);
    }
}
