package org.wirebench.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
        return Values.mappings(2);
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
                        "a: 99999999999999999999",
                        "f:1: the number",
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
}
