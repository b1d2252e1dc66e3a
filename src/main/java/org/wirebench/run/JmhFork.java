package org.wirebench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.wirebench.BadInputException;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.ForkJob;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.PauseLog;

/** One job as a JMH run of its own. */
final class JmhFork {
    /** The parts of a row's key that JMH has as parameters. */
    static final List<String> LABELS = List.of("codec", "payload", "op", "via");

    private static final int REASON_LENGTH = 400;

    private final ForkJob job;
    private final Options common;
    private final boolean captured;

    /** Unless it is {@code captured}, JMH reports as it usually does. */
    JmhFork(ForkJob job, Options common, boolean captured) {
        this.job = job;
        this.common = common;
        this.captured = captured;
    }

    static Path outputOf(ForkJob job) {
        return job.folder().resolve("jmh.txt");
    }

    static Launcher.Launch hung(ForkJob job) {
        return new Launcher.Launch(
                List.of(),
                new ForkRecord.Failure(
                        "hung or too slow: its fork had not finished after "
                                + TimeUnit.NANOSECONDS.toSeconds(job.schedule().allowedNs())
                                + " s and was killed (-to allows more)",
                        false));
    }

    /** Returns when the fork has ended, or was killed. */
    Launcher.Launch run() throws IOException {
        job.write();
        Path output = outputOf(job);
        try (PrintStream out = new PrintStream(Files.newOutputStream(output), false, UTF_8)) {
            Runner runner = captured
                    ? new Runner(
                            options(),
                            OutputFormatFactory.createFormatInstance(
                                    out, common.verbosity().orElse(VerboseMode.NORMAL)))
                    : new Runner(options());
            return new Launcher.Launch(List.copyOf(runner.run()), null);
        } catch (RunnerException e) {
            if (e.getCause() == null || e.getCause() instanceof IOException) {
                throw new BadInputException("JMH cannot run: " + e.getMessage(), e);
            }
            return new Launcher.Launch(
                    List.of(),
                    new ForkRecord.Failure(
                            reason(e, output), thrownIn(e) instanceof CodecFailure failure && failure.isRefusal()));
        }
    }

    private Options options() {
        ForkJob.Schedule schedule = job.schedule();
        ChainedOptionsBuilder options = new OptionsBuilder();
        for (String label : LABELS) {
            options.param(
                    label,
                    job.rows().stream()
                            .map(row -> label.equals("codec")
                                    ? row.name()
                                    : String.valueOf(row.fields().get(label)))
                            .distinct()
                            .toArray(String[]::new));
        }
        List<String> flags = new ArrayList<>(job.jvm().flags());
        flags.add("-D" + ForkJob.PROPERTY + "=" + job.file());
        flags.add(PauseLog.flag(job.pauseLog()));
        return options.parent(common)
                .include(Pattern.quote("org.wirebench.jmh." + schedule.benchmark()))
                .threads(schedule.threads())
                .warmupIterations(schedule.warmUps())
                .warmupTime(time(schedule.warmUpNs()))
                .measurementIterations(schedule.iterations())
                .measurementTime(time(schedule.iterationNs()))
                .jvm(job.jvm().executable())
                .jvmArgs(flags.toArray(String[]::new))
                .build();
    }

    private static TimeValue time(long ns) {
        return ns % 1_000_000 == 0 ? TimeValue.milliseconds(ns / 1_000_000) : TimeValue.nanoseconds(ns);
    }

    // JMH hangs what the fork threw, or how it died, on its own exception as suppressed ones.
    private static Throwable thrownIn(Exception failure) {
        Throwable cause = failure.getCause();
        return cause != null && cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : failure;
    }

    private static String reason(Exception failure, Path output) throws IOException {
        Throwable thrown = thrownIn(failure);
        String reason = thrown instanceof CodecFailure
                ? String.valueOf(thrown.getMessage())
                : "its fork died: " + Objects.requireNonNullElse(thrown.getMessage(), thrown.toString())
                        + lastWords(output);
        reason = reason.strip().replaceAll("\\s+", " ");
        return reason.length() <= REASON_LENGTH ? reason : reason.substring(0, REASON_LENGTH) + "...";
    }

    private static String lastWords(Path output) throws IOException {
        try (Stream<String> lines = Files.lines(output, StandardCharsets.ISO_8859_1)) {
            return lines.filter(line ->
                            line.matches(".*(SIG[A-Z]+|OutOfMemory|insufficient memory|Error occurred|Error:).*"))
                    .findFirst()
                    .map(line -> " (" + line.replaceFirst("^[#\\s]+", "") + ")")
                    .orElse("");
        }
    }
}
