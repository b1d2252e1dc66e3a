package org.wirebench.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
    private static Value read(String yaml) {
        return YamlReader.readAll(yaml.getBytes(UTF_8)).get(0).body();
    }

    @Provide
    Arbitrary<Value> messages() {
        return ArbitraryValues.mappings(2);
    }

    @Property(seed = "1", tries = 500)
    void whatIsWrittenReadsBackExactly(@ForAll("messages") Value message) {
        assertThat(read(YamlWriter.document(new Document(false, message)))).isEqualTo(message);
    }

    @ParameterizedTest
    @CsvSource({
        "1234, 1234.0",
        "1e23, 1.0E+23",
        "2e-3, 0.002",
        "1e-7, 0.0000001",
        "4.9e-324, 5.0E-324",
        "12345678.9, 12345678.9",
        "0.30000000000000004, 0.30000000000000004"
    })
    void aDoubleHasTheSameShortestDigitsOnEveryJdk(double value, String text) {
        assertThat(Scalars.real(value)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NO", "off", "0755", "2026-03-01T09:30:00.123456789", "1_000", "12:30"})
    void whatOldYamlWouldChangeStaysText(String bare) {
        assertThat(read("a: " + bare)).isEqualTo(read("a: '" + bare + "'"));
    }

    @ParameterizedTest
    @CsvSource({
        "1234567890.123456789012, 1234567890.123456789012",
        "9007199254740993.0, 9007199254740993.0",
        "0.10000000000000001, 0.10000000000000001",
        "1e-400, 1e-400",
        "+1.e400, 1.0e400",
        "-.1234567890123456789, -0.1234567890123456789",
        "9223372036854775808, 9223372036854775808",
        "0xFFFFFFFFFFFFFFFF, 18446744073709551615",
        "!!float 9007199254740993, 9007199254740993"
    })
    void aNumberThatWouldChangeKeepsItsDigits(String bare, String digits) {
        assertThat(read("[" + bare + "]")).isEqualTo(new Value.Sequence(List.of(new Value.Decimal(digits))));
    }

    @Test
    void onlyCorrectDigitsStandForADouble() {
        assertThat(new Value.Decimal("0.10000000000000001").asReal()).contains(new Value.Real(0.1));
        assertThat(new Value.Decimal("1.000000000000000001").asReal()).isEmpty();
        assertThat(new Value.Decimal("1e-400").asReal()).isEmpty();
    }

    @Test
    void aTypeMayFollowAHeader() {
        assertThat(YamlReader.readAll(
                        "--- !!meta-data\n!a.B {x: 1}\n--- !!data\n--- !!data #binary\n!C\nx: 1".getBytes(UTF_8)))
                .containsExactly(
                        new Document(true, new Value.Typed("a.B", read("x: 1")), 1),
                        new Document(false, read("{}"), 3),
                        new Document(false, new Value.Typed("C", read("x: 1")), 4));
    }

    @Property(seed = "2", tries = 100)
    void aStreamThatDripsReadsTheSame(@ForAll("messages") Value message) {
        String yaml = YamlWriter.document(new Document(false, message)).repeat(2);
        YamlReader reader = new YamlReader(
                new ByteArrayInputStream(yaml.getBytes(UTF_8)) {
                    @Override
                    public synchronized int read(byte[] buffer, int offset, int length) {
                        return super.read(buffer, offset, 1);
                    }

                    @Override
                    public synchronized int available() {
                        return 0;
                    }
                },
                Dialect.ANY,
                false);
        assertThat(List.of(reader.next(), reader.next()))
                .allSatisfy(document -> assertThat(document.map(Document::body)).contains(message));
        assertThat(reader.next()).isEmpty();
    }

    @Test
    void anyJumbleIsReadOrRefusedWithItsLine() {
        List<String> pieces = List.of(
                "{",
                "}",
                "[",
                "]",
                ",",
                ": ",
                ":",
                "? ",
                "- ",
                "\n",
                "\n  ",
                "\r",
                "\t",
                " ",
                "\"",
                "'",
                "\\",
                "a",
                "1",
                "1e999999999999",
                "0x",
                "//",
                "/*",
                "*/",
                "#",
                "\n---",
                "\n...",
                " !!data",
                "!T ",
                "!!float ",
                "!!binary ",
                "&a ",
                "*a",
                "<<: ",
                "|",
                ">2",
                "%TAG ",
                "%",
                "\"k\":",
                "\uD83D");
        Random random = new Random(1);
        int rounds = Integer.getInteger("fuzz.rounds", 5000);
        int refused = 0;
        for (int round = 0; round < rounds; round++) {
            String text = random.ints(1 + random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            YamlReader reader = new YamlReader(text, Dialect.ANY, false);
            Throwable fault = catchThrowable(() ->
                    Stream.generate(reader::next).takeWhile(Optional::isPresent).toList());
            if (fault != null) {
                refused++;
                assertThat(fault)
                        .as(text)
                        .isInstanceOfSatisfying(
                                YamlException.class,
                                e -> assertThat(e.line())
                                        .as(text)
                                        .isBetween(1, (int) text.lines().count() + 1));
            }
        }
        assertThat(refused).isBetween(rounds / 4, rounds * 9 / 10);
    }

    @Test
    void anEndlessValueIsRefused() {
        assertThatThrownBy(() -> read("a: " + "x ".repeat(9 << 20))).hasMessageContaining("longer than 16 Mi");
    }

    @Test
    void anchorsAndMergesAreExpanded() {
        assertThat(read("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}")).isEqualTo(read("a: {p: 1, q: 2}\nb: {p: 1, q: 3}"));
    }

    @Test
    void faultsNameTheirLineAndCause() {
        String bomb = "a0: &a0 [x, x]\n"
                + IntStream.range(1, 40)
                        .mapToObj(i -> "a" + i + ": &a" + i + " [*a" + (i - 1) + ", *a" + (i - 1) + "]\n")
                        .collect(Collectors.joining());
        Map.of(
                        "id: 1\nlegs: [1, 2\n",
                        "starts on line 2",
                        "id: 1\nid: 2",
                        "f:2: the key id appears twice",
                        "a: 1\nb: \"x \u0085\"",
                        "f:2: there is a control character, U+0085",
                        "a: 1\r\nb: 2\rc: \1",
                        "f:3: there is a control character, U+0001",
                        "%YAML 2.0\n---\na: 1",
                        "only YAML 1",
                        "a: &a [*a]",
                        "no finished anchor",
                        "[".repeat(200),
                        "100 levels",
                        bomb,
                        "aliases expand")
                .forEach((yaml, message) -> assertThatThrownBy(() -> read(yaml))
                        .isInstanceOfSatisfying(
                                YamlException.class, e -> assertThat(e.in("f")).contains(message)));
    }

    @Test
    void hexIsSignedOnlyInChroniclesDocuments() {
        String body = "[ 0xffffffffffffffff, 0x8000000000000000, 0xff, '0xffffffffffffffff' ]";
        Value signed = read("[ -1, " + Long.MIN_VALUE + ", 255, '0xffffffffffffffff' ]");
        assertThat(read("--- !!data\n" + body)).isEqualTo(signed);
        assertThat(new YamlReader(body, Dialect.WIRE, true).next().orElseThrow().body())
                .isEqualTo(signed);
        assertThat(read(body)).isNotEqualTo(signed);
    }
}
