package org.wirebench.selftest;

import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.HdrHistogram.Histogram;
import org.openjdk.jmh.results.RunResult;
import org.wirebench.analysis.Floor;
import org.wirebench.codec.registry.Registry;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.Window;
import org.wirebench.plan.Percentile;
import org.wirebench.run.ShortForks;

/** Runs loads whose answer is known through the real harness, and prints what it made of them. */
public final class SelfTest {
    private static final String STALL_ROW = "%-22s %7s %9s %10s %12s %15s%n";
    private static final List<Integer> SPIN_STEPS = List.of(500, 5_000);

    private final ShortForks forks;
    private final PrintStream out;

    public SelfTest(ShortForks forks, PrintStream out) {
        this.forks = forks;
        this.out = out;
    }

    /** Returns whether every stall that must be seen was. */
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
        printFloors();
        forks.warnings().forEach(warning -> print("%n%s%n", warning));
        print(
                "%n%s%n",
                passed
                        ? "Passed: every stall of 1 ms or more was seen, within 10% of its real length."
                        : "Failed: a stall of 1 ms or more was missed, or none could be injected. Stop other work and"
                                + " run it again; if it still fails, do not trust tails measured here.");
        return passed;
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

    private void printFloors() throws IOException {
        Window noop = time("Timed", Registry.NOOP);
        Floor floor = new Floor(noop.histogram(), noop.lengthNs());
        print("%nThe floor that noop predicts, beside a spin that has no tail of its own (for information):%n");
        for (int steps : SPIN_STEPS) {
            Histogram spin = time("Spinning", String.valueOf(steps)).histogram();
            long medianNs = Percentile.P50.rawValueIn(spin);
            for (Percentile percentile : List.of(Percentile.P99_9, Percentile.P99_99)) {
                Long measuredNs = percentile.valueIn(spin);
                print(
                        "  spin of %8s  %-6s  predicted %10s  measured %10s%n",
                        micros(medianNs),
                        percentile.label(),
                        micros(floor.at(percentile, medianNs)),
                        measuredNs == null ? "unresolved" : micros(measuredNs));
            }
        }
    }

    private Window time(String benchmark, String codec) throws IOException {
        return forks.timed(
                benchmark, codec, 0, (record, jmh, job) -> record.windows().get(0));
    }

    private static String micros(long ns) {
        return String.format(Locale.ROOT, "%.1f us", (double) ns / 1e3);
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
    private void print(String format, Object... values) {
        out.printf(Locale.ROOT, format, values);
    }
}
