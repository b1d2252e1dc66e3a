package org.wirebench.report;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.codec.Library;
import org.wirebench.codec.Traits;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.GcCounts;
import org.wirebench.plan.Condition;
import org.wirebench.plan.Percentile;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.RunSettings;
import org.wirebench.result.Environment;
import org.wirebench.result.Figures;
import org.wirebench.result.Interval;
import org.wirebench.result.Intervals;
import org.wirebench.result.Percentiles;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.SavedRuns;
import org.wirebench.result.Status;

/** Made-up runs, whose figures are chosen to reach each mark and sentence. */
final class Runs {
    private Runs() {}

    static RowKey key(String codec) {
        return RowKey.of(codec, "six-field", "roundtrip", "memory", "g1");
    }

    static Run of(Row... rows) {
        return of(SavedRuns.settings("default", 3, 1, "1g", false, 90, null, List.of()), List.of(rows), List.of());
    }

    static Run of(RunSettings settings, List<Row> rows, List<RowKey> pending) {
        Environment environment = new Environment(
                "1.0",
                "Example CPU",
                2,
                8_000_000_000L,
                "Linux 6.1",
                "OpenJDK 17.0.9",
                List.of("-Xms1g", "-Xmx1g"),
                Map.of("Jackson", "2.23.0", "Chronicle Wire", "2026.7"),
                42,
                List.of("java", "-jar", "benchmarks.jar", "--out", "it's here", "sbe|raw.*"),
                new ClockProbe(38, 1));
        return new Run(
                1,
                "2026-01-02T03:04:05Z",
                545,
                pending.isEmpty(),
                environment,
                settings,
                rows,
                pending,
                List.of(),
                List.of(),
                List.of());
    }

    static Row without(String codec, Status status, String reason) {
        return SavedRuns.row(key(codec), status, reason, new Row.About(null, List.of(), null, List.of()), null, null);
    }

    /** One row of each kind. */
    static Run mixed() {
        List<Row> rows = List.of(
                row("noop", 380).samples(120_000_000).build(),
                row("jackson", 29_103)
                        .bytes(100)
                        .allocates(1_648, 22, 9_854_975)
                        .caveat("Reads into a new object.")
                        .build(),
                row("sbe", 2_100)
                        .bytes(44)
                        .atFloor("99.99", "99.999")
                        .warning("Still compiling.")
                        .build(),
                row("raw-wire", 2_000).bytes(43).warning("Still compiling.").build(),
                row("snakeyaml", 900_000)
                        .bytes(89)
                        .samples(52_000)
                        .allocates(41_000, 4, 12_000_000)
                        .build(),
                row("bson", 41_000)
                        .bytes(96)
                        .samples(400_000)
                        .forks(1)
                        .allocates(950, 0, 0)
                        .build(),
                row("boon", 1_000)
                        .lossy("price: -0.0 became 0.0")
                        .allocates(2_100, null, 0)
                        .build(),
                without("json-wire", Status.FAILED, "java.lang.IllegalStateException: <b>no</b> | *way*\n\tat Foo"),
                without("avro", Status.UNSUPPORTED, "It cannot hold a null."));
        return of(
                SavedRuns.settings("default", 3, 1, "1g", false, 90, null, List.of()),
                rows,
                List.of(key("bson"), key("text-wire"), key("kryo")));
    }

    static Builder row(String codec, long p9999) {
        return new Builder(key(codec), p9999);
    }

    /** A timed row whose percentiles, and whose forks' 5% steps, follow from its p99.99. */
    static final class Builder {
        private final long p9999;
        private RowKey key;
        private long samples = 8_449_147;
        private int bytes = 50;
        private int forks = 3;
        private double allocated = 0.001;
        private @Nullable Integer pauses = 0;
        private long longestPauseNs;
        private @Nullable String loss;
        private List<String> atFloor = List.of();
        private List<String> warnings = List.of();
        private List<String> caveats = List.of();

        private Builder(RowKey key, long p9999) {
            this.key = key;
            this.p9999 = p9999;
        }

        Builder under(String payload, String gc, @Nullable Long rate) {
            key = RowKey.of(key.codec(), payload, key.op(), key.via(), gc).with(Condition.RATE, rate);
            return this;
        }

        Builder samples(long count) {
            samples = count;
            return this;
        }

        Builder bytes(int count) {
            bytes = count;
            return this;
        }

        Builder forks(int count) {
            forks = count;
            return this;
        }

        Builder lossy(String reason) {
            loss = reason;
            return this;
        }

        Builder atFloor(String... keys) {
            atFloor = List.of(keys);
            return this;
        }

        Builder warning(String warning) {
            warnings = List.of(warning);
            return this;
        }

        Builder caveat(String caveat) {
            caveats = List.of(caveat);
            return this;
        }

        Builder allocates(double bytesPerOp, @Nullable Integer gcPauses, long longestNs) {
            allocated = bytesPerOp;
            pauses = gcPauses;
            longestPauseNs = longestNs;
            return this;
        }

        Row build() {
            long maxNs = Math.max(p9999 * 100, longestPauseNs);
            List<Figures.Fork> each = IntStream.range(0, forks)
                    .mapToObj(i -> new Figures.Fork(
                            "fork" + i,
                            samples / forks,
                            percentiles(p9999 + p9999 * (i - forks / 2) / 20, samples / forks),
                            maxNs,
                            2_000,
                            0,
                            null,
                            null))
                    .toList();
            Long estimate = samples < Percentile.P99_99.samplesNeeded() ? null : p9999 * 20;
            Figures figures = new Figures(
                    samples,
                    percentiles(p9999, samples),
                    intervals(percentiles(p9999, samples)),
                    null,
                    null,
                    maxNs,
                    samples * (p9999 / 10),
                    estimate,
                    Percentiles.NONE,
                    atFloor,
                    allocated,
                    pauses,
                    longestPauseNs * 3,
                    longestPauseNs,
                    new GcCounts(pauses == null ? 0 : pauses, 0, 0),
                    null,
                    warnings,
                    key.slug() + ".hlog",
                    each);
            boolean reuses = allocated < 1;
            Row.About about = key.isControl()
                    ? new Row.About(null, caveats, null, List.of())
                    : new Row.About(
                            new Library("Example", "1.2"),
                            caveats,
                            new Traits(true, reuses, reuses, reuses ? 4 : 0, false),
                            List.of());
            return SavedRuns.row(key, loss == null ? Status.OK : Status.LOSSY, loss, about, bytes, figures);
        }

        private static Intervals intervals(Percentiles figures) {
            return Intervals.from(percentile -> {
                Long ns = figures.at(percentile);
                return ns == null ? null : new Interval(ns - ns / 10, ns + ns / 10);
            });
        }

        private static Percentiles percentiles(long p9999, long samples) {
            Map<Percentile, Long> values = Map.of(
                    Percentile.P50,
                    p9999 / 10,
                    Percentile.P99,
                    p9999 / 5,
                    Percentile.P99_9,
                    p9999 / 2,
                    Percentile.P99_99,
                    p9999,
                    Percentile.P99_999,
                    p9999 * 4);
            return Percentiles.from(percentile -> samples < percentile.samplesNeeded() ? null : values.get(percentile));
        }
    }
}
