package org.wirebench.plan;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.wirebench.codec.CodecProvider;
import org.wirebench.message.Payload;
import org.wirebench.transport.Via;

/** Some codecs, doing one thing to one message. Its rows share a control, and may be compared. */
public record Experiment(Payload payload, Op op, Via via, List<CodecProvider> providers) {
    /** Every combination that makes sense, each payload's together. */
    public static List<Experiment> all(
            List<Payload> payloads, List<Op> ops, List<Via> vias, List<CodecProvider> providers) {
        List<Experiment> all = new ArrayList<>();
        for (Payload payload : payloads) {
            for (Op op : ops) {
                vias.stream().filter(op::goesWith).forEach(via -> all.add(new Experiment(payload, op, via, providers)));
            }
        }
        return all;
    }

    public static List<Payload> payloads(List<Experiment> experiments) {
        Set<String> seen = new HashSet<>();
        return experiments.stream()
                .map(Experiment::payload)
                .filter(payload -> seen.add(payload.id()))
                .toList();
    }

    /** The codecs that any of the experiments runs on this payload. */
    public static List<CodecProvider> providers(List<Experiment> experiments, Payload payload) {
        Set<String> seen = new HashSet<>();
        return experiments.stream()
                .filter(experiment -> experiment.payload().id().equals(payload.id()))
                .flatMap(experiment -> experiment.providers().stream())
                .filter(provider -> seen.add(provider.id()))
                .toList();
    }

    public Optional<CodecProvider> provider(String codec) {
        return providers.stream()
                .filter(provider -> provider.id().equals(codec))
                .findFirst();
    }

    public Experiment with(List<CodecProvider> others) {
        return new Experiment(payload, op, via, others);
    }
}
