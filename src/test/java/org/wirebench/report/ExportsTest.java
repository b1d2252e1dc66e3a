package org.wirebench.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.w3c.dom.Document;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.analysis.TimedRow;
import org.wirebench.result.Run;
import org.wirebench.result.Status;

class ExportsTest {
    private final Charted charted = Charted.of(2, 4);

    @Test
    void aReportOf500RowsIsUnder5Mb() {
        Charted large = Charted.of(13, 20);
        assertThat(large.run().rows()).hasSizeGreaterThan(500);
        assertThat(large.html().getBytes(UTF_8).length).isBetween(1_000_000, 5_000_000);
    }

    @Test
    void aCurveEndsWhereItsSamplesDoAndForksLieEndToEnd() {
        Trace trace = Trace.of(Charted.timeline(2));
        assertThat(Trace.NINES.get(trace.curve().size() - 1))
                .as("600,000 samples")
                .isEqualTo(4.7);
        assertThat(trace.slices())
                .extracting(Trace.Slice::ms)
                .containsExactly(500L, 1_500L, 2_500L, 3_500L, 4_500L, 5_500L);
        assertThat(trace.slices()).extracting(Trace.Slice::longestGcPause).containsOnly(2_000_000L);
    }

    @Test
    void aLongRowIsThinnedWithoutLosingAPause() {
        Trace trace = Trace.of(Charted.timeline(100));
        assertThat(trace.slices()).hasSizeLessThanOrEqualTo(63);
        assertThat(trace.slices().stream().mapToLong(Trace.Slice::gcPauses).sum())
                .isEqualTo(300);
    }

    @Test
    void theFindingNamesOnlyCorrectCodecsAndItsDoubts() {
        Group group = Group.of(Runs.mixed()).get(0);
        Summary standings = new Summary(group);
        assertThat(String.join(" ", standings.sentences()))
                .contains("raw-wire has the lowest p99.9,", "cannot be told from sbe", "3 codecs are not ranked")
                .doesNotContain("boon");
        assertThat(group.codecs(Status.OK))
                .filteredOn(new Ranking(group)::isBestTradeOff)
                .extracting(TimedRow::codec)
                .containsExactly("raw-wire");
    }

    @Test
    void theFindingClaimsNoTieFromOneForkAndNamesWhoMetNoCollection() {
        Run run = Runs.of(
                Runs.row("sbe", 2_000).forks(1).build(),
                Runs.row("protobuf", 2_000).forks(1).allocates(300, 0, 0).build());
        assertThat(String.join(" ", new Summary(Group.of(run).get(0)).sentences()))
                .contains("close rows may swap", "protobuf made garbage but met no collection")
                .doesNotContain("cannot be told");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aShellReadsTheRepeatedCommandAsTheWordsThatItWas() throws IOException {
        List<String> words = List.of("it's", "a\tb\nc.json", "$HOME `id` \\", "p99<1us");
        Process shell = new ProcessBuilder(
                        "bash", "-c", Text.printable("printf '%s|' " + EnvironmentSection.shellLine(words)))
                .start();
        assertThat(shell.getInputStream()).hasContent(String.join("|", words) + "|");
    }

    @Test
    void theCsvHasEveryRowAndNoFormula() throws IOException {
        List<Map<String, String>> lines = new CsvMapper()
                .readerForMapOf(String.class)
                .with(CsvSchema.emptySchema().withHeader())
                .<Map<String, String>>readValues(CsvExport.render(charted.run()))
                .readAll();
        assertThat(lines).hasSameSizeAs(charted.run().rows());
        assertThat(lines.get(1)).containsEntry("codec", Charted.SCRIPT);
        assertThat(lines.get(2))
                .containsEntry("codec", "'=1+1")
                .containsEntry("p99.99Ns", "2000")
                .containsEntry("rate", "");
        assertThat(lines.get(lines.size() - 1).get("reason")).startsWith("'=1+1 \"a\", </script>");
    }

    @Test
    void theBenchmarkJsonHasDistinctNamesAndLeavesOutWhatIsNotRanked() throws IOException {
        String text = BenchmarkJson.render(charted.run());
        assertThat(text).doesNotContain("</script>");
        JsonNode entries = new ObjectMapper().readTree(text);
        assertThat(entries.findValuesAsText("name"))
                .doesNotHaveDuplicates()
                .anyMatch(name -> name.startsWith(Charted.SCRIPT));
        assertThat(entries)
                .allSatisfy(entry -> assertThat(entry.get("value").isNumber()
                                && entry.get("unit").isTextual())
                        .isTrue());
        assertThat(BenchmarkJson.render(Runs.mixed())).contains("snakeyaml").doesNotContain("boon", "noop", "avro");
    }

    @Test
    void theSvgIsWellFormedAndNamesAreItsText() throws Exception {
        String svg = SvgChart.render(charted.run(), Group.of(charted.run()).get(1), charted.traces());
        Document document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
        assertThat(document.getElementsByTagName("img").getLength()).isZero();
        assertThat(document.getElementsByTagName("polyline").getLength()).isGreaterThan(39);
        assertThat(document.getDocumentElement().getTextContent())
                .contains(Charted.SCRIPT, "p99.999", "the floor", "INCOMPLETE RUN");
    }
}
