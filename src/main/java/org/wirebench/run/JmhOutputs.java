package org.wirebench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.wirebench.BadInputException;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Window;
import org.wirebench.plan.JmhFlags;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Figures;
import org.wirebench.result.Row;
import org.wirebench.result.Run;

/** What JMH users expect from {@code -rf}, {@code -rff}, {@code -o}, {@code -v} and {@code -prof}, over all our forks. */
public final class JmhOutputs {
    private final Options options;
    private final ResultFormatType format;
    private final @Nullable String resultFile;

    private boolean logBegun;

    public JmhOutputs(Options options) {
        this.options = options;
        checkProfilers(options);
        format = options.getResultFormat().orElse(Defaults.RESULT_FORMAT);
        boolean wanted =
                options.getResult().hasValue() || options.getResultFormat().hasValue();
        resultFile = wanted
                ? options.getResult()
                        .orElse(Defaults.RESULT_FILE_PREFIX + "."
                                + format.name().toLowerCase(Locale.ROOT))
                : null;
        if (resultFile != null) {
            checkWritable(resultFile, "-rff");
        }
        if (options.getOutput().hasValue()) {
            checkWritable(options.getOutput().get(), "-o");
        }
    }

    boolean isWanted() {
        return resultFile != null || !options.getProfilers().isEmpty();
    }

    /** Refuses a profiler that JMH would refuse, before any fork does. */
    static void checkProfilers(Options options) {
        for (ProfilerConfig profiler : options.getProfilers()) {
            try {
                ProfilerFactory.getProfilerOrException(profiler);
            } catch (ProfilerException e) {
                String why = e.getCause() instanceof ClassNotFoundException
                        ? "there is no such profiler"
                        : String.valueOf(e.getMessage()).lines().findFirst().orElse("");
                throw new BadInputException(
                        "cannot use -prof " + profiler.getKlass() + ": " + why + ". -lprof lists those that work here.",
                        e);
            }
        }
    }

    /** A launcher of timed forks. JMH's own output goes nowhere, unless the user asked for it. */
    public JmhLauncher launcher(JmhFlags flags, boolean verbose) {
        return new JmhLauncher(
                new OptionsBuilder()
                        .parent(flags.without("-rf", "-rff", "-o", "-e", "-p", "-jvmArgsAppend", "-jvmArgsPrepend"))
                        .mode(Mode.AverageTime)
                        .timeUnit(options.getTimeUnit().orElse(TimeUnit.NANOSECONDS))
                        .forks(1)
                        .shouldFailOnError(true)
                        .build(),
                output -> {
                    if (options.getOutput().hasValue()) {
                        appendToLog(output, Path.of(options.getOutput().get()));
                    } else if (verbose || options.verbosity().orElse(VerboseMode.SILENT) != VerboseMode.SILENT) {
                        Files.copy(output, System.err);
                    }
                });
    }

    private void appendToLog(Path output, Path log) {
        try (OutputStream out = Files.newOutputStream(
                log,
                StandardOpenOption.CREATE,
                logBegun ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING)) {
            logBegun = true;
            Files.copy(output, out);
        } catch (IOException e) {
            throw BadInputException.cannot(
                    "write JMH's output to " + log, e, "Free some space, or choose another file with -o.");
        }
    }

    /** Writes JMH's result file, with our merged percentiles as secondary metrics. Lossy rows would rank there, so stay out. */
    void writeResultFile(List<RowRun> rows, Run run) {
        if (resultFile == null) {
            return;
        }
        List<RunResult> results = new ArrayList<>();
        for (RowRun row : rows) {
            Figures figures = run.row(row.key()).map(Row::figures).orElse(null);

            if (row.isOk() && !row.jmhResults().isEmpty() && figures != null) {
                results.add(merged(row, metrics(figures)));
            }
        }
        // Not straight to the file: JMH's PrintStream would hide a full disk.
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (PrintStream out = new PrintStream(text, false, UTF_8)) {
            ResultFormatFactory.getInstance(format, out).writeOut(results);
        }
        try {
            Files.write(Path.of(resultFile), text.toByteArray());
        } catch (IOException e) {
            throw BadInputException.cannot(
                    "write " + resultFile,
                    e,
                    "The run itself is saved. Free some space, or choose another file with -rff.");
        }
    }

    void printProfiles(List<RowRun> rows, PrintStream out) {
        if (options.getProfilers().isEmpty()) {
            return;
        }
        List<RunResult> results = rows.stream()
                .filter(row -> row.isOk() && !row.jmhResults().isEmpty())
                .map(row -> merged(row, List.of()))
                .toList();
        for (RunResult result : results) {
            for (Result<?> metric : result.getSecondaryResults().values()) {
                if (Double.isNaN(metric.getScore())) { // A profile in words, such as the stack profiler's.
                    out.printf(
                            "%n%s, %s:%n%s%n",
                            Stream.of("codec", "variant")
                                    .map(result.getParams()::getParam)
                                    .filter(Objects::nonNull)
                                    .collect(Collectors.joining("@")),
                            metric.getLabel(),
                            metric.extendedInfo());
                }
            }
        }
        out.printf("%nJMH's profilers (the mean includes our timer):%n");
        ResultFormatFactory.getInstance(ResultFormatType.TEXT, out).writeOut(results);
    }

    private static List<ScalarResult> metrics(Figures figures) {
        List<ScalarResult> metrics = new ArrayList<>();
        for (Percentile percentile : Percentile.values()) {
            Long ns = figures.percentilesNs().at(percentile);
            if (ns != null) {
                metrics.add(new ScalarResult(percentile.label(), ns.doubleValue(), "ns", AggregationPolicy.MAX));
            }
        }
        metrics.add(new ScalarResult("max", (double) figures.maxNs(), "ns", AggregationPolicy.MAX));
        return metrics;
    }

    /** The row's forks as one JMH result. Each metric is added once, so JMH has nothing to average. */
    private static RunResult merged(RowRun row, List<ScalarResult> metrics) {
        BenchmarkParams params = describing(row, row.jmhResults().get(0).getParams());
        List<BenchmarkResult> forks = new ArrayList<>();
        // Forks from before the run was resumed have no result of JMH's.
        List<ForkRecord> data = row.data().forks();
        int next = data.size() - row.jmhResults().size();
        for (RunResult result : row.jmhResults()) {
            ForkRecord measured = data.get(next++);
            for (BenchmarkResult fork : result.getBenchmarkResults()) {
                BenchmarkResult copy = new BenchmarkResult(
                        fork.getParams(),
                        row.key().rate() == null ? fork.getIterationResults() : withResponseTimes(fork, measured),
                        fork.getMetadata());
                fork.getBenchmarkResults().values().forEach(copy::addBenchmarkResult);
                forks.add(copy);
            }
        }
        metrics.forEach(forks.get(0)::addBenchmarkResult);
        return new RunResult(params, forks);
    }

    /** At a fixed rate, JMH's own score is the gap between two messages. This puts the mean response time in its place. */
    private static List<IterationResult> withResponseTimes(BenchmarkResult fork, ForkRecord measured) {
        int threads = fork.getParams().getThreads();
        List<IterationResult> iterations = new ArrayList<>();
        for (IterationResult original : fork.getIterationResults()) {
            int from = iterations.size() * threads;
            Histogram responses = Window.merge(measured.windows().subList(from, from + threads), Window::histogram);
            long count = responses.getTotalCount();
            IterationResult iteration =
                    new IterationResult(original.getBenchmarkParams(), original.getParams(), original.getMetadata());
            iteration.addResult(new AverageTimeResult(
                    ResultRole.PRIMARY,
                    original.getPrimaryResult().getLabel(),
                    (double) Math.max(1, count),
                    Math.round(responses.getMean() * (double) count),
                    fork.getParams().getTimeUnit()));
            original.getRawSecondaryResults().values().forEach(iteration::addResult);
            iterations.add(iteration);
        }
        return iterations;
    }

    private static BenchmarkParams describing(RowRun row, BenchmarkParams p) {
        int forks = row.jmhResults().size();
        WorkloadParams workload = new WorkloadParams();
        workload.put("codec", row.key().codec(), 0);
        if (row.key().variant() != null) {
            workload.put("variant", row.key().variant(), 0);
        }
        row.key().conditions().forEach((condition, value) -> workload.put(condition.id(), value, 0));
        return new BenchmarkParams(
                p.getBenchmark(),
                p.generatedBenchmark(),
                p.shouldSynchIterations(),
                p.getThreads(),
                p.getThreadGroups(),
                p.getThreadGroupLabels(),
                forks,
                p.getWarmupForks(),
                p.getWarmup(),
                p.getMeasurement(),
                p.getMode(),
                workload,
                p.getTimeUnit(),
                p.getOpsPerInvocation(),
                p.getJvm(),
                p.getJvmArgs(),
                p.getJdkVersion(),
                p.getVmName(),
                p.getVmVersion(),
                p.getJmhVersion(),
                p.getTimeout());
    }

    private static void checkWritable(String name, String flag) {
        Path file = Path.of(name);
        try {
            boolean existed = Files.exists(file);
            Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                    .close();
            if (!existed) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw BadInputException.cannot("write " + file, e, "Choose another file with " + flag + ".");
        }
    }
}
