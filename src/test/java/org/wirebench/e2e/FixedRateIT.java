package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.Measures;
import org.wirebench.fork.Pinning;

class FixedRateIT {
    @TempDir
    Path temp;

    private static List<JsonNode> rows(SavedRun run) {
        List<JsonNode> rows = new ArrayList<>();
        run.json().required("rows").forEach(rows::add);
        return rows;
    }

    @Test
    @Measures
    void pausesAreCountedAsTheMxBeanCountsThemAndTheirQueuesAreBlamedOnThem() throws Exception {
        Jar jar = new Jar(temp);
        jar.run("--codec jackson,raw-wire --rate 20k/s --heap 32m -f 1 -wi 2 -w 500ms -i 2 -r 2s --out run")
                .expect(0);
        SavedRun run = jar.saved("run");

        JsonNode jackson = run.row("jackson");
        assertThat(jackson.at("/rate").asLong()).isEqualTo(20_000);
        assertThat(jackson.at("/gcPauses").asLong())
                .isGreaterThanOrEqualTo(3)
                .isCloseTo(jackson.at("/gcByMxBean/pauses").asLong(), within(1L));
        assertThat(jackson.at("/causes/worstPauses/0/gc").asBoolean()).isTrue();
        assertThat(jackson.at("/causes/worstPauses").findValues("delayed")).anyMatch(delayed -> delayed.asLong() > 1);
        assertThat(jackson.at("/percentilesNs/99.9").asLong())
                .isGreaterThan(jackson.at("/servicePercentilesNs/99.9").asLong());
        assertThat(run.merged("jackson").getValueAtPercentile(99.9))
                .isEqualTo(jackson.at("/percentilesNs/99.9").asLong());

        for (String quiet : List.of("noop", "raw-wire")) {
            assertThat(run.row(quiet).required("allocatedBytesPerOp").asDouble())
                    .as(quiet)
                    .isLessThan(1);
            assertThat(run.row(quiet).required("gcPauses").asInt()).as(quiet).isZero();
            assertThat(run.row(quiet).requiredAt("/causes/gc").asInt())
                    .as(quiet)
                    .isZero();
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @Measures
    void aSuspendedForkShowsAsQueuedMessagesAndIsNotBlamedOnGc() throws Exception {
        Jar jar = new Jar(temp);
        try (Running running =
                jar.start("--codec jackson --rate 10k --heap 256m -f 1 -wi 2 -w 300ms -i 3 -r 2s --out run")) {
            running.awaitFile(jar.file("run/histograms/noop_six-field_roundtrip_memory_g1_10000.hlog"));
            // A fork writes this file when its first window closes; the second is then about to open.
            while (running.process().isAlive() && !hasMeasuredAWindow(jar)) {
                Thread.sleep(20);
            }
            Thread.sleep(700);
            long fork = running.process().children().findFirst().orElseThrow().pid();
            signal("STOP", fork);
            Thread.sleep(400);
            signal("CONT", fork);
            running.awaitExit().expect(0);
        }
        SavedRun run = jar.saved("run");
        Histogram response = run.merged("jackson");
        assertThat(response.getCountBetweenValues(100_000_000, response.getMaxValue()))
                .as("due in the first 300 ms of the stop")
                .isGreaterThanOrEqualTo(2_900);
        JsonNode causes = run.row("jackson").required("causes");
        assertThat(causes.required("gc").asLong() + causes.required("safepoint").asLong())
                .isZero();
        assertThat(causes.required("neither").asLong()).isPositive();
    }

    @Test
    void aCodecThatCannotKeepUpIsSaturatedAndIsNotRunForLonger() throws Exception {
        Jar jar = new Jar(temp);
        jar.run(Jar.TINY + " --codec snakeyaml --rate 1m --out run").expect(0);
        JsonNode row = jar.saved("run").row("snakeyaml");
        assertThat(row.at("/pacing/saturated").asBoolean()).isTrue();
        assertThat(row.at("/pacing/reachedRate").asLong()).isBetween(1L, 500_000L);
        assertThat(row.required("samples").asLong())
                .as("of 200,000 that fell due")
                .isLessThan(100_000);
    }

    @Test
    @Measures
    void eachCollectorIsAGroupAndOneThatTheJvmLacksIsUnsupported() throws Exception {
        Jar jar = new Jar(temp);
        jar.run(
                        "--codec boon --gc serial,zgc,epsilon --heap 128m --live-set 30m -f 1 -wi 1 -w 300ms -i 2 -r 500ms --out run")
                .expect(0);
        SavedRun run = jar.saved("run");
        assertThat(rows(run))
                .map(row -> row.get("gc").asText() + " " + row.get("codec").asText() + " "
                        + row.get("status").asText())
                .containsExactly(
                        "serial noop ok",
                        "serial boon ok",
                        "zgc noop ok",
                        "zgc boon ok",
                        "epsilon noop unsupported",
                        "epsilon boon unsupported");
        assertThat(rows(run).get(1).at("/causes/worstPauses/0/cause").asText()).containsAnyOf("GenCollect", "Serial");
        assertThat(rows(run).get(3).at("/causes/worstPauses").findValuesAsText("cause"))
                .anyMatch(cause -> cause.startsWith("Z"));
        assertThat(run.json().at("/settings/liveSet").asText()).isEqualTo("30m");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theMeasuringThreadCanBePinned() throws Exception {
        Jar jar = new Jar(temp);
        int cpu = Pinning.allowedCpus().nextSetBit(0);
        // The fork fails its row unless the system confirms the pin before each window.
        Exit exit = jar.run(Jar.TINY + " --codec noop --out run --cpu " + cpu).expect(0);
        assertThat(exit.err()).doesNotContain("WARN", "SLF4J");
        assertThat(jar.saved("run").json().at("/settings/cpus/0").asInt(-1)).isEqualTo(cpu);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--rate fast|--rate 10000",
                "--gc g2|'g1'",
                "--live-set 900m|Raise --heap",
                "--live-set lots|512m",
                "--cpu 4096|--cpu",
                "--rate 10k -bm avgt|Leave out --rate"
            })
    void badConditionsAreRefusedBeforeMeasuring(String arguments, String remedy) throws Exception {
        new Jar(temp).run(arguments).expectRefusal(remedy);
    }

    private static boolean hasMeasuredAWindow(Jar jar) {
        return Stream.of(jar.temporaryFolder().toFile().listFiles())
                .anyMatch(folder -> new File(folder, "0.late").exists());
    }

    private static void signal(String name, long pid) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid)
                        .start()
                        .waitFor())
                .isZero();
    }
}
