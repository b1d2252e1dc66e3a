package org.wirebench.plan;

import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** The percentiles that every row reports. */
public enum Percentile {
    P50("50", 2),
    P99("99", 100),
    P99_9("99.9", 1_000),
    P99_99("99.99", 10_000),
    P99_999("99.999", 100_000);

    /** With fewer samples than this beyond it, a percentile is unresolved. */
    public static final int SAMPLES_BEYOND = 10;

    private final String key;
    private final long oneIn;

    Percentile(String key, long oneIn) {
        this.key = key;
        this.oneIn = oneIn;
    }

    /** As in {@code run.json}: {@code 99.9}. */
    public String key() {
        return key;
    }

    /** As people write it: {@code p99.9}. */
    public String label() {
        return "p" + key;
    }

    /** The share of samples that lies beyond this percentile. */
    public double tail() {
        return 1.0 / oneIn;
    }

    public long samplesNeeded() {
        return SAMPLES_BEYOND * oneIn;
    }

    /** The value whether or not it is resolved. */
    public long rawValueIn(Histogram histogram) {
        return histogram.getValueAtPercentile(Double.parseDouble(key));
    }

    /** The value, or null when it is unresolved. */
    public @Nullable Long valueIn(Histogram histogram) {
        return histogram.getTotalCount() < samplesNeeded() ? null : rawValueIn(histogram);
    }
}
