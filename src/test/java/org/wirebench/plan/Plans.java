package org.wirebench.plan;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Payloads;
import org.wirebench.transport.Via;

/** Plans as the command line would make them. */
public final class Plans {
    private Plans() {}

    public static Plan of(
            String payload,
            Via via,
            String heap,
            Map<Condition, List<String>> varied,
            String codecs,
            String... jmhFlags) {
        return of(payload, via, heap, varied, codecs, Pairing.NONE, null, jmhFlags);
    }

    public static Plan of(String codecs, Pairing pairing, Shard shard, String... jmhFlags) {
        return of("six-field", Via.MEMORY, null, Map.of(), codecs, pairing, shard, jmhFlags);
    }

    private static Plan of(
            String payload,
            Via via,
            String heap,
            Map<Condition, List<String>> varied,
            String codecs,
            Pairing pairing,
            Shard shard,
            String... jmhFlags) {
        JmhFlags jmh = new JmhFlags(List.of(jmhFlags));
        return new Plan(
                List.of(new Experiment(
                        Payloads.byId(payload),
                        Op.ROUNDTRIP,
                        via,
                        Stream.of(codecs.split(",", -1))
                                .map(new Registry()::byId)
                                .toList())),
                OperationSettings.USUAL,
                List.of(),
                Preset.DEFAULT,
                false,
                new Load(varied, null, List.of(), 1, "even", false),
                List.of(),
                ForkJvm.of(heap, jmh.options(), List.of()),
                jmh,
                List.of(),
                pairing,
                shard,
                List.of());
    }
}
