package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.report.Runs.row;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.wirebench.analysis.Group;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.SavedRuns;

class CautionsTest {
    @Test
    void namesOnlyPausesRarerThanOneSampleIn100000() {
        Run run = Runs.of(
                row("rare", 9_000)
                        .samples(1_000_001)
                        .allocates(100, 10, 1_405_000)
                        .build(),
                row("common", 9_000)
                        .samples(1_000_000)
                        .allocates(100, 10, 50_000_000)
                        .build());
        assertThat(findings(run))
                .contains("pauses of rare lie beyond p99.999", "1.41ms in rare, would hold up about 14 messages")
                .doesNotContain("common");
    }

    @Test
    void aPauseCountsOnceForEachThread() {
        Row row =
                row("a", 9_000).samples(1_000_001).allocates(100, 10, 1_405_000).build();
        assertThat(findings(Runs.of(
                        SavedRuns.settings("default", 3, 2, "1g", false, 90, null, List.of()),
                        List.of(row),
                        List.of())))
                .doesNotContain("lie beyond");
    }

    @Test
    void aPauseShorterThanTheIntervalHoldsUpAtMostOneMessage() {
        assertThat(findings(Runs.of(row("a", 9_000).allocates(100, 1, 30_000).build())))
                .contains("at most one message");
    }

    @Test
    void pausesAtAFixedRateAreNotCalledHidden() {
        Row row = row("a", 9_000)
                .under("six-field", "g1", 10_000L)
                .allocates(100, 1, 5_000_000)
                .build();
        assertThat(findings(Runs.of(row))).doesNotContain("lie beyond");
    }

    @Test
    void onlyAKnownAbsenceOfCollectionsIsReported() {
        Run run = Runs.of(
                row("lucky", 9_000).allocates(1, 0, 0).build(),
                row("frugal", 9_000).allocates(0.9, 0, 0).build(),
                row("unlogged", 9_000).allocates(500, null, 0).build());
        assertThat(findings(run))
                .contains("lucky allocated but saw no collection")
                .doesNotContain("frugal", "unlogged");
    }

    private static String findings(Run run) {
        return String.join("\n", Cautions.of(run, Group.of(run).get(0)));
    }
}
