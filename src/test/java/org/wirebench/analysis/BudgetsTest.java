package org.wirebench.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.result.Verdict.FAIL;
import static org.wirebench.result.Verdict.INCONCLUSIVE;
import static org.wirebench.result.Verdict.PASS;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Arrivals;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Window;
import org.wirebench.plan.Budget;
import org.wirebench.plan.Condition;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.RunSettings;
import org.wirebench.result.Environment;
import org.wirebench.result.Footprint;
import org.wirebench.result.Own;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.RunJson;
import org.wirebench.result.SavedRuns;
import org.wirebench.result.Status;
import org.wirebench.result.Verdict;

class BudgetsTest {
    private static final RowKey PACED =
            RowKey.of("jackson", "six-field", "roundtrip", "memory", "g1").with(Condition.RATE, 1_000_000L);
    private static final Row.About ABOUT = new Row.About(null, List.of(), null, List.of());
    private static final MergedForks QUIET = thrice(Forks.fork(40_000, 40));
    private static final MergedForks STEADY = thrice(Forks.fork(40_000, 1_000));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "p99.99<10us|PASS|p99.99 is 1us observed (95% interval 999ns to 1.001us), and 1us own (999ns to 1.001us). Timed back to back, which ignores queueing",
                "p50<500ns|FAIL|p50 is 1us observed (95% interval",
                "p99<=1us|INCONCLUSIVE|too near the limit to judge. To settle it, run with -f 9 -i 4 -r 1s.",
                "p99.999<10us|INCONCLUSIVE|120,000 of the 1,000,000 samples needed",
                "p99.999<500ns|FAIL|p99.999 is unresolved, and already p50 is 1us",
                "max<2us|PASS|in 120,000 samples; a longer run can only raise it",
                "max<500ns|FAIL|already p50",
                "bytes<=100|PASS|100 bytes",
                "bytes<100|FAIL|100 bytes",
                "alloc<=0|PASS|under 1 B/op",
                "p50<2us,p99.999<10us|INCONCLUSIVE|p99.999<10us",
                "p99.999<10us,bytes<9|FAIL|bytes<9"
            })
    void judgesASteadyCodec(String budget, Verdict verdict, String reason) {
        expect(judge(budget, STEADY, QUIET), verdict, reason);
    }

    @Test
    void ownFiguresProveAFailureObservedOnesAPassAndBetweenThemItSaysWhetherTheOwnTailFits() {
        SimulatedForks machine = new SimulatedForks(true, true);
        MergedForks control = Forks.row(machine.control().toArray(ForkRecord[]::new));
        MergedForks clean = Forks.row(
                machine.codec(3, SimulatedForks.Stall.SPIN, number -> 0).toArray(ForkRecord[]::new));
        MergedForks planted =
                Forks.row(machine.codec(3, SimulatedForks.Stall.SPIN, number -> number % 4_000 == 0 ? 20_000 : 0)
                        .toArray(ForkRecord[]::new));
        expect(judge("p99<10us", clean, control), PASS, "observed");
        expect(judge("p99.99<10us", planted, control), FAIL, "own");
        for (String budget : List.of("p99.99<10us", "max<10us")) {
            Row open = judge(budget, clean, control);
            expect(open, INCONCLUSIVE, "Its own tail fits", "--cpu 3");
            assertThat(open.ownTailFits()).isTrue();
        }
        assertThat(judge("p99.99<30us", Forks.row(planted.forks().get(0)), control)
                        .ownTailFits())
                .isFalse();
    }

    @Test
    void aMaximumFailsWhenItRecursOrIsAGcPauseAndNeverPassesAMiss() {
        ForkRecord spike = Forks.fork(40_000, 1_000, 1, 900_000);
        ForkRecord calm = Forks.fork(40_000, 1_000);
        expect(judge("max<10us", thrice(spike), QUIET), FAIL, "in every fork");
        expect(judge("max<10us", Forks.row(spike, calm, calm), QUIET), INCONCLUSIVE, "no miss was shown to recur");
        expect(judge("max<10us", Forks.row(spike), QUIET), INCONCLUSIVE, "-f 3");
        expect(judge("max<10us", Forks.row(calm), QUIET), INCONCLUSIVE, "40,000 of the 100,000");
        ForkRecord paused = allocating(spike, List.of(new Pause("G1CollectForAllocation", 0, 800_000)));
        expect(judge("max<10us", Forks.row(paused, calm, calm), QUIET), FAIL, "a GC pause alone took 800us");
    }

    @Test
    void garbageThatWasNeverCollectedBarsAPassButNotAFail() {
        MergedForks uncollected = thrice(allocating(Forks.fork(40_000, 1_000), List.of()));
        // 100 MB/s fills the 1 GiB heap in 10.7 s.
        expect(judge("p99<10us", uncollected, QUIET), INCONCLUSIVE, "100 B/op and no collection", "-f 3 -i 11 -r 1s");
        expect(judge("p99<500ns", uncollected, QUIET), FAIL, "1us own");
        expect(judge("alloc<100", uncollected, QUIET), FAIL, "100 B/op");
        MergedForks collected =
                thrice(allocating(Forks.fork(40_000, 1_000), List.of(new Pause("G1CollectForAllocation", 0, 900))));
        expect(judge("p99<10us", collected, QUIET), PASS, "p99 is 1us");
    }

    @Test
    void oneForkDecidesOnlyByAWideMarginAndOneBlockNotAtAll() {
        Window w = Forks.window(1_000, 1_000);
        Window next = new Window(
                w.endNs(),
                w.endNs() + w.lengthNs(),
                0,
                0,
                w.packedHistogram(),
                null,
                new Window.Sequence(0, 0, 0, 0, 0, 0));
        MergedForks one = Forks.row(Forks.record(List.of(fed(w, 0), next), List.of(), null, 0, Forks.CALM));
        expect(judge("p50<3us", one, QUIET), PASS, "interval");
        expect(judge("p50<1.5us", one, QUIET), INCONCLUSIVE, "one fork", "-f 3");
        expect(judge("p50<700ns", one, QUIET), INCONCLUSIVE, "one fork");
        expect(judge("p50<300ns", one, QUIET), FAIL, "interval");
        expect(judge("p50<1s", Forks.row(Forks.fork(1_000, 1_000)), QUIET), INCONCLUSIVE, "one block");
    }

    @Test
    void sizeIsJudgedOnTheLargestMessageOfThePool() {
        Row row = new Row(
                Forks.KEY,
                Status.OK,
                null,
                ABOUT,
                20,
                new Footprint(34.3, 208, null, null, null, null),
                STEADY.figures(Forks.KEY, QUIET),
                null,
                null,
                null,
                null,
                null,
                null);
        expect(judge("bytes<=207", List.of(), row), FAIL, "208 bytes");
        expect(judge("bytes<=208", List.of(), row), PASS, "208 bytes");
    }

    @Test
    void messagesThatThePoolLeftOutAreNotPassedUnseen() {
        ObjectNode saved = SavedRuns.run(100);
        saved.withObjectProperty("settings")
                .putArray("messages")
                .addObject()
                .put("payload", "six-field")
                .put("source", "a file")
                .put("leftOut", 7)
                .putArray("shape");
        Function<String, Row> judged = budget -> new Budgets(Budget.parseAll(List.of(budget)), 1)
                .judge(SavedRuns.read(saved), BudgetsTest::queue)
                .rows()
                .get(0);
        expect(judged.apply("bytes<=44"), INCONCLUSIVE, "left out 7");
        expect(judged.apply("bytes<44"), FAIL, "44 bytes");
    }

    @Test
    void theSampleAloneCanFailASizeBudgetButNotPassIt() {
        ObjectNode saved = SavedRuns.run(100);
        saved.withObjectProperty("settings").put("constant", true);
        Function<String, Row> judged = budget -> new Budgets(Budget.parseAll(List.of(budget)), 1)
                .judge(SavedRuns.read(saved), BudgetsTest::queue)
                .rows()
                .get(0);
        expect(judged.apply("bytes<=44"), INCONCLUSIVE, "leave out --constant");
        expect(judged.apply("bytes<44"), FAIL, "44 bytes");
    }

    @Test
    void backToBackARowWhoseQueueWouldBreakTheBudgetNeverPasses() {
        SimulatedForks machine = new SimulatedForks(false, true);
        MergedForks pausing = Forks.row(
                machine.codec(3, SimulatedForks.Stall.GC, number -> number % 300_000 == 100_000 ? 46_000_000 : 0)
                        .toArray(ForkRecord[]::new));
        expect(judge("p99.99<1ms", pausing, QUIET), INCONCLUSIVE, "with the queue at 10,000", "--rate 10k");
        expect(judge("p99.9<1ms", pausing, QUIET), INCONCLUSIVE, "with the queue");
        expect(judge("p99<1ms", pausing, QUIET), PASS, "p99 is 1");
        expect(judge("p99<1s", thrice(Forks.fork(2_000, 200_000)), QUIET), INCONCLUSIVE, "too slow", "--rate 500");
    }

    @Test
    void aMachineThatFellBehindIsNotTheCodecsFault() {
        SimulatedForks machine = new SimulatedForks(true, true);
        MergedForks control = Forks.row(machine.control().toArray(ForkRecord[]::new));
        MergedForks preempted = Forks.row(
                machine.codec(3, SimulatedForks.Stall.SPIN, number -> 0).toArray(ForkRecord[]::new));
        RowKey key = PACED.with(Condition.RATE, 900_000);
        expect(
                judge("p50<1s", List.of(), row(key.control(), QUIET, null), row(key, preempted, control)),
                INCONCLUSIVE,
                "the machine may have fallen behind");
    }

    @Test
    void aSaturatedRowNeverPasses() {
        MergedForks slow = thrice(Forks.fork(1_000, 2_000));
        MergedForks slowLoop = thrice(Forks.fork(1_000, 1_500));
        expect(
                judge("bytes<999", List.of(), row(PACED.control(), QUIET, null), row(PACED, slow, QUIET)),
                FAIL,
                "reached 500,000 of 1,000,000");
        expect(
                judge("p50<1s", List.of(), row(PACED.control(), slowLoop, null), row(PACED, slow, slowLoop)),
                INCONCLUSIVE,
                "noop could not keep up",
                "--rate 250000");
        Row paced = judge("p99<1s", List.of(), row(PACED.control(), QUIET, null), row(PACED, STEADY, QUIET));
        assertThat(paced.verdict()).isEqualTo(PASS);
        assertThat(paced.verdictReason()).doesNotContain("queueing");
    }

    @ParameterizedTest
    @EnumSource(names = {"LOSSY", "FAILED", "UNSUPPORTED"})
    void aRowThatIsNotOkFails(Status status) {
        Row row = SavedRuns.row(Forks.KEY, status, "why", ABOUT, 1, STEADY.figures(Forks.KEY, QUIET));
        expect(judge("bytes<999", List.of(), row(Forks.KEY.control(), QUIET, null), row), FAIL, status.id(), "why");
    }

    @Test
    void aMissingCollectorIsNotTheCodecsFault() {
        Function<RowKey, Row> lacking = key -> SavedRuns.row(key, Status.UNSUPPORTED, "no", ABOUT, null, null);
        expect(
                judge("bytes<999", List.of(), lacking.apply(Forks.KEY.control()), lacking.apply(Forks.KEY)),
                INCONCLUSIVE,
                "-jvm");
    }

    @Test
    void anUnfinishedRowCanFailButNotPass() {
        Row row = row(Forks.KEY, STEADY, QUIET);
        expect(judge("bytes<999", List.of(Forks.KEY), row), INCONCLUSIVE, "forks still to run");
        expect(judge("bytes<9", List.of(Forks.KEY), row), FAIL, "100 bytes");
    }

    @Test
    void verdictsAndIntervalsSurviveRunJsonAndTheControlHasNoVerdict() throws IOException {
        Run plain = run(List.of(), row(Forks.KEY.control(), QUIET, null), row(Forks.KEY, STEADY, QUIET));
        Run judged = new Budgets(Budget.parseAll(List.of("p99<1s")), 1).judge(plain, BudgetsTest::queue);
        String json = RunJson.write(judged);
        assertThat(json).containsOnlyOnce("\"verdict\"").contains("\"verdict\": \"pass\"", "\"low\": 999");
        assertThat(RunJson.read(json.getBytes(UTF_8))).isEqualTo(judged);
        assertThat(RunJson.write(new Budgets(Budget.parseAll(List.of()), 1).judge(plain, BudgetsTest::queue)))
                .doesNotContain("verdict");
    }

    private static Own.Queued queue(Row row) {
        return row.own().queued();
    }

    private static void expect(Row row, Verdict verdict, String... words) {
        assertThat(row.verdict()).as(row.verdictReason()).isEqualTo(verdict);
        assertThat(row.verdictReason()).contains(words);
    }

    private static Row judge(String budget, MergedForks data, MergedForks control) {
        return judge(budget, List.of(), row(Forks.KEY.control(), control, null), row(Forks.KEY, data, control));
    }

    private static Row judge(String budget, List<RowKey> pending, Row... rows) {
        return new Budgets(Budget.parseAll(List.of(budget)), 1L << 30)
                .judge(run(pending, rows), BudgetsTest::queue)
                .rows()
                .get(rows.length - 1);
    }

    private static Run run(List<RowKey> pending, Row... rows) {
        Environment environment =
                new Environment("1", "cpu", 4, 1, "os", "jvm", List.of(), Map.of(), 1, List.of(), null);
        RunSettings settings = SavedRuns.settings("default", 3, 1, "1g", false, 0, null, List.of());
        return new Run(
                1,
                "2026-01-02T03:04:05Z",
                1,
                pending.isEmpty(),
                environment,
                settings,
                List.of(rows),
                pending,
                List.of(),
                List.of(),
                List.of());
    }

    private static Row row(RowKey key, MergedForks data, @Nullable MergedForks control) {
        return SavedRuns.row(key, Status.OK, null, ABOUT, 100, data.figures(key, control))
                .with(
                        new OwnFigures(data.forks(), control == null ? List.of() : control.forks())
                                .at(BigDecimal.valueOf(10_000), Arrivals.EVEN),
                        null);
    }

    private static MergedForks thrice(ForkRecord fork) {
        return Forks.row(fork, fork, fork);
    }

    private static ForkRecord allocating(ForkRecord fork, List<Pause> pauses) {
        return Forks.record(List.of(fed(fork.windows().get(0), 4_000_000)), pauses, null, 0, Forks.CALM);
    }

    private static Window fed(Window window, long bytes) {
        return new Window(
                window.startNs(),
                window.endNs(),
                0,
                bytes,
                window.packedHistogram(),
                null,
                new Window.Sequence(0, 0, 0, 0, 0, 0));
    }
}
