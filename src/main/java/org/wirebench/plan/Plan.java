package org.wirebench.plan;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.KeyField;
import org.wirebench.message.Payload;

/**
 * What the user asked to have measured.
 *
 * @param experiments without the control, which is in each
 * @param messages where those payloads came from that are the user's own
 * @param classPath the user's own jars and folders
 */
public record Plan(
        List<Experiment> experiments,
        OperationSettings work,
        List<MessageOrigin> messages,
        Preset preset,
        boolean constant,
        Load load,
        List<Budget> budgets,
        ForkJvm jvm,
        JmhFlags jmh,
        List<Path> classPath,
        List<String> commandLine) {
    // Beyond this, most collectors do little but collect.
    private static final double FULLEST_HEAP = 0.7;
    // The rest is for this JVM, the forks' code and threads, and the system.
    private static final double USABLE_MEMORY = 0.9;
    private static final double GIB = 1 << 30;

    public Plan {
        if (!budgets.isEmpty() && !jmh.options().getBenchModes().isEmpty()) {
            throw new BadInputException(
                    "-bm does not time every message, so it cannot judge a budget. Leave out -bm or --budget.");
        }
        if (!budgets.isEmpty()
                && experiments.stream()
                        .allMatch(experiment -> experiment.providers().isEmpty())) {
            throw new BadInputException(
                    "--budget has nothing to judge, because noop gets no verdict. Name a codec, as in --codec sbe.");
        }
        if (load.findRate()
                && (budgets.stream().noneMatch(Budget::limitsTime)
                        || !load.values(Condition.RATE).isEmpty())) {
            throw new BadInputException(
                    "--find-rate chooses the rate that keeps a limit on time. Leave out --rate, and give one, as in --budget 'p99.9<100us'.");
        }
        if ((double) load.liveSetBytes() > FULLEST_HEAP * (double) MemorySizes.bytes(jvm.heap())) {
            throw new BadInputException("--live-set " + load.liveSet() + " would fill more than 70% of the "
                    + jvm.heap() + " heap. Raise --heap.");
        }
        if (!load.cpus().isEmpty() && Set.copyOf(load.cpus()).size() != jmh.threads()) {
            throw new BadInputException("--cpu needs a CPU of its own for each of the " + jmh.threads()
                    + " measuring threads, as in -t 2 --cpu 2,3.");
        }
    }

    public List<Payload> payloads() {
        return Experiment.payloads(experiments);
    }

    /** Each group's control comes first. */
    public List<RowKey> keys(Experiment experiment) {
        return load
                .vary(RowKey.of(
                        Registry.NOOP,
                        experiment.payload().id(),
                        experiment.op().id(),
                        experiment.via().id(),
                        jvm.collector().id()))
                .stream()
                .flatMap(control -> Stream.concat(
                        Stream.of(control),
                        experiment.providers().stream().map(provider -> control.withCodec(provider.id()))))
                .toList();
    }

    public List<RowKey> keys() {
        return experiments.stream()
                .flatMap(experiment -> keys(experiment).stream())
                .toList();
    }

    /** The codec, and whatever else tells a row from the others of this plan. */
    public String label(RowKey key) {
        List<RowKey> keys = keys();
        return key.codec()
                + key.conditions().entrySet().stream()
                        .filter(condition -> keys.stream()
                                .anyMatch(other -> !condition
                                        .getValue()
                                        .equals(other.conditions().get(condition.getKey()))))
                        .map(condition -> " " + condition.getKey().describe(condition.getValue()))
                        .collect(Collectors.joining());
    }

    /** Why none of an experiment's rows can run on a machine with this much memory. */
    public Optional<String> obstacle(Experiment experiment, ForkTiming timing, long memoryBytes) {
        // A pre-touched heap that does not fit would have the kernel kill some process, and not always the fork.
        long needed = timing.memoryBytes(experiment.via());
        if ((double) needed > USABLE_MEMORY * (double) memoryBytes) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "it needs about %.1f GiB with a heap of %s%s, and this machine has %.1f GiB. A smaller --heap may do.",
                    (double) needed / GIB,
                    timing.jvm().heap(),
                    experiment.via().hasPeer() ? " at each end" : "",
                    (double) memoryBytes / GIB));
        }
        boolean nothingToRead = experiment.op() == Op.READ_ONE
                && KeyField.of(experiment.payload().shape(), work.field()).isEmpty();
        return nothingToRead ? Optional.of(KeyField.NONE) : Optional.empty();
    }

    /** The plan that tries a rate that was found. */
    public Plan pacedAt(long rate) {
        return new Plan(
                experiments,
                work,
                messages,
                preset,
                constant,
                load.pacedAt(rate),
                budgets,
                jvm,
                jmh,
                classPath,
                commandLine);
    }

    public boolean isPaced() {
        return !load.values(Condition.RATE).isEmpty();
    }

    public int forks() {
        return jmh.options().getForkCount().orElse(preset.forks(keys().size()));
    }

    public ForkTiming timing(Payload payload) {
        return new ForkTiming(this, payload.approximateBytes());
    }

    /** The measured time up to which a row may be stretched; none when the user has set the durations. */
    public int capSeconds() {
        return hasExplicitDurations() ? 0 : length().capSeconds() / load.capShare();
    }

    /** How long a fork may wait for its JVM to settle; not at all when the user has set the warm-up. */
    public long warmUpCapMs() {
        boolean explicit = jmh.options().getWarmupIterations().hasValue()
                || jmh.options().getWarmupTime().hasValue();
        return explicit ? 0 : preset.warmUpCapMs;
    }

    public RunSettings settings() {
        boolean custom = warmUpCapMs() == 0 || hasExplicitDurations();
        Map<String, String> heaps = new LinkedHashMap<>();
        payloads()
                .forEach(
                        payload -> heaps.put(payload.id(), timing(payload).jvm().heap()));
        heaps.values().removeIf(jvm.heap()::equals);
        return new RunSettings(
                custom ? "custom" : preset.id(),
                forks(),
                jmh.threads(),
                jvm.heap(),
                constant,
                capSeconds(),
                load.liveSet(),
                load.cpus(),
                budgets.stream().map(Budget::text).toList(),
                messages,
                heaps,
                work.field(),
                work.fsync(),
                load.arrivals(),
                load.findRate());
    }

    Preset.Length length() {
        return isPaced() ? preset.paced : preset.backToBack;
    }

    private boolean hasExplicitDurations() {
        return jmh.options().getMeasurementIterations().hasValue()
                || jmh.options().getMeasurementTime().hasValue();
    }
}
