package org.wirebench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.PauseLog;
import org.wirebench.run.host.Disturbances;
import org.wirebench.run.host.OptionVariables;

/** Runs each job as a JMH run of its own, which is what lets forks of different codecs take turns. It holds JMH's lock. */
public final class JmhLauncher implements Launcher, Closeable {
    /** The parts of a row's key that JMH has as parameters. */
    static final List<String> LABELS = List.of("codec", "payload", "op", "via");

    private static final String CLASS_PATH = "java.class.path";
    private static final int REASON_LENGTH = 400;

    private final Options common;
    private final @Nullable Log log;
    private final Disturbances disturbances = new Disturbances(Path.of("/"));
    private final JmhLock lock = JmhLock.acquire();

    /**
     * Takes the lock.
     *
     * @param common what holds for every job: the mode, the number of forks and the user's other flags
     * @param log hears JMH's output after each job; with null, JMH reports as it usually does
     */
    JmhLauncher(Options common, @Nullable Log log) {
        this.common = common;
        this.log = log;

        OptionVariables.hideFromForks();
    }

    @Override
    public Launch launch(ForkJob job) throws IOException {
        job.write();
        Path output = job.folder().resolve("jmh.txt");
        // JMH takes its forks' class path from this property, and under -f 0 there is no fork to give a flag to.
        String ownClassPath = System.getProperty(CLASS_PATH);
        System.setProperty(
                CLASS_PATH,
                ownClassPath
                        + job.jvm().classPath().stream()
                                .map(entry -> File.pathSeparator + entry)
                                .collect(Collectors.joining()));
        System.setProperty(ForkJob.PROPERTY, job.file().toString());
        Duration allowed = Duration.ofNanos(job.schedule().allowedNs());
        // JMH's own time-out only interrupts, which a spinning codec ignores.
        Watchdog watchdog = new Watchdog(allowed, Interruption::killForks);
        disturbances.forkStarts();
        try (watchdog;
                PrintStream out = new PrintStream(Files.newOutputStream(output), false, UTF_8)) {
            Runner runner = log == null
                    ? new Runner(options(job))
                    : new Runner(
                            options(job),
                            OutputFormatFactory.createFormatInstance(
                                    out, common.verbosity().orElse(VerboseMode.NORMAL)));
            return new Launch(List.copyOf(runner.run()), null);
        } catch (RunnerException e) {
            if (e.getCause() == null || e.getCause() instanceof IOException) {
                throw new BadInputException("JMH cannot run: " + e.getMessage(), e);
            }
            return new Launch(
                    List.of(),
                    new ForkRecord.Failure(
                            watchdog.fired()
                                    ? "hung or too slow: its fork had not finished after " + allowed.toSeconds()
                                            + " s and was killed (-to allows more)"
                                    : reason(e, output),
                            thrownIn(e) instanceof CodecFailure failure && failure.isRefusal()));
        } finally {
            disturbances.forkEnded();
            System.setProperty(CLASS_PATH, ownClassPath);
            if (log != null && Files.exists(output)) {
                log.append(output);
            }
        }
    }

    @Override
    public List<String> warnings(@Nullable ClockProbe clock) {
        return disturbances.warnings(clock);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private Options options(ForkJob job) {
        ForkJob.Schedule schedule = job.schedule();
        ChainedOptionsBuilder options = new OptionsBuilder();
        for (String label : LABELS) {
            options.param(
                    label,
                    job.rows().stream()
                            .map(row -> String.valueOf(row.fields().get(label)))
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

    /** Where JMH's output for a job goes. */
    interface Log {
        void append(Path output) throws IOException;
    }
}
