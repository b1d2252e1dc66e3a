package org.wirebench.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogProcessor;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.Measures;

/** One sound run, made awkwardly: in German, with spaces in the jar's path and in the run folder's. */
@Measures
class MeasuringIT {
    private static final String CHRONICLE = "bytes-marshallable";
    private static final List<String> CODECS = List.of("noop", CHRONICLE, "litters");

    private static Jar jar;
    private static Exit exit;
    private static SavedRun run;
    private static long startMs;
    private static long endMs;

    @BeforeAll
    static void measure(@TempDir Path temp) throws Exception {
        jar = new Jar(temp).withTestCodecs().copiedTo("my benchmarks.jar").withJvmFlags("-Duser.language=de");
        startMs = System.currentTimeMillis();
        exit = jar.run(
                        "--heap 64m -f 2 -wi 2 -w 100ms -i 2 -r 150ms -rf json -rff jmh.json --codec litters,"
                                + CHRONICLE + " --out",
                        "my run")
                .expect(0);
        endMs = System.currentTimeMillis();
        run = jar.saved("my run");
    }

    @Test
    void everyRowIsInTheTableAndTheFolder() {
        assertThat(run.codecs()).isEqualTo(CODECS);
        assertThat(CODECS).map(run::status).containsOnly("ok");
        assertThat(run.json().required("complete").asBoolean()).isTrue();
        assertThat(exit.out()).contains(CODECS).contains("p99.999");
        assertThat(exit.out().lines()).allMatch(line -> line.length() <= 120);
        assertThat(run.folder().resolve("results.md")).content(UTF_8).contains(CODECS);
    }

    @Test
    void printsNoWarningOrBanner() {
        assertThat(exit.err().lines())
                .allMatch(line -> line.matches("\\d+/6 forks, .*|3 rows in 6 forks, .*|Saved in my run\\. .*"));
        assertThat(exit.out()).doesNotContain("WARNING", "SLF4J", "# JMH", "chronicle.software");
    }

    @ParameterizedTest
    @ValueSource(strings = {"noop", CHRONICLE, "litters"})
    void theIntervalLogGivesTheFiguresInRunJson(String codec) throws IOException {
        Histogram log = run.merged(codec);
        JsonNode row = run.row(codec);
        assertThat(log.getTotalCount())
                .isPositive()
                .isEqualTo(row.required("samples").asLong());
        assertThat(log.getMaxValue()).isEqualTo(row.required("maxNs").asLong());
        Map.of("50", 20, "99", 1_000, "99.9", 10_000, "99.99", 100_000, "99.999", 1_000_000)
                .forEach((key, needed) -> {
                    String expected = log.getTotalCount() < needed
                            ? "null"
                            : Long.toString(log.getValueAtPercentile(Double.parseDouble(key)));
                    assertThat(row.required("percentilesNs").required(key))
                            .as("p" + key)
                            .hasToString(expected);
                });
    }

    @Test
    void intervalsCarryAbsoluteTimesAndForksTakeTurns() throws IOException {
        Map<Long, String> byStart = new TreeMap<>();
        for (String codec : CODECS) {
            assertThat(run.intervals(codec)).hasSize(4);
            int intervals = 0;
            for (Histogram interval : run.intervals(codec)) {
                assertThat(interval.getStartTimeStamp()).isBetween(startMs, interval.getEndTimeStamp());
                assertThat(interval.getEndTimeStamp()).isLessThan(endMs);
                byStart.put(interval.getStartTimeStamp(), codec + " fork-" + (1 + intervals++ / 2));
            }
        }
        assertThat(byStart.values().stream().distinct())
                .containsExactly(
                        "noop fork-1",
                        CHRONICLE + " fork-1",
                        "litters fork-1",
                        "noop fork-2",
                        CHRONICLE + " fork-2",
                        "litters fork-2");
    }

    @Test
    void hdrHistogramsOwnProcessorPrintsTheRow() throws Exception {
        Path log = run.folder()
                .resolve(run.row(CHRONICLE).required("histogramFile").asText());
        Path out = jar.file("processed");
        Thread processor = new HistogramLogProcessor(new String[] {"-i", log.toString(), "-o", out.toString()});
        processor.start();
        processor.join();
        assertThat(jar.file("processed.hgrm"))
                .content(UTF_8)
                .containsPattern("Total count += +" + run.row(CHRONICLE).required("samples") + "]");
    }

    @Test
    void percentileFilesUseADecimalPointInAnyLocale() {
        assertThat(run.folder().resolve("histograms/noop_six-field_roundtrip_memory_g1.hgrm"))
                .content(UTF_8)
                .contains("0.500000000000")
                .doesNotContainPattern("\\d,\\d");
    }

    @ParameterizedTest
    @ValueSource(strings = {"noop", CHRONICLE})
    void theTimedLoopMakesNoGarbage(String codec) {
        assertThat(run.row(codec).required("allocatedBytesPerOp").asDouble()).isLessThan(1);
        assertThat(run.row(codec).required("gcPauses")).hasToString("0");
    }

    @Test
    void garbageAndItsPausesAreChargedToTheCodecThatMadeIt() {
        JsonNode row = run.row("litters");
        assertThat(row.required("allocatedBytesPerOp").asDouble())
                .isCloseTo(TestCodecs.LITTER_BYTES, withinPercentage(5));
        assertThat(row.required("gcPauses").asInt()).isPositive();
        assertThat(row.required("gcPauseMaxNs").asLong())
                .isPositive()
                .isLessThanOrEqualTo(row.required("maxNs").asLong());
    }

    @Test
    void jmhsJsonCarriesThePercentilesAsSecondaryMetrics() throws IOException {
        JsonNode results = new ObjectMapper().readTree(jar.file("jmh.json").toFile());
        assertThat(results.findValuesAsText("codec")).containsExactlyInAnyOrderElementsOf(CODECS);
        for (JsonNode result : results) {
            JsonNode percentiles = run.row(result.at("/params/codec").asText()).required("percentilesNs");
            assertThat(result.required("forks").asInt()).isEqualTo(2);
            assertThat(percentiles.properties()).isNotEmpty().allSatisfy(percentile -> {
                JsonNode metric = result.required("secondaryMetrics").path("p" + percentile.getKey());
                assertThat(metric.path("score").asLong(-1))
                        .isEqualTo(percentile.getValue().asLong(-1));
            });
        }
    }

    @Test
    void aFolderThatHoldsARunIsRefusedAndLeftAlone() throws Exception {
        jar.run(Jar.TINY + " --codec sbe --out", "my run").expectRefusal("my run", "already holds a run");
        assertThat(jar.saved("my run")).isEqualTo(run);
    }
}
