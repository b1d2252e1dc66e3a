package org.wirebench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.wirebench.BadInputException;
import org.wirebench.protocol.docs.Revision;
import org.wirebench.protocol.docs.SnippetException;
import org.wirebench.protocol.docs.TranscriptIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "docs", description = "Embeds golden transcripts in Markdown and AsciiDoc documents.")
final class DocsCommand implements Callable<Integer> {
    @Option(names = "--check", description = "Change nothing, and exit with 1 if a snippet is stale.")
    private boolean check;

    @Option(names = "--golden", paramLabel = "DIR", description = "The golden folder. Default: ${DEFAULT-VALUE}.")
    private Path golden = Path.of("src", "test", "resources", "golden");

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Documents with snippet markers.")
    private List<Path> files = new ArrayList<>();

    @Override
    public Integer call() {
        try {
            Revision revision = Revision.of(files, new TranscriptIndex(golden), System.err::println);
            List<String> stale = revision.stale();
            if (stale.isEmpty()) {
                System.out.println(
                        revision.snippets() == 0
                                ? "No snippet markers outside code blocks."
                                : "Snippets up to date: " + revision.snippets());
            } else if (check) {
                stale.forEach(System.out::println);
                System.err.println("To refresh, run this again without --check.");
                return ExitCode.CHECK_FAILED;
            } else {
                revision.save().forEach(file -> System.out.println("Updated " + file));
            }
            return ExitCode.OK;
        } catch (SnippetException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }
}
