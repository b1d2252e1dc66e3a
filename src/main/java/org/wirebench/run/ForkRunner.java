package org.wirebench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.wirebench.BadInputException;
import org.wirebench.fork.CodecFailure;
import org.wirebench.fork.ForkReport;
import org.wirebench.measure.PauseLog;
import org.wirebench.result.RowKey;

/** Runs one fork as a JMH run of its own, which is what lets forks of different codecs take turns. */
final class ForkRunner {
    private static final String BENCHMARK = "org.wirebench.jmh.Timed.";

    private static final int REASON_LENGTH = 400;

    private final Plan plan;
    private final OutputStream jmhLog;

    /** {@code jmhLog} gets JMH's own output, fork by fork. */
    ForkRunner(Plan plan, OutputStream jmhLog) {
        this.plan = plan;
        this.jmhLog = jmhLog;
    }

    ForkOutcome run(RowRun row, int iterations) throws IOException {
        RowKey key = row.key();
        try (Scratch scratch = new Scratch()) {
            Path output = scratch.path().resolve("jmh.txt");
            List<String> flags =
                    new ArrayList<>(plan.forkSpec(key.rate(), row.data().forks().isEmpty(), scratch.path())
                            .toJvmFlags());
            flags.add(PauseLog.flag(ForkFiles.pauseLog(scratch.path())));

            // JMH's own time-out only interrupts, which a spinning codec ignores.
            Duration allowed = row.timing().allowedTime(key, iterations);
            Watchdog watchdog = new Watchdog(allowed);
            try (watchdog;
                    PrintStream out = new PrintStream(Files.newOutputStream(output), false, UTF_8)) {
                VerboseMode verbosity = plan.jmh().options().verbosity().orElse(VerboseMode.NORMAL);
                RunResult result = new Runner(
                                options(key, row.timing(), iterations, flags),
                                OutputFormatFactory.createFormatInstance(out, verbosity))
                        .runSingle();
                List<ForkReport> reports =
                        ForkReport.readAll(scratch.path(), plan.jmh().threads());
                return new ForkOutcome.Finished(
                        ForkFiles.read(row.nextTag(), reports, scratch.path()),
                        reports.get(0).facts(),
                        reports.get(0).clock(),
                        result);
            } catch (RunnerException | IOException e) {
                scratch.requireRoom(); // A full disk is no codec's fault.

                return new ForkOutcome.Failed(
                        watchdog.fired()
                                ? "hung or too slow: its fork had not finished after " + allowed.toSeconds()
                                        + " s and was killed (-to allows more)"
                                : reason(e, output),
                        thrownIn(e) instanceof CodecFailure failure && failure.isRefusal());
            } finally {
                if (Files.exists(output)) {
                    copyToLog(output);
                }
            }
        }
    }

    private void copyToLog(Path output) {
        try {
            Files.copy(output, jmhLog);
            jmhLog.flush();
        } catch (IOException e) {
            throw BadInputException.cannot(
                    "write JMH's output to " + plan.jmh().options().getOutput().orElse("standard error"),
                    e,
                    "Free some space, or choose another file with -o.");
        }
    }

    private Options options(RowKey key, Timing timing, int iterations, List<String> flags) {
        return new OptionsBuilder()
                .parent(plan.jmh().without("-rf", "-rff", "-o", "-e", "-p", "-jvmArgsAppend", "-jvmArgsPrepend"))
                .include(Pattern.quote(BENCHMARK + (key.rate() == null ? "latency" : "paced")))
                .param("codec", key.codec())
                .param("payload", key.payload())
                .param("op", key.op())
                .param("via", key.via())
                .mode(Mode.AverageTime)
                .timeUnit(plan.jmh().options().getTimeUnit().orElse(TimeUnit.NANOSECONDS))
                .forks(1)
                .threads(plan.jmh().threads())
                .warmupIterations(timing.warmUpIterations())
                .warmupTime(timing.warmUpTime())
                .measurementIterations(iterations)
                .measurementTime(timing.iterationTime())
                .shouldFailOnError(true)
                .jvm(plan.jvm().executable())
                .jvmArgs(timing.jvm().flagsWith(Collector.byId(key.gc()), flags))
                .build();
    }

    // JMH hangs what the fork threw, or how it died, on its own exception as suppressed ones.
    private static Throwable thrownIn(Exception failure) {
        Throwable cause = failure.getCause();
        return cause != null && cause.getSuppressed().length > 0 ? cause.getSuppressed()[0] : failure;
    }

    private static String reason(Exception failure, Path output) throws IOException {
        Throwable thrown = thrownIn(failure);
        String reason;
        if (thrown instanceof CodecFailure) {
            reason = String.valueOf(thrown.getMessage());
        } else if (thrown == failure) {
            reason = "its fork ended without a result" + lastWords(output);
        } else {
            reason = "its fork died: " + Objects.requireNonNullElse(thrown.getMessage(), thrown.toString())
                    + lastWords(output);
        }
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
