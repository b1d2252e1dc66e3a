package org.wirebench.run;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.wirebench.BadInputException;
import org.wirebench.fork.ForkSpec;
import org.wirebench.message.Payload;
import org.wirebench.result.RowKey;

/** {@code -bm}: an ordinary JMH run of the bare operation, with JMH's ordinary output and no run folder. */
public final class BareRun {
    private static final String BENCHMARK = "org.wirebench.jmh.Bare.operation";

    private static final Map<String, Function<RowKey, String>> PARAMETERS =
            Map.of("codec", RowKey::codec, "payload", RowKey::payload, "op", RowKey::op, "via", RowKey::via);

    private BareRun() {}

    /** Returns the rows that gave no result, apart from unsupported ones while any codec is supported. */
    public static List<String> measure(Plan plan, RunClasses classes) throws IOException {
        if (plan.isPaced() || plan.collectors().size() > 1) {
            throw new BadInputException(
                    "-bm runs the bare operation back to back, under one collector. Leave out --rate, and give --gc one name.");
        }
        plan.jmh().checkProfilers();
        plan.jvm().probe();

        List<RowKey> keys = plan.keys();
        long combinations = PARAMETERS.values().stream()
                .mapToLong(part -> values(keys, part).length)
                .reduce(1, (a, b) -> a * b);
        if (combinations != keys.size()) {
            throw new BadInputException(
                    "-bm runs every combination of codec, payload, operation and transport, and this selection is not all of them. Give --op one name, or leave out -bm.");
        }
        // JMH has one heap and one length for all its rows, and cannot leave one of them out.
        Timing timing =
                plan.timing(Collections.max(plan.payloads(), Comparator.comparingLong(Payload::approximateBytes)));
        for (Experiment experiment : plan.experiments()) {
            Rows.obstacle(plan, experiment, timing, Machine.memoryBytes()).ifPresent(why -> {
                throw new BadInputException(
                        "-bm cannot run " + experiment.payload().id() + ": " + why);
            });
        }
        ForkSpec spec = plan.forkSpec(null, false, Path.of(""));
        if (plan.forks() == 0) {
            spec.toSystemProperties();
        }
        List<RowRun> rows = Rows.of(plan, classes);
        boolean noneFits = rows.stream().noneMatch(row -> !row.key().isControl() && row.forksLeft() > 0);
        List<String> missing = new ArrayList<>(rows.stream()
                .filter(row -> noneFits || row.hasFailed() || row.forksLeft() > 0)
                .map(row -> name(part -> requireNonNull(PARAMETERS.get(part)).apply(row.key())))
                .toList());
        try {
            for (RunResult result : new Runner(options(plan, keys, timing, spec)).run()) {
                missing.remove(name(result.getParams()::getParam));
            }
        } catch (RunnerException e) {
            if (e.getCause() == null || e.getCause() instanceof IOException) {
                throw new BadInputException("JMH cannot run: " + e.getMessage(), e);
            }
        }
        return missing;
    }

    private static String name(UnaryOperator<String> parameter) {
        return parameter.apply("codec") + " on " + parameter.apply("payload") + " (" + parameter.apply("op") + ", "
                + parameter.apply("via") + ")";
    }

    private static String[] values(List<RowKey> keys, Function<RowKey, String> part) {
        return keys.stream().map(part).distinct().toArray(String[]::new);
    }

    private static Options options(Plan plan, List<RowKey> keys, Timing timing, ForkSpec spec) {
        CommandLineOptions user = plan.jmh().without("-e", "-p", "-jvmArgsAppend", "-jvmArgsPrepend");
        // Nothing here watches the JVM settle, so the warm-up is the longest that the preset allows.
        int warmUps = 4;
        boolean throughput = user.getBenchModes().contains(Mode.Throughput);
        ChainedOptionsBuilder options = new OptionsBuilder();
        PARAMETERS.forEach((name, part) -> options.param(name, values(keys, part)));
        return options.parent(user)
                .include(Pattern.quote(BENCHMARK))
                .timeUnit(user.getTimeUnit().orElse(throughput ? TimeUnit.SECONDS : TimeUnit.NANOSECONDS))
                .forks(plan.forks())
                .warmupIterations(user.getWarmupIterations().orElse(warmUps))
                .warmupTime(user.getWarmupTime().orElse(TimeValue.milliseconds(plan.preset().warmUpCapMs / warmUps)))
                .measurementIterations(timing.iterations())
                .measurementTime(timing.iterationTime())
                .jvm(plan.jvm().executable())
                .jvmArgs(timing.jvm().flagsWith(plan.collectors().get(0), spec.toJvmFlags()))
                .build();
    }
}
