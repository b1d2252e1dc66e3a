package org.wirebench.cli;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.fork.Pinning;
import org.wirebench.measure.Arrivals;
import org.wirebench.plan.Collector;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Load;
import org.wirebench.plan.MemorySizes;
import org.wirebench.plan.Rates;
import picocli.CommandLine.Option;

/** The options that say under what conditions to measure. */
final class LoadOptions {
    // One of each kind: a flyweight, two Chronicle wires, JSON and YAML. A codec that allocates takes minutes a row.
    private static final List<String> SHORT_LIST = List.of("binary-wire", "raw-wire", "sbe", "jackson", "snakeyaml");
    private static final List<String> SHORTEST_LIST = List.of("raw-wire", "jackson");

    @Option(
            names = "--rate",
            paramLabel = "N",
            description =
                    "Send N messages a second, and time each from when it was due: 10000, 10k, 100k/s, or a list.")
    private List<String> rates = new ArrayList<>();

    @Option(
            names = "--arrivals",
            paramLabel = "even|poisson|burst:N",
            description = "How messages fall due, in the replayed queue and with --rate. Default: even.")
    private String arrivals = "even";

    @Option(
            names = "--find-rate",
            description = "With a budget: the highest rate that keeps it, found by replay and then tried.")
    private boolean findRate;

    @Option(
            names = "--gc",
            split = ",",
            paramLabel = "GC",
            description = "Collectors: g1, parallel, serial, zgc, shenandoah. Default: g1.")
    private List<String> collectors = new ArrayList<>();

    @Option(
            names = "--live-set",
            paramLabel = "SIZE",
            description = "Keep this much long-lived data on the heap, such as 500m.")
    private @Nullable String liveSet;

    @Option(
            names = "--cpu",
            split = ",",
            paramLabel = "N",
            description = "Pin the measuring thread to this CPU; with -t, one for each.")
    private List<Integer> cpus = new ArrayList<>();

    /** The codecs to run when the user names none, if the usual ones would take too long. */
    Optional<List<String>> shortList() {
        return rates.isEmpty() && !findRate
                ? Optional.empty()
                : Optional.of(groups() == 1 ? SHORT_LIST : SHORTEST_LIST);
    }

    /** With the short list, the groups share one cap, so that the run still ends in minutes. */
    Load load(boolean shortListed) {
        checkCpus();
        Arrivals pattern = arrivals(arrivals);
        if (varied().getOrDefault(Condition.RATE, List.of()).stream()
                .anyMatch(rate -> Long.parseLong(rate) < pattern.burst())) {
            throw new BadInputException("--arrivals " + pattern.id()
                    + " would leave over a second between bursts. Use a smaller burst, or a higher --rate.");
        }
        return new Load(
                varied(),
                liveSet == null ? null : MemorySizes.parse("--live-set", liveSet),
                cpus,
                shortListed && !rates.isEmpty() ? groups() : 1,
                pattern.id(),
                findRate);
    }

    static Arrivals arrivals(String text) {
        return Arrivals.parse(text)
                .orElseThrow(() -> new BadInputException(
                        "--arrivals '" + text + "' is no pattern. Write even, poisson or burst:N, as in burst:100."));
    }

    private int groups() {
        return varied().values().stream()
                .mapToInt(values -> Math.max(1, values.size()))
                .reduce(1, Math::multiplyExact);
    }

    private Map<Condition, List<String>> varied() {
        return Map.of(
                Condition.GC,
                collectors.stream()
                        .map(id -> Collector.byId(id).id())
                        .distinct()
                        .toList(),
                Condition.RATE,
                rates.stream()
                        .flatMap(list -> Rates.parse(list).stream())
                        .distinct()
                        .map(String::valueOf)
                        .toList());
    }

    private void checkCpus() {
        if (cpus.isEmpty()) {
            return;
        }
        BitSet allowed = Pinning.allowedCpus();
        for (int cpu : cpus) {
            if (allowed.isEmpty()) {
                throw new BadInputException("--cpu cannot pin a thread on this system. Leave it out.");
            } else if (cpu < 0 || !allowed.get(cpu)) {
                throw new BadInputException(
                        "--cpu " + cpu + " is not among the CPUs that this process may use, " + allowed
                                + ". Choose one of those; for an isolated CPU, start java under taskset with that CPU in its list.");
            }
        }
    }
}
