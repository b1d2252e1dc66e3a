package org.wirebench.message.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.wirebench.message.read.SampleFiles.fields;
import static org.wirebench.message.read.SampleFiles.readCase;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.message.Shape;

class SamplesTest {
    private final SampleFiles files;

    SamplesTest(@TempDir Path folder) {
        files = new SampleFiles(folder);
    }

    @Test
    void anOrderIsTheSamePayloadHoweverItWasSaved() {
        UserMessage yaml = readCase("order.yaml");
        assertThat(fields(yaml))
                .isEqualTo("orderId: int64; symbol: text; side: text; price: double; quantity: int32; postOnly: bool; "
                        + "account: Account; id: int32; desk: text; tags: list<text>; fills: list<Fill>; price: double; "
                        + "quantity: int32");
        assertThat(yaml.payload().sample()).containsEntry("orderId", 1790000000123456789L);
        assertThat(readCase("order.json").payload()).isEqualTo(yaml.payload());
        assertThat(readCase("order saved on windows.JSON").payload()).isEqualTo(yaml.payload());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkNamesTheEncoding(String charset) throws IOException {
        for (String name : List.of("a.json", "a.YML", "a")) {
            Path file = Files.write(
                    files.folder().resolve(name), "\uFEFF{\"a\": \"€🚀\"}\r\n".getBytes(Charset.forName(charset)));
            assertThat(Samples.read(file, null, null, List.of(), 1).payload().sample())
                    .isEqualTo(Map.of("a", "€🚀"));
        }
    }

    @Test
    void awkwardNamesAreKeptAndAssumptionsStated() {
        UserMessage message = readCase("awkward-names.json");
        List<Shape.Field> fields = message.payload().shape().fields();
        assertThat(fields)
                .extracting(Shape.Field::name)
                .startsWith("p", "P", "class", "order-id", "2fa", "größe", "", "a\"b */ {");
        assertThat(fields)
                .extracting(field -> field.identifier().toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates();
        assertThat(message.notes())
                .containsExactly(
                        "extra: always {}, so a record with no fields is assumed.",
                        "note: only ever null, so optional text is assumed.",
                        "ids[]: always empty, so text is assumed.");
    }

    @Test
    void valuesAreUnchanged() {
        assertThat(readCase("yaml-scalars.yaml").payload().sample().values())
                .containsExactly("NO", "off", "0755", "1.10", "2026-03-01T09:30:00.123456789");
        assertThat(readCase("precise.json").payload().sample().values())
                .containsExactly(0.0003333333333333333, 1790000000123456789L, "35=D\u0001€", "🚀");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"18446744073709551615", "3.14159265358979323846", "1e400", "1e-999999999", "9007199254740993.5"})
    void aNumberThatNoTypeHoldsStaysText(String number) throws IOException {
        for (String name : List.of("a.json", "a.yaml")) {
            UserMessage message = files.read(name, "{\"n\": " + number + "}");
            assertThat(message.payload().sample()).containsEntry("n", number);
            assertThat(message.notes()).singleElement().asString().contains("kept as text", number);
        }
    }

    @Test
    void aLongWrittenWithAPointIsStillALong() throws IOException {
        assertThat(files.read("a.json", "{\"n\": 9007199254740993.0}").payload().sample())
                .containsEntry("n", 9007199254740993L);
    }

    @Test
    void severalMessagesShareAShapeAndAreThePool() throws IOException {
        UserMessage message = readCase("several.jsonl");
        assertThat(fields(message))
                .isEqualTo(
                        "id: int64; px: double; levels: list<tuple Level>; item0: text; item1: int32; venue: optional text");
        assertThat(message.payload().pool(1)).extracting(each -> each.get("px")).containsExactly(10.0, 10.25);
        assertThat(files.read("a.json", "[{\"a\": 1}, {\"a\": 2}]").payload())
                .isEqualTo(files.read("a.yaml", "a: 1\n---\na: 2\n---\n").payload());
    }

    @Test
    void aMessageThatIsNoRecordGetsOne() throws IOException {
        assertThat(files.read("a.json", "[1, 2]").payload().sample()).isEqualTo(Map.of("items", List.of(1, 2)));
        assertThat(fields(files.read("a.json", "[{\"a\": 1}]", ".=list"))).isEqualTo("items: list<Item>; a: int32");
        assertThat(fields(files.read("a.json", "{\"a\": 1}", ".=map"))).isEqualTo("entries: map<int32>");
    }

    @Test
    void hundredsOfLikeKeysAreAMap() throws IOException {
        String keys = IntStream.range(0, 300)
                .mapToObj(i -> "  k" + i + ": " + i + "\n")
                .collect(Collectors.joining());
        assertThat(fields(files.read("a.yaml", "m:\n" + keys))).isEqualTo("m: map<int32>");
        assertThat(files.read("a.yaml", "m:\n" + keys + "  name: x").shape()).hasSize(303);
        assertThat(files.read("a.yaml", "m:\n" + keys, "m=record").shape()).hasSize(302);
    }

    @Test
    void aShortListThatNoOneTypeKeepsIsATuple() throws IOException {
        assertThat(fields(files.read("a.yaml", "t: [1790000000123456789, 1.5]")))
                .isEqualTo("t: tuple T; item0: int64; item1: double");
        assertThat(fields(files.read("a.yaml", "t: [[1], [a]]")))
                .isEqualTo("t: tuple T; item0: list<int32>; item1: list<text>");
    }

    @Test
    void anchorsAndMergesAreResolved() throws IOException {
        Map<String, Object> sample = files.read(
                        "a.yaml", "a: &a {x: 1, y: 2}\nb: {<<: [*a, {x: 9, z: 4}], y: 3}\nc: *a")
                .payload()
                .sample();
        assertThat(sample)
                .containsEntry("b", Map.of("x", 1, "y", 3, "z", 4))
                .containsEntry("c", Map.of("x", 1, "y", 2));
    }

    @Test
    void overridesReplaceGuesses() throws IOException {
        UserMessage order = readCase(
                "order.yaml", "side=enum:Buy,Sell", "fills[].price=float", "account.id=int16", "account.id=optional");
        assertThat(fields(order)).contains("side: enum Side (Buy, Sell)", "id: optional int16", "Fill>; price: float");
        assertThat(order.notes()).isEmpty();
        UserMessage other = files.read("a.yaml", "v: 1.10\nb: AQI=\nr: 0.123456789", "v=text", "b=bytes", "r=float");
        assertThat(other.payload().sample().values()).containsExactly("1.10", new byte[] {1, 2}, 0.12345679f);
        assertThat(other.notes()).containsExactly("r: rounded to float as asked, so 0.123456789 is 0.12345679.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA,FLASH", "JAVA,Java,java", "JAVA,CLASS,NET,WAIT,RECORD,_1M"})
    void anEnumTakesAnyConstantsThatJavaDoes(String constants) throws IOException {
        assertThat(files.read("a.yaml", "player: JAVA", "player=enum:" + constants)
                        .shape())
                .contains("  player: enum Player (" + constants.replace(",", ", ") + ")");
    }

    @Test
    void aTranscriptGivesTheMessagesOfOneType() {
        Path file = Path.of("src/test/resources/golden/OrderServiceTest/cases/invalidOrders.yaml");
        UserMessage message = Samples.read(file, "PlaceOrder", null, List.of("side=enum"), 1);
        assertThat(message.shape()).startsWith("PlaceOrder").contains("  side: enum Side (BUY, SELL)");
        assertThat(message.payload().pool(1)).hasSize(4);
        assertThatThrownBy(() -> Samples.read(file, null, null, List.of(), 1))
                .hasMessageContainingAll("PlaceOrder, Rejected, Accepted", "--message-type");
    }

    @ParameterizedTest
    @CsvSource({
        "six-field.json,my-six-field",
        "SixField.json,my-six-field",
        "order (1).json,order",
        "_.json,message",
        "New_Order.v2.yaml,new-order-v2"
    })
    void theIdIsLegalAndFree(String name, String id) throws IOException {
        assertThat(files.read(name, "{\"a\": 1}").payload().id()).isEqualTo(id);
    }

    @Test
    void aClassTakesItsValuesAsSpelled() throws IOException {
        UserMessage message =
                ClassSamples.read(Quote.class, null, files.write("q.yaml", "px: 1.10\nsizes: [1]"), null, 1);
        assertThat(message.payload().sample()).isEqualTo(Map.of("px", "1.10", "sizes", List.of((short) 1)));
        assertThat(message.source()).contains("Rows start and end at real instances");
        Path wrong = files.write("q.yaml", "px: 1\nsizes:\n- 1\n- 70000");
        assertThatThrownBy(() -> ClassSamples.read(Quote.class, null, wrong, null, 1))
                .hasMessageContaining("q.yaml:4: sizes[1]");
    }

    record Quote(java.math.BigDecimal px, List<Short> sizes) {}
}
