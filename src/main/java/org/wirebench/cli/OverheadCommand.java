package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.analysis.OverheadVerdicts;
import org.wirebench.protocol.value.AtomicFiles;
import org.wirebench.report.OverheadReport;
import org.wirebench.result.Overheads;
import org.wirebench.run.Interruption;
import org.wirebench.run.OverheadRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "overhead",
        description = "Compares each adapter with a plain JMH benchmark that calls its library directly.")
final class OverheadCommand implements Callable<Integer> {
    private static final int ITERATION_MS = 200;
    private static final int QUICK_ITERATION_MS = 20;

    @Option(
            names = "--codec",
            split = ",",
            paramLabel = "ID",
            description = "Default: all ten that have such a benchmark.")
    private List<String> codecs = OverheadRun.codecs();

    @Option(names = "--forks", paramLabel = "N", description = "For each side of each pair. Default: 3.")
    private int forks = 3;

    @Option(names = "--quick", description = "Only shows that they run: too short for the JIT compiler to finish.")
    private boolean quick;

    @Option(names = "--out", paramLabel = "FILE", description = "Also save every iteration's time, as JSON.")
    private @Nullable Path out;

    @ParentCommand
    private @Nullable MeasureCommand parent;

    @Override
    public Integer call() throws IOException {
        for (String codec : codecs) {
            if (!OverheadRun.codecs().contains(codec)) {
                throw new BadInputException("'" + codec + "' has no direct benchmark. These do: "
                        + String.join(", ", OverheadRun.codecs()) + ".");
            }
        }
        if (forks < 1) {
            throw new BadInputException("--forks must be at least 1.");
        }
        boolean verbose = requireNonNull(parent).verbose;
        Interruption interruption = new Interruption();
        try (interruption) {
            Overheads overheads = OverheadRun.measure(
                    codecs,
                    forks,
                    Duration.ofMillis(quick ? QUICK_ITERATION_MS : ITERATION_MS),
                    verbose,
                    System.err::println);
            System.out.print(new OverheadReport(overheads).text());
            if (out != null) {
                try {
                    AtomicFiles.write(out, new ObjectMapper().writeValueAsBytes(overheads));
                } catch (IOException e) {
                    throw BadInputException.cannot("write " + out, e, "Choose another file with --out.");
                }
            }
            return ExitCode.of(OverheadVerdicts.of(overheads));
        }
    }
}
