package org.wirebench.protocol;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case must find its golden file. ExampleProjectIT runs this under JUnit 6 and {@code -parameters} too. */
@ExtendWith(TranscriptExtension.class)
class CaseNamesTest {
    static Stream<Arguments> arguments() {
        return Stream.of(
                Arguments.of("EURUSD", 'x'),
                Arguments.of("{\"a\": \"b\\c\"}", '\''),
                Arguments.of("two\nlines\tand\u0001", '"'),
                Arguments.of("", null),
                Arguments.of("long".repeat(200), List.of("\"own quotes\"")),
                Arguments.of(Named.of("named", "payload"), 7));
    }

    @ParameterizedTest
    @MethodSource
    void arguments(String text, Object other, Transcript transcript) {
        transcript.sent(String.valueOf(other));
    }

    @ParameterizedTest(name = "{0} is \"{1}\"")
    @CsvSource("7, seven")
    void pattern(int size, String word, Transcript transcript) {
        transcript.sent(size);
    }

    @ParameterizedTest
    @CsvSource(
            useHeadersInDisplayName = true,
            value = {"SIZE, WORD", "7, seven"})
    void headers(int size, String word, Transcript transcript) {
        transcript.sent(size);
    }

    @Nested
    @ParameterizedClass
    @ValueSource(strings = "EURUSD")
    class ByConstructor {
        private final String pair;

        ByConstructor(String pair) {
            this.pair = pair;
        }

        @Test
        void quotes(Transcript transcript) {
            transcript.sent(pair);
        }
    }

    @Nested
    @ParameterizedClass
    @ValueSource(strings = "EURUSD")
    class ByField {
        @Parameter
        String pair;

        @Test
        void quotes(Transcript transcript) {
            transcript.sent(pair);
        }
    }
}
