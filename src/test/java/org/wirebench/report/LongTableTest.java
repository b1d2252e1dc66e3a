package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.wirebench.analysis.Group;
import org.wirebench.analysis.Ranking;
import org.wirebench.analysis.TimedRow;
import org.wirebench.result.Row;

/** With many rows, each interval overlaps the next, from the fastest to the slowest. */
class LongTableTest {
    @Test
    void aChainOfOverlapsTiesNoRowsThatAreFarApart() {
        for (int seed = 0; seed < 10; seed++) {
            Ranking ranking = new Ranking(chain(seed));
            List<TimedRow> rows = ranking.rows();
            for (TimedRow row : rows) {
                TimedRow first = rows.get(ranking.rank(row) - 1);
                assertThat(ranking.rank(first)).isEqualTo(ranking.rank(row));
                assertThat(ranking.figureNs(row)).isBetween(ranking.figureNs(first), 5 * ranking.figureNs(first));
            }
        }
    }

    @Test
    void theFindingClaimsOnlyWhatTheIntervalsShow() {
        Summary summary = new Summary(Group.of(Runs.of(
                        Runs.row("a", 1000).build(),
                        Runs.row("b", 1300).build(),
                        Runs.row("c", 1700).build(),
                        Runs.row("d", 2400).build(),
                        Runs.row("e", 3100).build(),
                        Runs.row("f", 4000).build(),
                        Runs.row("g", 5200).build()))
                .get(0));
        assertThat(summary.sentences()).contains("a cannot be told from b.");
        assertThat(summary.byQuestion().get("How sure").get(0))
                .startsWith(
                        "The order of neighbours among these is not certain, and it is a close call with the next, d");
    }

    private static Group chain(int seed) {
        Random random = new Random(seed);
        List<Row> rows = new ArrayList<>();
        for (long ns = 1000; rows.size() < 58; ns += ns * (1 + random.nextInt(35)) / 100) {
            rows.add(Runs.row("codec-" + rows.size(), ns).build());
        }
        return Group.of(Runs.of(rows.toArray(Row[]::new))).get(0);
    }
}
