package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.result.Run;
import org.wirebench.result.SavedRuns;

class FixedRateReportTest {
    @Test
    void serviceTimeCausesAndPausesFitTheTerminal() {
        Run run = paced(false);
        String text = RunReport.terminal(run, true);
        assertThat(text)
                .contains(
                        "service",
                        "777ns",
                        "GC: G1CollectForAllocation",
                        "live set 500m",
                        "pinned to CPU 1",
                        "fewer than 3 collections",
                        "measured for more than",
                        "Warning: Busy.")
                .containsPattern("50.0us +21 +14 +2 +5")
                .doesNotContain("est.");
        assertThat(RunReport.terminal(run, false).lines()).allMatch(line -> line.length() <= TerminalWriter.WIDTH);
        assertThat(RunReport.markdown(run))
                .contains("| 1.40ms | GC: G1CollectForAllocation | 14 |", "1.10us to 1.30us", "Warning: Busy.");
        assertThat(RunReport.markdown(run)).contains("service p50", "777ns");
    }

    @Test
    void aSaturatedRowHasItsRateAndNeitherRankNorResponseTime() {
        Run run = paced(true);
        assertThat(RunReport.terminal(run, false))
                .contains("saturated, not ranked", "reached 7,000", "777ns")
                .doesNotContain("1.23us");
        assertThat(new Ranking(Group.of(run).get(0)).rows()).isEmpty();
    }

    private static Run paced(boolean saturated) {
        ObjectNode run = SavedRuns.with(SavedRuns.run(1_200, 1_230, 1_260), """
 'codec': 'bytes-marshallable-stopbit', 'rate': 10000, 'servicePercentilesNs': {'50': 777},
 'intervalsNs': {'50': {'low': 1100, 'high': 1300}},
 'pacing': {'reachedRate': 7000, 'saturated': %s},
 'causes': {'beyondNs': 50000, 'gc': 14, 'safepoint': 2, 'neither': 5, 'worstPauses': [
   {'fork': 'fork-1', 'at': '2026-01-02T03:04:05.678Z', 'lengthNs': 1400000,
    'cause': 'G1CollectForAllocation', 'gc': true, 'delayed': 14}]}
 """.formatted(saturated));
        run.withObjectProperty("settings")
                .put("liveSet", "500m")
                .put("capSeconds", 90)
                .putArray("cpus")
                .add(1);
        run.putArray("warnings").add("Busy.");
        return SavedRuns.read(run);
    }
}
