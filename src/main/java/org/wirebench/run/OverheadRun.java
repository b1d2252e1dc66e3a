package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.wirebench.analysis.OverheadVerdicts;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.codec.registry.Registry;
import org.wirebench.measure.ClockProbe;
import org.wirebench.message.Payload;
import org.wirebench.message.Payloads;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.Op;
import org.wirebench.result.Overheads;
import org.wirebench.result.Verdict;
import org.wirebench.transport.Via;

/** Times each adapter beside a plain JMH benchmark of its library. The two take short turns, so that noise hits both. */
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

    private static final int FLOOR_FORKS = 3;
    private static final int WARM_UPS = 200;
    private static final int TURNS = 50;
    private static final int QUICK_TURNS = 5;
    private static final int LEAST_ROUNDS = 4;
    private static final int MOST_ROUNDS = 40;
    /** A ratio that is known closely enough gets no more rounds than this to settle which side of the target it is on. */
    private static final int ROUNDS_FOR_A_VERDICT = 8;

    private OverheadRun() {}

    /** Those that have a direct benchmark or, with {@code generated}, a hand-written adapter beside their generated binding. */
    public static List<String> codecs(boolean generated) {
        Registry registry = new Registry();
        return (generated ? registry.defaults() : registry.all())
                .stream()
                        .map(CodecProvider::id)
                        .filter(id -> generated || DIRECT.containsKey(id))
                        .toList();
    }

    /** {@code rounds} is null for as many as each ratio needs. {@code quick} only shows that the forks run. {@code progress} hears of each round. */
    public static Overheads measure(
            List<String> codecs,
            boolean generated,
            @Nullable Integer rounds,
            boolean quick,
            boolean verbose,
            Consumer<String> progress)
            throws IOException {
        Payload payload = generated ? Payloads.SIX_FIELD_GENERATED : Payloads.SIX_FIELD;
        Experiment experiment = new Experiment(
                payload,
                Op.ROUNDTRIP,
                Via.MEMORY,
                codecs.stream().map(new Registry()::byId).toList());
        List<Overheads.Pair> pairs = codecs.stream()
                .map(codec -> new Overheads.Pair(codec, new ArrayList<>(), new ArrayList<>()))
                .toList();
        List<Overheads.FloorSample> floors = new ArrayList<>();
        try (ShortForks runner = new ShortForks(Mode.AverageTime, verbose);
                RunClasses classes = new RunClasses(List.of(experiment), CodecClassPath.bundled())) {
            runner.use(classes);
            for (int fork = 0; fork < (rounds == null ? FLOOR_FORKS : Math.min(rounds, FLOOR_FORKS)); fork++) {
                floors.add(runner.timed(
                        "Timed",
                        Registry.NOOP,
                        0,
                        (record, score, job) -> new Overheads.FloorSample(
                                ClockProbe.typicalNs(
                                        record.histogram(),
                                        requireNonNull(record.clock()).granularityNs()),
                                requireNonNull(record.clock()).readGapNs())));
            }
            for (Overheads.Pair pair : pairs) {
                while (rounds == null
                        ? needsRound(pair, generated, quick)
                        : pair.adapterNs().size() < rounds) {
                    progress.accept(
                            pair.codec() + ", round " + (pair.adapterNs().size() + 1));
                    List<List<Double>> times = runner.inTurns(
                            "Bare.operation",
                            payload,
                            generated ? "Bare.operation" : "direct." + DIRECT.get(pair.codec()),
                            pair.codec(),
                            quick ? QUICK_TURNS : WARM_UPS,
                            quick ? QUICK_TURNS : TURNS);
                    pair.adapterNs().add(times.get(0));
                    pair.directNs().add(times.get(1));
                }
            }
            return new Overheads(runner.describe(), pairs, floors, generated);
        }
    }

    private static boolean needsRound(Overheads.Pair pair, boolean generated, boolean quick) {
        int done = pair.adapterNs().size();
        return done < LEAST_ROUNDS
                || (!quick
                        && done < MOST_ROUNDS
                        && (!OverheadVerdicts.ratio(pair).isWithin(OverheadVerdicts.PRECISION)
                                || (done < ROUNDS_FOR_A_VERDICT
                                        && OverheadVerdicts.of(pair, generated) == Verdict.INCONCLUSIVE)));
    }
}
