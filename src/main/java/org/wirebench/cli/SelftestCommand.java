package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.wirebench.run.Interruption;
import org.wirebench.run.ShortForks;
import org.wirebench.selftest.SelfTest;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "selftest",
        description = "Injects stalls and tails of known length, and reports what the harness made of them.")
final class SelftestCommand implements Callable<Integer> {
    @ParentCommand
    private @Nullable MeasureCommand parent;

    @Override
    public Integer call() throws IOException {
        boolean verbose = requireNonNull(parent).verbose;
        Interruption interruption = new Interruption();
        try (interruption;

                // In SampleTime mode, so that JMH and the harness are shown the very same stalls.
                ShortForks forks = new ShortForks(Mode.SampleTime, verbose)) {
            System.err.println("Testing the harness. This takes about half a minute.");
            return new SelfTest(forks, System.out).run() ? ExitCode.OK : ExitCode.CHECK_FAILED;
        }
    }
}
