package org.wirebench.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.TempFolder;
import org.wirebench.check.Check;
import org.wirebench.check.Matrix;
import org.wirebench.codec.CodecProvider;
import org.wirebench.message.Payload;
import org.wirebench.report.CheckReport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Shows which values, and which changes of schema, survive each codec.")
final class CheckCommand implements Callable<Integer> {
    @Mixin
    private Selection selection = new Selection();

    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        if (selection.isEmpty()) {
            selection.addParameter("codec", List.of("all"));
        }
        List<Payload> payloads = selection.payloads();
        List<CodecProvider> providers = selection.providers(List.of(), List.of());
        if (providers.isEmpty()) {
            throw new BadInputException(
                    "noop is the loop with no codec, and carries no values. 'list' shows the codecs.");
        } else if (payloads.size() > 1) {
            throw new BadInputException("check takes one message at a time. Name one payload.");
        } else if (payloads.get(0).isLarge()) {
            throw new BadInputException("check sends a message hundreds of times, and "
                    + payloads.get(0).id() + " is too large for that. Use a smaller one of the same shape.");
        }
        selection.userMessage().ifPresent(message -> System.out.println(message.describe()));
        System.err.println("Checking " + providers.size() + (providers.size() == 1 ? " codec..." : " codecs..."));
        List<Matrix.Column> columns = new ArrayList<>();
        List<Matrix.Row> rows = new ArrayList<>();
        boolean allFound = ChosenLibraries.visit(selection, providers, (codecs, chosen, suffix) -> {
            try (TempFolder scratch = new TempFolder()) {
                Check check = new Check(codecs, chosen, scratch.path());
                Matrix part = namesMessage() ? check.on(payloads.get(0)) : check.onProbe();
                columns.clear();
                columns.addAll(part.columns());
                part.rows()
                        .forEach(row ->
                                rows.add(new Matrix.Row(row.codec() + suffix, row.cells(), row.notes(), row.failed())));
            }
        });
        if (rows.isEmpty()) {
            return ExitCode.CHECK_FAILED;
        }
        Matrix matrix = new Matrix(columns, rows);
        CheckReport report = new CheckReport(matrix);
        System.out.print(report.grid() + report.details());
        return allFound ? exitCode(matrix) : ExitCode.CHECK_FAILED;
    }

    private static int exitCode(Matrix matrix) {
        if (!matrix.failedCodecs().isEmpty()) {
            System.err.println("wirebench: " + String.join(", ", matrix.failedCodecs())
                    + " failed. The lines below the matrix say how.");
            return ExitCode.CHECK_FAILED;
        } else if (!matrix.unjudgedCodecs().isEmpty()) {
            System.err.println("wirebench: " + String.join(", ", matrix.unjudgedCodecs())
                    + " could not be judged on awkward values. Mend what the notes name, or choose other codecs.");
            return ExitCode.INCONCLUSIVE;
        } else if (matrix.rows().stream().allMatch(Matrix.Row::isUnsupported)) {
            System.err.println("wirebench: none of these codecs supports the message. --codec all tries every one.");
            return ExitCode.INCONCLUSIVE;
        }
        return ExitCode.OK;
    }

    private boolean namesMessage() {
        ParseResult given = requireNonNull(spec).commandLine().getParseResult();
        return given.hasMatchedOption("--payload") || selection.userMessage().isPresent();
    }
}
