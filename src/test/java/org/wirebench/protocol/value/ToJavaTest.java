package org.wirebench.protocol.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.text.Value;
import org.wirebench.text.YamlReader;
import org.wirebench.text.YamlWriter;

class ToJavaTest {
    sealed interface Shape {}

    enum Fixed implements Shape {
        POINT
    }

    record Circle(float radius) implements Shape {}

    record Page<T>(List<T> items) {}

    record Rich(
            byte small,
            long big,
            double real,
            char letter,
            String text,
            Optional<Instant> at,
            BigDecimal exact,
            Map<Integer, Set<String>> groups,
            Page<Shape> shapes) {}

    record Narrow(Integer count, Float ratio, Double real, String text, BigDecimal exact, Fixed fixed) {}

    static final class Plain {
        final int[] numbers;

        Plain(int... numbers) {
            this.numbers = numbers;
        }
    }

    private static Object read(String yaml, Class<?> type) {
        Value body = YamlReader.readAll(yaml.getBytes(UTF_8)).get(0).body();
        return new ToJava(List.of(), (value, declared) -> value, c -> Optional.empty())
                .message(type.getSimpleName(), body, type);
    }

    @Property(tries = 100, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void undoesASnapshot(
            @ForAll byte small,
            @ForAll long big,
            @ForAll double real,
            @ForAll char letter,
            @ForAll String text,
            @ForAll float radius,
            @ForAll BigDecimal exact) {
        Rich rich = new Rich(
                small,
                big,
                real,
                letter,
                text,
                Optional.of(Instant.EPOCH.plusNanos(big)),
                exact,
                Map.of(1, Set.of(text)),
                new Page<>(List.of(new Circle(radius), Fixed.POINT)));
        assertThat(read(YamlWriter.body(new FromJava(object -> Optional.empty()).snapshot(rich)), Rich.class))
                .isEqualTo(rich);
    }

    @Test
    void fillsAClassWithNoDefaultConstructor() {
        assertThat(read("numbers: [1, 2]", Plain.class))
                .usingRecursiveComparison()
                .isEqualTo(new Plain(1, 2));
    }

    @Test
    void aDoubleMayBeWrittenWithMoreOfItsDigitsThanItNeeds() {
        assertThat(read("real: 0.10000000000000001", Narrow.class)).hasFieldOrPropertyWithValue("real", 0.1);
    }

    @Test
    void aNumberWithMoreDigitsThanADoubleIsNeverRounded() {
        Value digits = new Value.Decimal("0.12345678901234567890123");
        ToJava toJava = new ToJava(List.of(), (value, declared) -> value, c -> Optional.empty());
        assertThat(toJava.message("Narrow", new Value.Mapping(List.of(new Value.Entry("exact", digits))), Narrow.class))
                .hasFieldOrPropertyWithValue("exact", new BigDecimal("0.12345678901234567890123"));
        assertThatThrownBy(() -> toJava.message(
                        "Narrow", new Value.Mapping(List.of(new Value.Entry("real", digits))), Narrow.class))
                .hasMessageContainingAll("Narrow.real", "does not fit");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "count: 3000000000",
                "count: 1.5",
                "ratio: 0.123456789012",
                "real: 9007199254740993",
                "text: 1.10",
                "exact: 1.10",
                "fixed: LINE"
            })
    void refusesWhatItWouldHaveToChange(String field) {
        assertThatThrownBy(() -> read(field, Narrow.class))
                .isInstanceOf(ToJava.Misfit.class)
                .hasMessageStartingWith("Narrow." + field.substring(0, field.indexOf(':') + 1));
    }
}
