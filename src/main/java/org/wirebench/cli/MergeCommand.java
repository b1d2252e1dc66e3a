package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.wirebench.report.Reports;
import org.wirebench.report.RunReport;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;
import org.wirebench.run.ShardMerge;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "merge",
        description = "Joins the folders of a run that was split with --shard.",
        footer = {
            "",
            "Exit codes: those of the whole run, which is 3 if a shard is missing; 2 for folders that do not belong together."
        })
final class MergeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "RUN", arity = "1..*", description = "The shards' folders, in any order.")
    private List<Path> shards = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder of the whole run.")
    private Path out = Path.of("");

    @ParentCommand
    private @Nullable MeasureCommand parent;

    @Override
    public Integer call() throws IOException {
        RunFolder folder = new ShardMerge(shards).writeTo(out);
        Run run = folder.read();
        System.out.print(RunReport.terminal(run, requireNonNull(parent).verbose));
        Reports.write(folder, run, folder);
        System.err.println("Saved in " + out + ".");
        return ExitCode.of(run);
    }
}
