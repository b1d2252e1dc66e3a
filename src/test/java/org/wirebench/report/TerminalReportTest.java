package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.report.Runs.row;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.wirebench.analysis.OwnFigures;
import org.wirebench.analysis.SimulatedForks;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Arrivals;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.SavedRuns;
import org.wirebench.result.Status;

class TerminalReportTest {
    @Test
    void twentyTwoRowsOfExtremeFiguresFitIn120AsciiColumns() {
        List<Row> rows = new ArrayList<>(
                List.of(row("noop", 380).samples(Long.MAX_VALUE / 1_000).build()));
        for (int i = 0; i < 21; i++) {
            rows.add(row("a-codec-with-a-long-id-" + (100 + i), 1_234L * (1L << i))
                    .bytes(i % 2 == 0 ? 99_999 : Integer.MAX_VALUE)
                    .samples(999_999_999_999L)
                    .allocates(i % 2 == 0 ? 99_999 : 4e12, 99_999, 123_456_789L << i % 12)
                    .atFloor("50", "99", "99.9", "99.99", "99.999")
                    .warning("x".repeat(300) + " é日")
                    .build());
        }
        String report = RunReport.terminal(Runs.of(rows.toArray(Row[]::new)), false);
        assertThat(report.lines()).allMatch(line -> line.matches("[ -~]{0,120}"));
        assertThat(places(report)).hasSize(21).endsWith("21 a-codec-with-a-long-id-120");
    }

    @Test
    void rowsAreRankedByTheHighestPercentileThatAllResolve() {
        Row few = row("few", 3_000).samples(50_000).build();
        Row many = row("many", 1_000).build();
        assertThat(RunReport.terminal(Runs.of(few, many), false)).contains("Sorted by p99.9.");
        String report = RunReport.terminal(
                Runs.of(few, many, row("five", 2_000).samples(5).build()), false);
        assertThat(report).contains("Sorted by mean.");
        assertThat(places(report)).containsExactly("1 many", "2 five", "3 few");
    }

    @Test
    void onlyOverlappingRangesTie() {
        Run run = Runs.of(
                row("c", 5_000).build(),
                row("b", 1_050).build(),
                row("a", 1_000).build());
        assertThat(places(RunReport.terminal(run, false))).containsExactly("1 a", "= b", "3 c");
    }

    @Test
    void aNewRankBeginsOnlyWhereEveryRowAboveIsClearOfEveryRowBelow() {
        Run run = Runs.of(LongStream.of(1_000, 1_150, 1_300, 1_450, 9_000, 9_100)
                .mapToObj(ns -> row("r" + ns, ns).build())
                .toArray(Row[]::new));
        assertThat(places(RunReport.terminal(run, false)))
                .containsExactly("1 r1000", "= r1150", "= r1300", "= r1450", "5 r9000", "= r9100");
    }

    @Test
    void ownResponseTimeRanksAndGarbageThatMetTooFewCollectionsGetsNoRank() {
        SimulatedForks machine = new SimulatedForks(true, true);
        List<ForkRecord> control = machine.control();
        BiFunction<Runs.Builder, List<ForkRecord>, Row> with = (row, forks) ->
                row.build().with(new OwnFigures(forks, control).at(BigDecimal.valueOf(10_000), Arrivals.EVEN), null);
        List<ForkRecord> clean = machine.codec(3, SimulatedForks.Stall.SPIN, number -> 0);
        String report = RunReport.terminal(
                Runs.of(
                        with.apply(
                                row("pauses", 1_000).allocates(100, 12, 3_000_000),
                                machine.codec(
                                        3,
                                        SimulatedForks.Stall.GC,
                                        number -> number % 100_000 == 99_999 ? 3_000_000 : 0)),
                        with.apply(row("lucky", 1_000).allocates(100, 2, 500), clean),
                        with.apply(row("clean", 90_000), clean)),
                false);
        assertThat(places(report)).containsExactly("1 clean", "2 pauses", "? lucky");
        assertThat(report.replaceAll("\\s+", " "))
                .contains(
                        "Sorted by response p99.999",
                        "Garbage collection sets the tail of pauses (longest pause 3.00ms)")
                .doesNotContain("est.");
        assertThat(report.lines()).allMatch(line -> line.length() <= 120);
    }

    @Test
    void aSingleForkCannotJudgeTies() {
        String report = RunReport.terminal(
                Runs.of(
                        row("a", 1_000).forks(1).build(),
                        row("b", 5_000).forks(1).build()),
                false);
        assertThat(places(report)).containsExactly("1 a", "2 b");
        assertThat(report).contains("Ties cannot be judged: a single fork");
    }

    @Test
    void aRowOfOneForkAmongOthersIsNamed() {
        Run run = Runs.of(row("a", 1_000).build(), row("b", 1_001).forks(1).build());
        assertThat(RunReport.terminal(run, false)).contains("Ties cannot be judged for b:");
    }

    @Test
    void theControlAndLossyOrFailedRowsAreNeverRanked() {
        Row fast = row("broken", 10).build();
        Row failed = SavedRuns.row(fast.key(), Status.FAILED, "hung", fast.about(), 1, fast.figures());
        Run run = Runs.of(
                row("noop", 10).build(),
                row("cheat", 20).lossy("text").build(),
                failed,
                row("honest", 9_000).build());
        String report = RunReport.terminal(run, false);
        assertThat(places(report)).containsExactly("1 honest");
        assertThat(report)
                .contains("Failed, broken: hung", "Lossy, cheat: text")
                .containsOnlyOnce("broken");
    }

    @Test
    void unlikeConditionsGetTheirOwnTables() {
        Run run = Runs.of(
                row("a", 5_000).build(),
                row("a", 2_000).under("six-field", "zgc", 10_000L).build(),
                row("b", 1_000).build());
        String report = RunReport.terminal(run, false);
        assertThat(places(report)).containsExactly("1 b", "2 a", "1 a");
        assertThat(report).containsSubsequence("collector g1, back to back", "collector zgc, at 10,000/s");
    }

    @Test
    void aRunStoppedBeforeItsFirstForkHasNoTable() {
        Run run = Runs.of(
                SavedRuns.settings("quick", 1, 4, "2g", true, 0, null, List.of()), List.of(), List.of(Runs.key("sbe")));
        assertThat(RunReport.terminal(run, false))
                .contains("INCOMPLETE RUN", "Pending, sbe: no fork finished.", "4 threads each", "one constant message")
                .doesNotContain("p99");
    }

    @Test
    void aReasonCannotDriveTheTerminal() {
        Run run = Runs.of(Runs.without("a", Status.FAILED, "\033[2Jbad\r\n\007café"));
        assertThat(RunReport.terminal(run, false)).contains("Failed, a: bad caf\\u00E9\n");
    }

    private static List<String> places(String report) {
        return Pattern.compile("(?m)^ ?(\\d+|[=?]) +(\\S+)")
                .matcher(report)
                .results()
                .map(match -> match.group(1) + " " + match.group(2))
                .toList();
    }
}
