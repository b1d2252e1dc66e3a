package org.wirebench.run;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.codec.registry.Registry;
import org.wirebench.fork.ForkSpec;
import org.wirebench.fork.Work;
import org.wirebench.message.Payload;
import org.wirebench.result.Budgets;
import org.wirebench.result.MessageOrigin;
import org.wirebench.result.RowKey;
import org.wirebench.result.Settings;

/**
 * What the user asked to have measured.
 *
 * @param experiments without the control, which is in each
 * @param messages where those payloads came from that are the user's own
 * @param classPath the user's own jars and folders
 */
public record Plan(
        List<Experiment> experiments,
        Work work,
        List<MessageOrigin> messages,
        Preset preset,
        boolean constant,
        Load load,
        Budgets budgets,
        ForkJvm jvm,
        JmhFlags jmh,
        List<Path> classPath,
        List<String> commandLine) {
    // Beyond this, most collectors do little but collect.
    private static final double FULLEST_HEAP = 0.7;

    public Plan {
        if (!budgets.texts().isEmpty() && !jmh.options().getBenchModes().isEmpty()) {
            throw new BadInputException(
                    "-bm does not time every message, so it cannot judge a budget. Leave out -bm or --budget.");
        }
        if (!budgets.texts().isEmpty()
                && experiments.stream()
                        .allMatch(experiment -> experiment.providers().isEmpty())) {
            throw new BadInputException(
                    "--budget has nothing to judge, because noop gets no verdict. Name a codec, as in --codec sbe.");
        }
        if ((double) load.liveSetBytes() > FULLEST_HEAP * (double) Sizes.bytes(jvm.heap())) {
            throw new BadInputException("--live-set " + load.liveSet() + " would fill more than 70% of the "
                    + jvm.heap() + " heap. Raise --heap.");
        }
        if (!load.cpus().isEmpty() && Set.copyOf(load.cpus()).size() != jmh.threads()) {
            throw new BadInputException("--cpu needs a CPU of its own for each of the " + jmh.threads()
                    + " measuring threads, as in -t 2 --cpu 2,3.");
        }
    }

    List<Payload> payloads() {
        return Experiment.payloads(experiments);
    }

    List<Collector> collectors() {
        return load.collectors().isEmpty() ? List.of(jvm.collector()) : load.collectors();
    }

    /** The control's key in each of an experiment's groups that runs under this collector. */
    List<RowKey> controls(Experiment experiment, Collector collector) {
        Function<@Nullable Long, RowKey> key = rate -> new RowKey(
                Registry.NOOP,
                experiment.payload().id(),
                experiment.op().id(),
                experiment.via().id(),
                collector.id(),
                rate);
        return isPaced() ? load.rates().stream().map(key).toList() : List.of(key.apply(null));
    }

    List<RowKey> keys(Experiment experiment) {
        return collectors().stream()
                .flatMap(collector -> controls(experiment, collector).stream())
                .flatMap(control -> Stream.concat(
                        Stream.of(control),
                        experiment.providers().stream().map(provider -> control.withCodec(provider.id()))))
                .toList();
    }

    List<RowKey> keys() {
        return experiments.stream()
                .flatMap(experiment -> keys(experiment).stream())
                .toList();
    }

    boolean isPaced() {
        return !load.rates().isEmpty();
    }

    int forks() {
        int rows = experiments.stream()
                        .mapToInt(experiment -> experiment.providers().size() + 1)
                        .sum()
                * collectors().size()
                * Math.max(1, load.rates().size());
        return jmh.options().getForkCount().orElse(preset.forks(rows));
    }

    Timing timing(Payload payload) {
        return new Timing(this, payload.approximateBytes());
    }

    /** The measured time up to which a row may be stretched; none when the user has set the durations. */
    int capSeconds() {
        return hasExplicitDurations() ? 0 : length().capSeconds() / load.capShare();
    }

    /** How long a fork may wait for its JVM to settle; not at all when the user has set the warm-up. */
    long warmUpCapMs() {
        boolean explicit = jmh.options().getWarmupIterations().hasValue()
                || jmh.options().getWarmupTime().hasValue();
        return explicit ? 0 : preset.warmUpCapMs;
    }

    ForkSpec forkSpec(@Nullable Long rate, boolean weigh, Path reportFolder) {
        return new ForkSpec(
                constant,
                warmUpCapMs(),
                rate == null ? 0 : rate,
                load.liveSetBytes(),
                load.cpus(),
                work,
                weigh,
                reportFolder);
    }

    Settings settings() {
        boolean custom = warmUpCapMs() == 0 || hasExplicitDurations();
        Map<String, String> heaps = new LinkedHashMap<>();
        payloads()
                .forEach(
                        payload -> heaps.put(payload.id(), timing(payload).jvm().heap()));
        heaps.values().removeIf(jvm.heap()::equals);
        return new Settings(
                custom ? "custom" : preset.id(),
                forks(),
                jmh.threads(),
                jvm.heap(),
                constant,
                capSeconds(),
                load.liveSet(),
                load.cpus(),
                budgets.texts(),
                messages,
                heaps,
                work.field(),
                work.fsync());
    }

    Preset.Length length() {
        return isPaced() ? preset.paced : preset.backToBack;
    }

    private boolean hasExplicitDurations() {
        return jmh.options().getMeasurementIterations().hasValue()
                || jmh.options().getMeasurementTime().hasValue();
    }
}
