package org.wirebench.plan;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.wirebench.BadInputException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.codec.registry.Registry;
import org.wirebench.message.KeyField;
import org.wirebench.message.Payload;

/**
 * What the user asked to have measured.
 *
 * @param experiments without the control, which is in each
 * @param messages where those payloads came from that are the user's own
 * @param classPath the user's own jars and folders
 * @param shard null for the whole plan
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
        Pairing pairing,
        @Nullable Shard shard,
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
        boolean hasContest = lineUp(experiments, load, jvm, pairing).stream().anyMatch(rows -> rows.size() > 1);
        if (pairing.isUsed() && !jmh.options().getBenchModes().isEmpty()) {
            throw new BadInputException("-bm runs no variants. Leave it out, or put the library on --classpath.");
        } else if (hasContest) {
            requireFitForTurns(load, jmh);
        }
        if (!hasContest && (pairing.tolerance() != null || !pairing.paired().isEmpty())) {
            throw new BadInputException(
                    "there is nothing to compare side by side. Name two codecs with --paired, or two variants with --baseline, --jdk or codec@version.");
        } else if (shard != null && !jmh.options().getBenchModes().isEmpty()) {
            throw new BadInputException(
                    "-bm writes no run folder, so its shards could not be merged. Leave out -bm or --shard.");
        }
    }

    public List<Payload> payloads() {
        return Experiment.payloads(experiments);
    }

    /** The rows of this shard. Each group's control comes first. */
    public List<RowKey> keys() {
        return withControls(share());
    }

    public List<RowKey> keys(Experiment experiment) {
        return withControls(lineUp(List.of(experiment), load, jvm, pairing)).stream()
                .filter(Set.copyOf(keys())::contains)
                .toList();
    }

    /** The rows of every shard. */
    public List<RowKey> allKeys() {
        return withControls(lineUp(experiments, load, jvm, pairing));
    }

    /** The rows that take turns, each list with its first variant first. */
    public List<List<RowKey>> contests() {
        return share().stream().filter(rows -> rows.size() > 1).toList();
    }

    public String describe(Experiment experiment) {
        return experiment.payload().id() + ", " + experiment.op().id() + ", via "
                + experiment.via().id() + ": "
                + keys(experiment).stream().map(RowKey::name).distinct().collect(Collectors.joining(" "));
    }

    /** The codec, and whatever else tells a row from the others of this plan. */
    public String label(RowKey key) {
        List<RowKey> keys = keys();
        return key.name()
                + key.conditions().entrySet().stream()
                        .filter(condition -> keys.stream()
                                .anyMatch(other -> !condition
                                        .getValue()
                                        .equals(other.conditions().get(condition.getKey()))))
                        .map(condition -> " " + condition.getKey().describe(condition.getValue()))
                        .collect(Collectors.joining());
    }

    /** Why a row cannot run, whatever its codec, on a machine with this much memory. */
    public Optional<String> obstacle(Experiment experiment, RowKey key, long memoryBytes) {
        ForkTiming timing = timing(experiment.payload());
        int alive = Math.max(1, contestOf(key).size());

        // A pre-touched heap that does not fit would have the kernel kill some process, and not always the fork.
        long needed = alive * timing.memoryBytes(experiment.via());
        if ((double) needed > USABLE_MEMORY * (double) memoryBytes) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "it needs about %.1f GiB with a heap of %s%s, and this machine has %.1f GiB. A smaller --heap may do.",
                    (double) needed / GIB,
                    timing.jvm().heap(),
                    (experiment.via().hasPeer() ? " at each end" : "")
                            + (alive > 1 ? " for each of " + alive + " variants" : ""),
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
                pairing,
                shard,
                commandLine);
    }

    public boolean isPaced() {
        return !load.values(Condition.RATE).isEmpty();
    }

    public int forks() {
        return jmh.options().getForkCount().orElse(preset.forks(allKeys().size()));
    }

    /** The least that a row gets. */
    public int forks(RowKey key) {
        return contestOf(key).isEmpty() ? forks() : rounds().least();
    }

    public RoundLimits rounds() {
        return jmh.options().getForkCount().hasValue() ? RoundLimits.exactly(forks()) : preset.rounds;
    }

    public ForkTiming timing(Payload payload) {
        return new ForkTiming(this, payload.approximateBytes(), false, null);
    }

    public ForkTiming timing(Payload payload, RowKey key) {
        return new ForkTiming(
                this,
                payload.approximateBytes(),
                !contestOf(key).isEmpty(),
                pairing.variantOf(key).jdk());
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
                load.findRate(),
                pairing.jdks().stream().map(Variant.Jdk::description).toList(),
                pairing.tolerance());
    }

    Preset.Length length() {
        return isPaced() ? preset.paced : preset.backToBack;
    }

    private boolean hasExplicitDurations() {
        return jmh.options().getMeasurementIterations().hasValue()
                || jmh.options().getMeasurementTime().hasValue();
    }

    private List<RowKey> contestOf(RowKey key) {
        return experiments.stream()
                .filter(experiment -> pairing.isUsed()
                        && experiment.payload().id().equals(key.payload())
                        && experiment.op().id().equals(key.op())
                        && experiment.via().id().equals(key.via()))
                .flatMap(
                        experiment -> pairing
                                .lineUp(
                                        key.control(),
                                        experiment.providers().stream()
                                                .map(CodecProvider::id)
                                                .toList())
                                .stream())
                .filter(rows -> rows.size() > 1 && rows.contains(key))
                .findFirst()
                .orElse(List.of());
    }

    private List<List<RowKey>> share() {
        List<List<RowKey>> all = lineUp(experiments, load, jvm, pairing);
        return shard == null ? all : shard.shareOf(all);
    }

    /** What must stay on one machine: each contest, each other codec, and a control that has no codecs. */
    private static List<List<RowKey>> lineUp(List<Experiment> experiments, Load load, ForkJvm jvm, Pairing pairing) {
        List<List<RowKey>> all = new ArrayList<>();
        for (Experiment experiment : experiments) {
            List<String> codecs =
                    experiment.providers().stream().map(CodecProvider::id).toList();
            for (RowKey control : load.vary(RowKey.of(
                    Registry.NOOP,
                    experiment.payload().id(),
                    experiment.op().id(),
                    experiment.via().id(),
                    jvm.collector().id()))) {
                all.addAll(codecs.isEmpty() ? List.of(List.of(control)) : pairing.lineUp(control, codecs));
            }
        }
        return all;
    }

    private static List<RowKey> withControls(List<List<RowKey>> rows) {
        return rows.stream()
                .flatMap(List::stream)
                .flatMap(key -> Stream.of(key.control(), key))
                .distinct()
                .toList();
    }

    private static void requireFitForTurns(Load load, JmhFlags jmh) {
        Options options = jmh.options();
        String clash = !load.values(Condition.RATE).isEmpty() || load.findRate()
                ? "--rate or --find-rate. Leave that out; 'report --rate' replays the run at any rate"
                : jmh.threads() > 1
                        ? "-t. Leave that out"
                        : options.getWarmupForkCount().orElse(0) > 0 ? "-wf. Leave that out" : null;
        if (clash != null) {
            throw new BadInputException(
                    "variants take short turns on one thread, which does not go with " + clash + ".");
        }
    }
}
