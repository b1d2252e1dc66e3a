package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Mode;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.Payloads;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.Op;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Overheads;
import org.wirebench.transport.Via;

/** Times each adapter beside a plain JMH benchmark of its library. Their forks take turns, so that drift hits both. */
public final class OverheadRun {
    /** The benchmark in {@code org.wirebench.jmh.direct} for each codec that has one. */
    private static final Map<String, String> DIRECT = Map.of(
            "text-wire", "DirectWire.text",
            "binary-wire", "DirectWire.binary",
            "raw-wire", "DirectWire.raw",
            "bytes-marshallable", "DirectBytes.roundTrip",
            "sbe", "DirectSbe.roundTrip",
            "jackson", "DirectJackson.json",
            "bson", "DirectJackson.bson",
            "snakeyaml", "DirectSnakeYaml.roundTrip",
            "protobuf", "DirectProtobuf.roundTrip",
            "flatbuffers", "DirectFlatBuffers.roundTrip");

    private OverheadRun() {}

    public static List<String> codecs() {
        return new Registry()
                .all().stream()
                        .map(CodecProvider::id)
                        .filter(DIRECT::containsKey)
                        .toList();
    }

    /** {@code iteration} is the length of each of a fork's iterations; {@code progress} hears of each pair of forks. */
    public static Overheads measure(
            List<String> codecs, int forks, Duration iteration, boolean verbose, Consumer<String> progress)
            throws IOException {
        Experiment experiment = new Experiment(
                Payloads.SIX_FIELD,
                Op.ROUNDTRIP,
                Via.MEMORY,
                codecs.stream().map(new Registry()::byId).toList());
        List<Overheads.Pair> pairs = codecs.stream()
                .map(codec -> new Overheads.Pair(codec, new ArrayList<>(), new ArrayList<>()))
                .toList();
        List<Overheads.FloorSample> floors = new ArrayList<>();
        try (ShortForks runner = new ShortForks(Mode.AverageTime, verbose);
                RunClasses classes = new RunClasses(List.of(experiment), List.of())) {
            runner.use(classes);
            for (int fork = 1; fork <= forks; fork++) {
                floors.add(runner.timed(
                        "Timed",
                        Registry.NOOP,
                        0,
                        (record, score, job) -> new Overheads.FloorSample(
                                Percentile.P50.rawValueIn(record.histogram()),
                                requireNonNull(record.clock()).readGapNs())));
                for (Overheads.Pair pair : pairs) {
                    progress.accept(pair.codec() + ", fork " + fork + " of " + forks);
                    // Neither always goes first.
                    for (boolean adapter : List.of(fork % 2 == 0, fork % 2 != 0)) {
                        if (adapter) {
                            pair.adapterNs().add(runner.bare("Bare.operation", pair.codec(), iteration));
                        } else {
                            pair.directNs()
                                    .add(runner.bare("direct." + DIRECT.get(pair.codec()), pair.codec(), iteration));
                        }
                    }
                }
            }
            return new Overheads(runner.describe() + "; " + forks + " forks each", pairs, floors);
        }
    }
}
