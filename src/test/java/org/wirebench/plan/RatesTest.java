package org.wirebench.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.BadInputException;

class RatesTest {
    @Test
    void readsNumbersUnitsAndLists() {
        assertThat(Rates.parse("10000,100k/s, 1.5K,2M,10k")).containsExactly(10_000L, 100_000L, 1_500L, 2_000_000L);
        assertThat(Rates.parse("100/s,500/s")).containsExactly(100L, 500L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "0", "-5", "fast", "10k/m", "1,500", "10,000/s", "10.000", "0.0001k", "0.0k", "101m", "10k,"
            })
    void refusesWhatItWouldHaveToGuessAt(String rate) {
        assertThatThrownBy(() -> Rates.parse(rate))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("as in");
    }
}
