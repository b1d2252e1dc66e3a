package org.wirebench.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTextTest {
    private static final List<String> SCALARS = List.of(
            "1.50",
            "-0",
            "1e3",
            "true",
            "null",
            "\"\"",
            "\"a\\\"],\\\\\"",
            "\"\\u00e9 $1 #\"",
            "123456789012345678901");

    private static String json(Random random, int depth) {
        int kind = depth == 0 ? random.nextInt(2) : depth > 3 ? 2 : random.nextInt(4);
        String gap = List.of("", " ", "\n  ").get(random.nextInt(3));
        return kind >= 2
                ? SCALARS.get(random.nextInt(SCALARS.size()))
                : IntStream.range(0, random.nextInt(4))
                        .mapToObj(i -> gap + (kind == 0 ? "\"k" + i + "\":" + gap : "") + json(random, depth + 1))
                        .collect(Collectors.joining(",", kind == 0 ? "{" : "[", gap + (kind == 0 ? "}" : "]")));
    }

    @Test
    void replacesOneValueAndKeepsEveryOtherCharacter() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            String before = "[ " + json(random, 0) + ",\t";
            String after = " ," + json(random, 1) + "]\n";
            String whole = before + json(random, 1) + after;
            JsonText text = JsonText.of(whole).orElseThrow();
            List<Value> items = new ArrayList<>(((Value.Sequence) text.value()).items());
            assertThat(text.with(text.value())).isEqualTo(whole);
            items.set(1, new Value.Text("<$1>"));
            assertThat(text.with(new Value.Sequence(items))).isEqualTo(before + "\"<$1>\"" + after);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a: 1", "{a: 1}", "{\"a\": 1} {\"a\": 2}", "{\"a\": /* 2 */ 1}", "[1", "\"a\""})
    void takesNothingElse(String text) {
        assertThat(JsonText.of(text)).isEmpty();
    }
}
