package org.wirebench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.wirebench.codec.registry.Registry;
import org.wirebench.fork.Op;
import org.wirebench.fork.Work;
import org.wirebench.message.Payloads;
import org.wirebench.result.Budgets;
import org.wirebench.transport.Via;

class ScaleTest {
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
                        .map(id -> new Scale(Payloads.byId(id).approximateBytes()).samples(1_000_000)))
                .containsExactly(1_000_000L, 1_000_000L, 1_000L, 20L, 20L);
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
        return Rows.obstacle(plan, experiment, plan.timing(experiment.payload()), memory);
    }

    private static Plan plan(String payload, Via via, String heap) {
        JmhFlags jmh = new JmhFlags(List.of("-jvmArgs", "-Dnone"));
        return new Plan(
                List.of(new Experiment(
                        Payloads.byId(payload), Op.ROUNDTRIP, via, List.of(new Registry().byId("jackson")))),
                Work.USUAL,
                List.of(),
                Preset.DEFAULT,
                false,
                new Load(List.of(), List.of(), null, List.of(), 1),
                Budgets.parse(List.of(), GIB),
                ForkJvm.of(heap, jmh.options()),
                jmh,
                List.of(),
                List.of());
    }
}
