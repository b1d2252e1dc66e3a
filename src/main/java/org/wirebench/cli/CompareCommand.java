package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.wirebench.analysis.compare.Comparison;
import org.wirebench.report.ComparisonReport;
import org.wirebench.result.RunFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Says what changed between two run folders.",
        footer = {"", "Exit codes: 0 no regression, 1 a regression, 2 bad usage or input, 3 not settled."})
final class CompareCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "BASE", description = "The earlier run: its folder, or its run.json.")
    private @Nullable Path base;

    @Parameters(index = "1", paramLabel = "NEW", description = "The run to judge.")
    private @Nullable Path next;

    @Option(names = "--markdown", description = "Print Markdown, for a pull request.")
    private boolean markdown;

    @Override
    public Integer call() {
        Comparison comparison = Comparison.of(
                RunFolder.at(requireNonNull(base)).read(),
                RunFolder.at(requireNonNull(next)).read());
        System.out.print(markdown ? ComparisonReport.markdown(comparison) : ComparisonReport.text(comparison));
        return ExitCode.of(comparison.verdict());
    }
}
