package org.wirebench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.Names;
import org.wirebench.guard.ExitLock;
import org.wirebench.plan.JmhFlags;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of {@code benchmarks.jar}. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Locale.setDefault(Locale.ROOT); // JMH formats its CSV, and parses its flags, in the default locale.
        StandardOutput out = new StandardOutput(new FileOutputStream(FileDescriptor.out), System.err);
        System.setOut(new PrintStream(out, true, UTF_8) {
            @Override
            public void close() {} // A library may close what it logs to.
        });
        quietLibraries();
        boolean verbose = List.of(args).contains("--verbose");
        int status = ExitCode.CHECK_FAILED;
        try {
            status = run(List.of(args), verbose);
            out.requireWritten();
        } catch (BadInputException e) {
            status = fail(e, verbose);
        } finally {
            ExitLock.exit(status);
        }
    }

    private static int run(List<String> args, boolean verbose) {
        try {
            MeasureCommand measure = new MeasureCommand();
            CommandLine cli = new CommandLine(measure)
                    .setExpandAtFiles(false)
                    .setPosixClusteredShortOptionsAllowed(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setUsageHelpWidth(110)
                    .setParameterExceptionHandler((e, unused) -> fail(usageError(e), verbose))
                    .setExecutionExceptionHandler((e, unusedCommand, unusedResult) -> fail(e, verbose));
            boolean subcommand = args.stream()
                    .filter(arg -> !arg.equals("--verbose"))
                    .findFirst()
                    .filter(cli.getSubcommands()::containsKey)
                    .isPresent();
            return cli.execute(
                    (subcommand ? args : measure.takeJmhFlags(ResumeArguments.expand(args))).toArray(String[]::new));
        } catch (RuntimeException | Error e) {
            return fail(e, verbose);
        }
    }

    private static BadInputException usageError(ParameterException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            List<String> known = new ArrayList<>(command.optionsMap().keySet());
            if (command.parent() == null) {
                known.addAll(JmhFlags.names());
            }
            return Names.unknown("option", unmatched.getUnmatched().get(0).split("=", -1)[0], known);
        }
        return new BadInputException(e.getMessage() + ". See --help.", e);
    }

    private static int fail(Throwable e, boolean verbose) {
        if (!(e instanceof BadInputException)
                && Stream.iterate(e, Objects::nonNull, Throwable::getCause)
                        .limit(20)
                        .anyMatch(OutOfMemoryError.class::isInstance)) {
            return fail(
                    new BadInputException(
                            "out of memory in a heap of "
                                    + (Runtime.getRuntime().maxMemory() >> 20)
                                    + " MiB. Give it more: java -Xmx2g -jar benchmarks.jar ...",
                            e),
                    verbose);
        }
        boolean expected = e instanceof BadInputException;
        System.err.println(
                "wirebench: " + (expected ? e.getMessage() : e + (verbose ? "" : ". --verbose shows where.")));
        if (verbose) {
            e.printStackTrace();
        }
        return expected || e instanceof IOException ? ExitCode.BAD_INPUT : ExitCode.CHECK_FAILED;
    }

    /**
     * From JDK 24, the first use of {@code sun.misc.Unsafe} prints a warning, and JMH and Chronicle both use it. Forks
     * get a flag for that. A manifest has no such entry, so here the warning is marked as already given.
     */
    private static void quietLibraries() {
        System.setProperty("chronicle.announcer.disable", "true");
        try {
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException | RuntimeException ignored) {
            // An older JDK has no such warning. On a newer one it is printed, and nothing else changes.
        }
    }
}
