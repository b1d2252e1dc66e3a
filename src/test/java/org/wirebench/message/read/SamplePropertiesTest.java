package org.wirebench.message.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.wirebench.message.SeededValues;
import org.wirebench.message.Shape;
import org.wirebench.message.Shape.Field;
import org.wirebench.message.Shape.Scalar;
import org.wirebench.text.Numerals;
import org.wirebench.text.Scalars;
import org.yaml.snakeyaml.Yaml;

class SamplePropertiesTest {
    private static final Shape.Struct LEG = new Shape.Struct(
            "Leg", List.of(new Field("id", Scalar.INT64), new Field("px", new Shape.OptionalOf(Scalar.DOUBLE))));
    private static final Shape.Struct TRADE = new Shape.Struct(
            "Trade",
            List.of(
                    new Field("legs", new Shape.ListOf(LEG)),
                    new Field("grid", new Shape.ListOf(new Shape.ListOf(Scalar.INT32))),
                    new Field("text", new Shape.OptionalOf(Scalar.TEXT)),
                    new Field("flag", Scalar.BOOL)));

    @Property(tries = 20, seed = "1")
    void whatOtherWritersSaveIsReadBackWithItsShape(@ForAll long seed) throws IOException {
        SeededValues values = new SeededValues(seed);
        List<Map<String, Object>> sent =
                Stream.generate(() -> values.message(TRADE)).limit(60).toList();
        Map<String, String> saved = Map.of(
                ".json", new ObjectMapper().writeValueAsString(sent), ".yaml", new Yaml().dumpAll(sent.iterator()));
        for (Map.Entry<String, String> form : saved.entrySet()) {
            Path file = Files.writeString(Files.createTempFile("trade", form.getKey()), form.getValue());
            try {
                UserMessage read = Samples.read(file, "Trade", null, List.of(), 1);
                assertThat(read.payload().shape()).isEqualTo(TRADE);
                assertThat(read.payload().pool(1)).isEqualTo(sent);
            } finally {
                Files.delete(file);
            }
        }
    }

    @Property(tries = 500, seed = "2")
    void aPrintedDoubleIsADouble(@ForAll long bits) {
        double value = Double.longBitsToDouble(bits * 0x9E3779B97F4A7C15L);
        for (String text : List.of(Scalars.real(value), String.format(Locale.ROOT, "%s", value))) {
            assertThat(Numerals.nearest(text, false)).isEqualTo(Double.valueOf(value));
            assertThat(Numerals.keeps(text, false)).as(text).isTrue();
        }
    }

    @Property(tries = 20, seed = "3")
    void aPoolVariesButKeepsSignsDigitsAndCharacterClasses(@ForAll long id) {
        Shape.Struct shape = new Shape.Struct(
                "A",
                List.of(new Field("id", Scalar.INT64), new Field("px", Scalar.DOUBLE), new Field("to", Scalar.TEXT)));
        Map<String, Object> sample = Map.of("id", id, "px", -1.08425, "to", "Fx-07 €🚀");
        List<Map<String, Object>> pool = Variation.pool(shape, Map.of(), sample, 1);
        assertThat(pool).hasSize(1024).startsWith(sample).isEqualTo(Variation.pool(shape, Map.of(), sample, 1));
        assertThat(Set.copyOf(pool)).hasSizeGreaterThan(1000);
        for (Map<String, Object> like : pool) {
            assertThat(like.get("id").toString()).hasSameSizeAs(Long.toString(id));
            assertThat(BigDecimal.valueOf((Double) like.get("px")).toString()).matches("-1\\.\\d{4}[1-9]");
            assertThat((String) like.get("to")).matches("[A-Z][a-z]-0\\d €🚀");
        }
    }

    @Test
    void variationMakesUpNoWordThatYamlTreatsSpecially() {
        Shape.Struct shape = new Shape.Struct("A", List.of(new Field("country", Scalar.TEXT)));
        assertThat(Variation.pool(shape, Map.of(), Map.of("country", "GB"), 1))
                .extracting(like -> like.get("country"))
                .doesNotContain("NO", "ON");
    }
}
