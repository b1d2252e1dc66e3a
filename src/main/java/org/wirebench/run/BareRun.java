package org.wirebench.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.wirebench.BadInputException;
import org.wirebench.TempFolder;
import org.wirebench.fork.ForkJob;
import org.wirebench.message.Payload;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.ForkTiming;
import org.wirebench.plan.Plan;
import org.wirebench.plan.RowKey;
import org.wirebench.run.host.Host;

/** {@code -bm}: an ordinary JMH run of the bare operation, with JMH's ordinary output and no run folder. */
public final class BareRun {
    // Nothing here watches the JVM settle, so these take the longest that the preset allows.
    private static final int WARM_UPS = 4;

    private BareRun() {}

    public static JmhLauncher launcher(Plan plan) {
        CommandLineOptions user = plan.jmh().without("-e", "-p", "-jvmArgsAppend", "-jvmArgsPrepend");
        JmhOutputs.checkProfilers(user);
        TimeUnit unit = user.getBenchModes().contains(Mode.Throughput) ? TimeUnit.SECONDS : TimeUnit.NANOSECONDS;
        return new JmhLauncher(
                new OptionsBuilder()
                        .parent(user)
                        .timeUnit(user.getTimeUnit().orElse(unit))
                        .forks(plan.forks())
                        .build(),
                null);
    }

    /** Returns the rows that gave no result, apart from unsupported ones while any codec is supported. */
    public static List<String> measure(Plan plan, VariantClasses classes, Host host, Launcher launcher)
            throws IOException {
        if (plan.isPaced()
                || !plan.load().arrivals().equals("even")
                || plan.load().values(Condition.GC).size() > 1) {
            throw new BadInputException(
                    "-bm runs the bare operation back to back, under one collector. Leave out --rate and --arrivals, and give --gc one name.");
        }
        if (plan.forks() == 0 && !plan.classPath().isEmpty()) {
            throw new BadInputException("-f 0 runs in this JVM, which cannot take --classpath. Use -f 1.");
        }
        long memoryBytes = host.describe(plan).memoryBytes();
        List<RowKey> keys = plan.keys();
        if (keys.size()
                != JmhFork.LABELS.stream()
                        .mapToLong(label -> keys.stream()
                                .map(key -> key.fields().get(label))
                                .distinct()
                                .count())
                        .reduce(1, (a, b) -> a * b)) {
            throw new BadInputException(
                    "-bm runs every combination of codec, payload, operation and transport, and this selection is not all of them. Give --op one name, or leave out -bm.");
        }
        // JMH has one heap and one length for all its rows, and cannot leave one of them out.
        ForkTiming timing =
                plan.timing(Collections.max(plan.payloads(), Comparator.comparingLong(Payload::approximateBytes)));
        for (Experiment experiment : plan.experiments()) {
            plan.obstacle(experiment, plan.keys(experiment).get(0), memoryBytes).ifPresent(why -> {
                throw new BadInputException(
                        "-bm cannot run " + experiment.payload().id() + ": " + why);
            });
        }
        List<RowRun> rows = RowRun.allOf(plan, classes, host, memoryBytes);
        boolean noneFits = rows.stream().noneMatch(row -> !row.key().isControl() && row.forksLeft() > 0);
        List<String> missing = new ArrayList<>(rows.stream()
                .filter(row -> noneFits || row.hasFailed() || row.forksLeft() > 0)
                .map(row -> name(row.key().fields()::get))
                .toList());
        Options user = plan.jmh().options();
        ForkJob.Schedule schedule = new ForkJob.Schedule(
                "Bare.operation",
                plan.jmh().threads(),
                user.getWarmupIterations().orElse(WARM_UPS),
                ForkTiming.or(user.getWarmupTime(), plan.preset().warmUpCapMs / WARM_UPS)
                        .toNanos(),
                0,
                timing.iterations(),
                timing.iterationTime().toNanos(),
                0,
                false);
        try (TempFolder folder = new TempFolder()) {
            launcher.launch(classes.of(keys.get(0)).job(plan, keys, timing.jvm(), schedule, false, folder))
                    .scores()
                    .forEach(score -> missing.remove(name(score.getParams()::getParam)));
        }
        return missing;
    }

    private static String name(Function<String, @Nullable Object> label) {
        return label.apply("codec") + " on " + label.apply("payload") + " (" + label.apply("op") + ", "
                + label.apply("via") + ")";
    }
}
