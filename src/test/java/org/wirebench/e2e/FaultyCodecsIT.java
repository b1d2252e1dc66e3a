package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.Measures;

/** One run in which most codecs go wrong. */
@Measures
class FaultyCodecsIT {
    private static Exit exit;
    private static SavedRun run;

    @BeforeAll
    static void measure(@TempDir Path temp) throws Exception {
        Jar jar = new Jar(temp).withTestCodecs();
        // The time-out holds for the sound forks too, so it leaves them room on a busy machine.
        exit = jar.run("--heap 64m -f 1 -wi 0 -i 2 -r 200ms -to 9s --out run -rf json"
                + " --codec halts,hangs,returns-null,rounds,stalls,throws-late");
        run = jar.saved("run");
        Files.copy(jar.file("jmh-result.json"), run.folder().resolve("jmh.json"));
    }

    @ParameterizedTest
    @CsvSource({"throws-late,the buffer is worn out", "hangs,hung", "halts,exit code 42", "returns-null,returned null"})
    void aBrokenCodecIsAFailedRowWithItsCauseAndNoFigures(String codec, String cause) {
        assertThat(run.status(codec)).isEqualTo("failed");
        assertThat(run.row(codec).required("reason").asText()).contains(cause);
        assertThat(run.row(codec).required("percentilesNs")).isNotEmpty().allMatch(JsonNode::isNull);
        assertThat(exit.out().replaceAll("\\s+", " ")).contains(codec, cause);
    }

    @Test
    void theOthersFinishAndTheExitCodeIsOne() {
        exit.expect(1);
        assertThat(run.json().required("complete").asBoolean()).isTrue();
        assertThat(List.of(run.status("noop"), run.status("stalls"))).containsOnly("ok");
        assertThat(exit.out() + exit.err()).doesNotContain("\tat ");
    }

    @Test
    void aCodecThatChangesAValueIsTimedAsLossy() {
        assertThat(run.status("rounds")).isEqualTo("lossy");
        assertThat(run.row("rounds").required("reason").asText()).contains("price");
        assertThat(run.row("rounds").required("samples").asLong()).isPositive();
    }

    @Test
    void onlySoundCodecsReachJmhsResultFile() throws IOException {
        JsonNode results =
                new ObjectMapper().readTree(run.folder().resolve("jmh.json").toFile());
        assertThat(results.findValuesAsText("codec")).containsExactlyInAnyOrder("noop", "stalls");
    }

    @Test
    void aThreeSecondStallIsOneSampleInTheHistogram() throws IOException {
        long stallNs = TestCodecs.STALL.toNanos();
        Histogram histogram = run.merged("stalls");
        assertThat(histogram.getCountBetweenValues(stallNs, histogram.getMaxValue()))
                .isOne();
        assertThat(run.row("stalls").required("maxNs").asLong()).isGreaterThanOrEqualTo(stallNs);
    }
}
