package org.wirebench.message.type;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BinaryFormsTest {
    /** A form may turn a value down, but the widest never does, and none that is chosen changes one. */
    @Property(seed = "1", tries = 300)
    void theWidestFormsKeepAnyValue(@ForAll long high, @ForAll long low, @ForAll short scale) {
        Instant time = Instant.ofEpochSecond(high % Instant.MAX.getEpochSecond(), Math.floorMod(low, 1_000_000_000));
        BigInteger big = BigInteger.valueOf(high).shiftLeft(64).add(BigInteger.valueOf(low));
        for (Object value : List.of(
                time,
                new UUID(high, low),
                big,
                new BigDecimal(big, scale),
                LocalTime.ofNanoOfDay(Math.floorMod(low, 86_400_000_000_000L)))) {
            assertThat(BinaryForms.widest(value.getClass()).orElseThrow().keeps(value))
                    .as("%s", value)
                    .isTrue();
        }
    }

    @Property(seed = "1", tries = 300)
    void millisecondsAreChosenOnlyForWholeOnes(@ForAll int seconds, @ForAll @IntRange(max = 999_999_999) int nanos) {
        Instant time = Instant.ofEpochSecond(seconds, nanos);
        List<BinaryForm> forms = BinaryForms.of(Instant.class, time);
        assertThat(forms.get(0).keeps(time)).isEqualTo(nanos % 1_000_000 == 0);
        assertThat(forms.get(1).keeps(time)).isTrue();
    }
}
