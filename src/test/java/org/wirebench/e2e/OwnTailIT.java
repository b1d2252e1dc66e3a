package org.wirebench.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnTailIT {
    @TempDir
    Path temp;

    @Test
    void aRunHasOwnFiguresAndReportReplaysThemAtAnotherRate() throws Exception {
        Jar jar = new Jar(temp).withTestCodecs();
        String table = jar.run("--heap 64m -f 1 -wi 1 -w 100ms -i 2 -r 300ms --codec litters --out run")
                .expect(0)
                .out();
        assertThat(table)
                .contains("own", "response", "observed", "10,000 messages a second")
                .doesNotContain("est.", "Sizes of");
        JsonNode row = jar.saved("run").row("litters");
        assertThat(row.at("/own/queued/rate").asLong()).isEqualTo(10_000);
        assertThat(row.at("/own/maxNs").asLong())
                .as("its GC pauses stay its own")
                .isBetween(
                        row.at("/gcPauseMaxNs").asLong() * 9 / 10,
                        row.at("/maxNs").asLong() * 101 / 100);
        assertThat(jar.file("run/histograms/litters_six-field_roundtrip_memory_g1.own.hgrm"))
                .content(UTF_8)
                .containsPattern("Total count += +" + row.required("samples") + "]");

        String saved = Files.readString(jar.file("run/run.json"));
        String markdown = Files.readString(jar.file("run/results.md"));
        jar.withoutLastArguments().run("report run --rate 10k --out again").expect(0);
        assertThat(jar.file("again/results.md")).usingCharset(UTF_8).hasContent(markdown);
        assertThat(jar.run("report run --rate 2k --arrivals burst:5")
                        .expect(0)
                        .out()
                        .replaceAll("\\s+", " "))
                .contains("2,000 messages a second, with burst:5 arrivals");
        assertThat(jar.run("report run --rate 100m").expect(0).out()).contains("too slow for this rate");
        assertThat(jar.file("run/results.md")).usingCharset(UTF_8).hasContent(markdown);
        assertThat(jar.file("run/run.json")).usingCharset(UTF_8).hasContent(saved);
        jar.run(
                        "report --rate 2k",
                        Path.of("src/test/resources/runs/format-1")
                                .toAbsolutePath()
                                .toString())
                .expectRefusal("no fork records");
    }

    @Test
    void aFoundRateIsTriedWithItsArrivals() throws Exception {
        Jar jar = new Jar(temp);
        Exit exit = jar.run(Jar.TINY + " --codec sbe --budget p99<1s --find-rate --arrivals poisson --out run");
        JsonNode rate = jar.saved("run").row("sbe").required("maxRate");
        assertThat(rate.required("rate").asLong())
                .isPositive()
                .isBetween(rate.required("low").asLong(), rate.required("high").asLong());
        assertThat(rate.required("trial").asText()).contains("a second, the verdict is");
        assertThat(exit.expect(rate.hasNonNull("confirmedRate") ? 0 : 3).out())
                .contains("Highest rate, sbe", "poisson");
        assertThat(jar.saved("run").codecs()).containsExactly("noop", "sbe");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--find-rate|--budget",
                "--find-rate --budget bytes<9|--budget",
                "--find-rate --budget p99<1s --rate 10|Leave out --rate",
                "--arrivals bursty|burst:N",
                "--arrivals burst:500 --rate 100|smaller burst"
            })
    void whatCannotBeReplayedIsRefused(String arguments, String remedy) throws Exception {
        new Jar(temp).run(arguments).expectRefusal(remedy);
    }
}
