package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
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

    @Option(
            names = "--codec",
            split = ",",
            paramLabel = "ID",
            description = "Default: all that have something to be compared with.")
    private @Nullable List<String> chosen;

    @Option(
            names = "--generated",
            description = "Compare each core codec's generated binding with its hand-written adapter instead.")
    private boolean generated;

    @Option(
            names = "--forks",
            paramLabel = "N",
            description = "Rounds for each pair. Default: until its ratio is known to within 5%%.")
    private @Nullable Integer forks;

    @Option(names = "--quick", description = "Only shows that they run: too short for the JIT compiler to finish.")
    private boolean quick;

    @Option(names = "--out", paramLabel = "FILE", description = "Also save every turn's time, as JSON.")
    private @Nullable Path out;

    @ParentCommand
    private @Nullable MeasureCommand parent;

    @Override
    public Integer call() throws IOException {
        List<String> known = OverheadRun.codecs(generated);
        List<String> codecs = chosen == null ? known : chosen;
        for (String codec : codecs) {
            if (!known.contains(codec)) {
                throw new BadInputException(
                        "'" + codec + "' has no " + (generated ? "hand-written adapter" : "direct benchmark")
                                + ". These do: " + String.join(", ", known) + ".");
            }
        }
        if (forks != null && forks < 1) {
            throw new BadInputException("--forks must be at least 1.");
        }
        boolean verbose = requireNonNull(parent).verbose;
        Interruption interruption = new Interruption();
        try (interruption) {
            Overheads overheads = OverheadRun.measure(codecs, generated, forks, quick, verbose, System.err::println);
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
