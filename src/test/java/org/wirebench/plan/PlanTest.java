package org.wirebench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.wirebench.message.Payloads;
import org.wirebench.transport.Via;

class PlanTest {
    private static final long GIB = 1L << 30;

    @Test
    void structLargeFitsIn16GibAndSaysSoWhereItDoesNot() {
        assertThat(obstacle("struct-large", Via.MEMORY, null, 16 * GIB)).isEmpty();
        assertThat(obstacle("struct-large", Via.MEMORY, null, 8 * GIB))
                .get()
                .asString()
                .contains("heap of 7g", "8.0 GiB");
        assertThat(obstacle("struct-large", Via.TCP, null, 16 * GIB))
                .get()
                .asString()
                .contains("at each end");
        assertThat(obstacle("struct-large", Via.MEMORY, "4g", 8 * GIB)).isEmpty();
    }

    @Test
    void largerMessagesGetFewerSamplesButAlwaysAMedian() {
        assertThat(Stream.of("six-field", "blog-user", "struct-small", "struct-medium", "struct-large")
                        .map(id -> new MessageScale(Payloads.byId(id).approximateBytes()).samples(1_000_000)))
                .containsExactly(1_000_000L, 1_000_000L, 1_000L, 20L, 20L);
    }

    @Test
    void eachCombinationOfConditionsIsAGroupWithItsOwnControlFirst() {
        Plan plan = Plans.of(
                "six-field",
                Via.MEMORY,
                null,
                Map.of(Condition.GC, List.of("g1", "zgc"), Condition.RATE, List.of("10", "2000")),
                "sbe");
        assertThat(plan.keys())
                .map(RowKey::slug)
                .map(slug -> slug.replace("_six-field_roundtrip_memory", ""))
                .containsExactly(
                        "noop_g1_10",
                        "sbe_g1_10",
                        "noop_g1_2000",
                        "sbe_g1_2000",
                        "noop_zgc_10",
                        "sbe_zgc_10",
                        "noop_zgc_2000",
                        "sbe_zgc_2000");
        assertThat(plan.label(plan.keys().get(7))).isEqualTo("sbe collector zgc at 2,000/s");
    }

    @Test
    void aLongerOrLargerForkIsAllowedMoreTime() {
        Plan plan = plan("six-field", Via.MEMORY, null);
        RowKey key = plan.keys().get(1);
        ForkTiming timing = plan.timing(Payloads.SIX_FIELD);
        // Twice 0.15 s of warm-up, 6 s of settling and 2 s of measuring; 5 s for the heap; 30 s of grace.
        assertThat(timing.allowedTime(key, 8).toSeconds()).isEqualTo(51);
        assertThat(timing.allowedTime(key, 48).toSeconds()).isEqualTo(71);
        assertThat(plan.timing(Payloads.byId("struct-large"))
                        .allowedTime(key, 2)
                        .toSeconds())
                .isGreaterThan(400);
    }

    @Test
    void aForecastCountsOnlyTheForksThatAreLeft() {
        Plan plan = plan("six-field", Via.MEMORY, null);
        Forecast whole = Forecast.of(plan, Map.of());
        Forecast rest =
                Forecast.of(plan, Map.of(plan.keys().get(0), 3, plan.keys().get(1), 1));
        assertThat(List.of(whole.rows(), whole.forks(), rest.rows(), rest.forks()))
                .containsExactly(2, 6, 1, 2);
        assertThat(rest.least().multipliedBy(3)).isCloseTo(whole.least(), java.time.Duration.ofMillis(1));
    }

    private static Optional<String> obstacle(String payload, Via via, String heap, long memory) {
        Plan plan = plan(payload, via, heap);
        Experiment experiment = plan.experiments().get(0);
        return plan.obstacle(experiment, plan.keys().get(0), memory);
    }

    private static Plan plan(String payload, Via via, String heap) {
        return Plans.of(payload, via, heap, Map.of(), "jackson");
    }
}
