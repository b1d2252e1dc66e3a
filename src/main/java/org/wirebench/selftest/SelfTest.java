package org.wirebench.selftest;

import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.openjdk.jmh.results.RunResult;
import org.wirebench.analysis.OwnTimes;
import org.wirebench.codec.registry.Registry;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.Window;
import org.wirebench.plan.Percentile;
import org.wirebench.run.ShortForks;

/** Runs loads whose answer is known through the real harness, and prints what it made of them. */
public final class SelfTest {
    private static final String STALL_ROW = "%-22s %7s %9s %10s %12s %15s%n";
    private static final String TAIL_ROW = "%-28s %8s %11s %10s %12s %16s%n";
    private static final double TOLERANCE = 0.25;
    private static final long CLEAN_WITHIN_NS = 3_000;

    private final ShortForks forks;
    private final PrintStream out;

    public SelfTest(ShortForks forks, PrintStream out) {
        this.forks = forks;
        this.out = out;
    }

    /** Returns whether every stall that must be seen was, and every planted tail came out as the codec's own. */
    public boolean run() throws IOException {
        print(STALL_ROW, "Stalled while", "Length", "Injected", "Wirebench", "Worst error", "JMH SampleTime");
        boolean passed = true;
        for (Scenario scenario : Scenario.values()) {
            for (StallTally tally : inject(scenario)) {
                print(
                        STALL_ROW,
                        scenario.label,
                        BigDecimal.valueOf(tally.plannedNs(), 6)
                                        .stripTrailingZeros()
                                        .toPlainString() + " ms",
                        tally.injected(),
                        tally.seen(),
                        String.format(Locale.ROOT, "%.1f%%", 100 * tally.worstError()),
                        tally.sampled());
                passed &= tally.passes();
            }
        }
        boolean tailsKept = plantTails();
        forks.warnings().forEach(warning -> print("%n%s%n", warning));
        print(
                "%n%s%n",
                passed
                        ? "Passed: every stall of 1 ms or more was seen, within 10% of its real length."
                        : "Failed: a stall of 1 ms or more was missed, or none could be injected. Stop other work and"
                                + " run it again; if it still fails, do not trust tails measured here.");
        print(
                "%s%n",
                tailsKept
                        ? "Passed: each planted tail came out as the codec's own, within 25% at p99.99."
                        : "Failed: a planted tail came out wrong at own p99.99. Run it again; if it still fails, go by observed figures here.");
        return passed && tailsKept;
    }

    private List<StallTally> inject(Scenario scenario) throws IOException {
        return forks.timed("Stalled", scenario.name(), scenario.rate, (record, jmh, job) -> {
            Window window = record.windows().get(0);
            StallMatcher matching = new StallMatcher(scenario.intervalNs(), window.histogram(), longSamples(jmh));
            LateLog.read(job.lateLog(0), matching::late);
            List<Stall> measured = StallInjector.readFrom(job.folder()).stream()
                    .filter(stall -> stall.startNs() >= window.startNs() && stall.startNs() <= window.endNs())
                    .toList();
            return StallInjector.LENGTHS_NS.stream()
                    .map(length -> matching.tally(length, measured))
                    .toList();
        });
    }

    private static List<Long> longSamples(RunResult jmh) {
        long leastNs = Collections.min(StallInjector.LENGTHS_NS) / 2;
        List<Long> samples = new ArrayList<>();
        jmh.getPrimaryResult().getStatistics().getRawData().forEachRemaining(sample -> {
            if (sample.getKey() >= leastNs) {
                samples.addAll(Collections.nCopies(
                        sample.getValue().intValue(), sample.getKey().longValue()));
            }
        });
        return samples;
    }

    private boolean plantTails() throws IOException {
        List<ForkRecord> control = forks.timed("Timed", Registry.NOOP, 0, (record, jmh, job) -> List.of(record));
        print("%n" + TAIL_ROW, "Planted tail", "Planted", "Kept as own", "Own p50", "Own p99.99", "Observed p99.99");
        boolean passed = true;
        for (PlantedTail tail : PlantedTail.values()) {
            ForkRecord fork = forks.timed("Planted", tail.name(), 0, (record, jmh, job) -> record);
            Histogram own = new OwnTimes(List.of(fork), control).service();
            long first = fork.windows().get(0).sequence().firstNumber();
            long medianNs = Percentile.P50.rawValueIn(own);
            long tailNs = Percentile.P99_99.rawValueIn(own);
            long keptFromNs = medianNs
                    + (tail == PlantedTail.NONE ? CLEAN_WITHIN_NS : (long) ((1 - TOLERANCE) * (double) tail.lengthNs));
            print(
                    TAIL_ROW,
                    tail.label,
                    LongStream.range(first, first + own.getTotalCount())
                            .filter(tail.strikes)
                            .count(),
                    own.getCountBetweenValues(keptFromNs, Math.max(keptFromNs, own.getMaxValue())),
                    micros(medianNs),
                    micros(tailNs),
                    micros(Percentile.P99_99.rawValueIn(fork.histogram())));
            passed &= (double) Math.abs(tailNs - medianNs - tail.lengthNs)
                    <= Math.max(CLEAN_WITHIN_NS, TOLERANCE * (double) tail.lengthNs);
        }
        return passed;
    }

    private static String micros(long ns) {
        return String.format(Locale.ROOT, "%.1f us", (double) ns / 1e3);
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
    private void print(String format, Object... values) {
        out.printf(Locale.ROOT, format, values);
    }
}
