package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.analysis.RunAnalysis;
import org.wirebench.plan.Rates;
import org.wirebench.report.Reports;
import org.wirebench.report.RunReport;
import org.wirebench.result.ForkRecords;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "report", description = "Rebuilds a run's reports from its folder.")
final class ReportCommand implements Runnable {
    @Parameters(paramLabel = "RUN", description = "A run folder, or its run.json.")
    private Path run = Path.of("");

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "Replay the own times at this rate, and print the table. The saved reports stay as they are.")
    private @Nullable String rate;

    @Option(names = "--arrivals", paramLabel = "even|poisson|burst:N", description = "Replay them with this pattern.")
    private @Nullable String arrivals;

    @Option(names = "--out", paramLabel = "DIR", description = "Write the reports there, those of a replay too.")
    private @Nullable Path out;

    @ParentCommand
    private @Nullable MeasureCommand parent;

    private Run replayed(RunFolder folder, Run saved) {
        List<Long> rates = rate == null ? List.of() : Rates.parse(rate);
        if (rates.size() > 1) {
            throw new BadInputException("report replays one rate at a time. Give --rate one number.");
        } else if (saved.rows().stream().anyMatch(row -> row.key().rate() != null)) {
            throw new BadInputException(
                    "this run was measured at a fixed rate, which its figures keep. Replay one that was made without --rate.");
        }
        return RunAnalysis.replay(
                saved,
                ForkRecords.readAll(folder),
                rates.isEmpty() ? null : BigDecimal.valueOf(rates.get(0)),
                LoadOptions.arrivals(
                        Objects.requireNonNullElse(arrivals, saved.settings().arrivals())));
    }

    @Override
    public void run() {
        RunFolder folder = RunFolder.holding(run);
        Run shown = folder.read();
        if (rate != null || arrivals != null) {
            shown = replayed(folder, shown);
            System.out.print(RunReport.terminal(shown, requireNonNull(parent).verbose));
            if (out == null) {
                return;
            }
        }
        RunFolder target = out == null ? folder : RunFolder.at(out);
        try {
            Reports.write(folder, shown, target)
                    .forEach(name -> System.out.println(target.path().resolve(name)));
        } catch (IOException e) {
            throw BadInputException.cannot("write to " + target.path(), e, "Choose another folder with --out.");
        }
    }
}
