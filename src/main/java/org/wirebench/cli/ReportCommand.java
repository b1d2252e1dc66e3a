package org.wirebench.cli;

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

@Command(name = "report", description = "Rebuilds a run's reports from its folder.")
final class ReportCommand implements Runnable {
    @Parameters(paramLabel = "RUN", description = "A run folder, or its run.json.")
    private Path run = Path.of("");

    @Option(names = "--rate", paramLabel = "N", description = "Replay the own times at this rate, and print the table.")
    private @Nullable String rate;

    @Option(names = "--arrivals", paramLabel = "even|poisson|burst:N", description = "Replay them with this pattern.")
    private @Nullable String arrivals;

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
            System.out.println(RunReport.terminal(shown, false));
        }
        try {
            Reports.write(folder, shown)
                    .forEach(name -> System.out.println(folder.path().resolve(name)));
        } catch (IOException e) {
            throw BadInputException.cannot("write to " + folder.path(), e, "Copy the run to a folder of your own.");
        }
    }
}
