package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.wirebench.GeneratedDocs;
import org.wirebench.result.Overheads;
import org.wirebench.result.RunFolder;

/** The published figures follow from the reference runs, and from nothing typed by hand. */
class ReferenceRunTest {
    private static final Path REFERENCE = Path.of("results", "reference");

    @Test
    void theReadmesTableIsTheReferenceRuns() {
        GeneratedDocs.check(
                Path.of("README.md"),
                "headline",
                Headline.of(RunFolder.at(REFERENCE.resolve("default")).read()));
    }

    @Test
    void theOverheadsAreTheSavedOnes() throws IOException {
        for (Map.Entry<String, String> table : Map.of("ratios", "overhead.json", "bindings", "overhead-generated.json")
                .entrySet()) {
            Overheads overheads = new ObjectMapper()
                    .readValue(REFERENCE.resolve(table.getValue()).toFile(), Overheads.class);
            GeneratedDocs.check(
                    Path.of("docs", "results.md"),
                    table.getKey(),
                    new OverheadReport(overheads).write(new MarkdownWriter()));
        }
    }

    /** A suite keeps only its results.md, to keep the folder small. */
    @Test
    void eachReportThatIsKeptIsWhatItsRunGives() throws IOException {
        try (Stream<Path> folders = Files.list(REFERENCE)) {
            for (Path path : folders.filter(Files::isDirectory).toList()) {
                RunFolder folder = RunFolder.at(path);
                Map<String, String> reports = Files.exists(path.resolve(Reports.HTML_FILE))
                        ? Reports.render(folder, folder.read())
                        : Map.of(RunFolder.REPORT_FILE, RunReport.markdown(folder.read()));
                for (Map.Entry<String, String> report : reports.entrySet()) {
                    if (Boolean.getBoolean("docs.update")) {
                        folder.write(report.getKey(), report.getValue());
                    }
                    assertThat(Files.readString(path.resolve(report.getKey())).equals(report.getValue()))
                            .as("%s is current; mvn test -Ddocs.update=true rewrites it", path.resolve(report.getKey()))
                            .isTrue();
                }
            }
        }
    }
}
