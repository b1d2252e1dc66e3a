package org.wirebench.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.result.SavedRuns.run;
import static org.wirebench.result.SavedRuns.with;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.report.ComparisonReport;
import org.wirebench.result.SavedRuns;
import org.wirebench.result.Verdict;

class ComparisonTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'bytes': 45|more bytes",
                "'bytes': 43|",
                "'allocatedBytesPerOp': 1050|more allocation",
                "'allocatedBytesPerOp': 1040|",
                "'status': 'lossy'|no longer ok",
                "'status': 'failed', 'histogramFile': null|no longer ok"
            })
    void sizeAllocationAndStatusFailWhateverTheNoise(String fields, @Nullable String regression) {
        assertThat(row(run(100, 300, 900), with(run(100, 300, 900), fields)).regressions())
                .isEqualTo(Stream.ofNullable(regression).toList());
    }

    @Test
    void theMeanAndTheLargestSizeCountAsTheSamplesDoes() {
        ObjectNode base = with(run(100, 101, 102), "'meanBytes': 50.5, 'maxBytes': 60");
        assertThat(verdict(base, base)).isEqualTo(Verdict.PASS);
        assertThat(verdict(base, with(base.deepCopy(), "'meanBytes': 50.6"))).isEqualTo(Verdict.FAIL);
        assertThat(verdict(base, with(base.deepCopy(), "'meanBytes': 40, 'maxBytes': 61")))
                .isEqualTo(Verdict.FAIL);
    }

    @Test
    void onlyASlowdownThatIsRuledOutPasses() {
        assertThat(verdict(run(100, 101, 102), run(110, 111, 112))).isEqualTo(Verdict.PASS);
        assertThat(verdict(run(100, 101, 102), run(50, 51, 52))).isEqualTo(Verdict.PASS);
        assertThat(verdict(run(100, 101, 102), run(900, 901, 902))).isEqualTo(Verdict.FAIL);
        assertThat(verdict(run(100, 101, 102), run(100, 200, 400))).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(run(100), run(100))).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(run(100), run(900))).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(row(run(100), run(900)).doubt()).get().asString().contains("p50", "-f 3");
    }

    @Test
    void whatWasNotMeasuredAgainDoesNotPassAndANewFailureFails() {
        ObjectNode sound = run(100, 101, 102);
        String failed = "'status': 'failed', 'histogramFile': null";
        assertThat(verdict(beside(sound, "'status': 'ok'"), sound))
                .as("vanished")
                .isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(sound, beside(sound, "'status': 'ok'"))).as("added").isEqualTo(Verdict.PASS);
        assertThat(verdict(sound, sound.deepCopy().put("complete", false))).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(sound.deepCopy().put("complete", false), sound)).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(beside(sound, failed), beside(sound, failed))).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(sound, beside(sound, failed))).isEqualTo(Verdict.FAIL);
        assertThat(verdict(beside(sound, "'status': 'lossy'"), beside(sound, failed)))
                .isEqualTo(Verdict.FAIL);
        ObjectNode elsewhere = sound.deepCopy();
        elsewhere.withObjectProperty("environment").put("cpu", "B");
        assertThat(verdict(sound, elsewhere)).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void anotherCpuExcusesSpeedButNotSize() {
        ObjectNode slower = run(900, 901, 902);
        slower.withObjectProperty("environment").put("cpu", "B");
        assertThat(verdict(run(100, 101, 102), slower)).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(run(100, 101, 102), with(slower, "'bytes': 45"))).isEqualTo(Verdict.FAIL);
    }

    @ParameterizedTest
    @CsvSource({"constant,true", "fsync,true", "field,\"price\"", "threads,2"})
    void differentWorkNeitherPassesNorFails(String setting, String json) throws IOException {
        ObjectNode light = run(100, 101, 102);
        ObjectNode heavy = with(run(900, 901, 902), "'allocatedBytesPerOp': 2000");
        heavy.withObjectProperty("settings").set(setting, new ObjectMapper().readTree(json));
        assertThat(verdict(light, heavy)).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(heavy, light)).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(light, with(heavy, "'status': 'failed', 'histogramFile': null")))
                .isEqualTo(Verdict.FAIL);
    }

    @Test
    void aTailThatOnlyTheBaseResolvesWasNotChecked() {
        ObjectNode longer = run(100, 101, 102);
        SavedRuns.row(longer).withObjectProperty("percentilesNs").put("99.9", 300);
        assertThat(verdict(longer, run(100, 101, 102))).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(run(100, 101, 102), longer)).isEqualTo(Verdict.PASS);
    }

    @Test
    void fallingBehindIsARegressionOnlyIfTheCodecsWorkDoesNotFit() {
        ObjectNode base = with(run(100, 101, 102), "'rate': 1000");
        String behind = "'pacing': {'reachedRate': 500, 'saturated': true}, 'servicePercentilesNs': {'50': %d}";
        assertThat(verdict(base, with(base.deepCopy(), behind.formatted(2_000_000))))
                .isEqualTo(Verdict.FAIL);
        assertThat(verdict(base, with(base.deepCopy(), behind.formatted(100_000))))
                .isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(verdict(with(base.deepCopy(), behind.formatted(2_000_000)), base))
                .isEqualTo(Verdict.PASS);
        assertThat(verdict(with(base.deepCopy(), behind.formatted(100_000)), base))
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void aMedianMustClearBothTheForksSpreadAndTheLeastChange() {
        assertThat(median(run(100, 101, 102), run(200, 202, 204))).isEqualTo(Judgement.SLOWER);
        assertThat(median(run(200, 202, 204), run(100, 101, 102))).isEqualTo(Judgement.FASTER);
        assertThat(median(run(100, 101, 102), run(120, 121, 122))).isEqualTo(Judgement.SMALL);
        assertThat(median(run(50, 100, 200), run(200, 202, 204))).isEqualTo(Judgement.NOISE);
        assertThat(median(run(100, 101, 102), run(100, 200, 400))).isEqualTo(Judgement.NOISE);
        assertThat(median(run(100), run(900))).isEqualTo(Judgement.UNJUDGED);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"'atFloor': []|SLOWER", "'atFloor': ['99']|FLOOR", "'floorNs': {'99': 200}|FLOOR"})
    void aTailThatTheFloorExplainsIsNotBlamedOnTheCodec(String fields, Judgement expected) {
        assertThat(row(run(100, 101, 102), with(run(300, 303, 306), fields))
                        .latencies()
                        .get(1)
                        .judgement())
                .isEqualTo(expected);
    }

    @Test
    void unlikeRunsAreWarnedOfAndLoneRowsListed() {
        ObjectNode next = with(run(100, 101, 102), "'codec': 'a|b'");
        next.withObjectProperty("environment").put("jvm", "25");
        Comparison comparison = Comparison.of(SavedRuns.read(run(100, 101, 102)), SavedRuns.read(next));
        assertThat(ComparisonReport.markdown(comparison))
                .contains("Inconclusive", "JVM: 17 in BASE, 25 in NEW", "Only in BASE: sbe", "Only in NEW: a\\|b");
    }

    @Test
    void onASimulatedNoisyMachineAlarmsAreRareAndADoublingIsCaught() {
        Random random = new Random(4);
        int alarms = 0;
        int caught = 0;
        for (int i = 0; i < 300; i++) {
            alarms += IntStream.range(0, 2).anyMatch(row -> fails(random, 1)) ? 1 : 0; // Two rows to a comparison.
            caught += fails(random, 2) ? 1 : 0;
        }
        assertThat(alarms).isLessThanOrEqualTo(30);
        assertThat(caught).isGreaterThanOrEqualTo(270);
    }

    private static boolean fails(Random random, double slowdown) {
        return !row(noisy(random, 1), noisy(random, slowdown)).regressions().isEmpty();
    }

    // Runs drift by 10%, forks by 5%, and a neighbour slows one fork in four by half.
    private static ObjectNode noisy(Random random, double slowdown) {
        double level = 250 * slowdown * Math.exp(0.1 * random.nextGaussian());
        return run(LongStream.generate(() ->
                        Math.round(level * Math.exp(0.05 * random.nextGaussian()) * (random.nextInt(4) == 0 ? 1.5 : 1)))
                .limit(3)
                .toArray());
    }

    /** The run with a second codec. */
    private static ObjectNode beside(ObjectNode run, String fields) {
        ObjectNode both = run.deepCopy();
        both.withArrayProperty("rows").add(SavedRuns.row(with(run.deepCopy(), "'codec': 'other', " + fields)));
        return both;
    }

    private static Verdict verdict(ObjectNode base, ObjectNode next) {
        return Comparison.of(SavedRuns.read(base), SavedRuns.read(next)).verdict();
    }

    private static Judgement median(ObjectNode base, ObjectNode next) {
        return row(base, next).latencies().get(0).judgement();
    }

    private static RowChange row(ObjectNode base, ObjectNode next) {
        return Comparison.of(SavedRuns.read(base), SavedRuns.read(next))
                .shared()
                .get(0);
    }
}
