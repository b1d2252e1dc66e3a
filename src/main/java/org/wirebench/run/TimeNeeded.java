package org.wirebench.run;

import org.jspecify.annotations.Nullable;
import org.wirebench.analysis.MergedForks;
import org.wirebench.result.Figures;

/** How much longer a row has to be measured: for its samples and, if it allocates, until it has seen collections. */
final class TimeNeeded {
    private static final double SAMPLE_MARGIN = 1.15;

    // The cap leaves out time spent waiting for a CPU, so that a busy machine resolves the same percentiles.
    private static final double LEAST_CPU_SHARE = 0.5;

    private TimeNeeded() {}

    /**
     * Extrapolates from the forks so far, of which the first is the row's pilot.
     *
     * @param rate null for back to back
     * @return 0 when the row has what it needs, or has reached the cap
     */
    static double secondsNeeded(MergedForks data, @Nullable Long rate, Target target) {
        double measured = (double) data.measuredNs() / 1e9 / target.threads();
        if (data.samples() == 0 || (rate != null && data.pacing(rate).saturated())) {
            return 0;
        }
        double needed =
                SAMPLE_MARGIN * measured * (double) (target.samples() - data.samples()) / (double) data.samples();
        long missing = Figures.COLLECTIONS_WANTED - data.gcCounts().collections();
        if (missing > 0 && data.allocatedBytes() >= data.samples()) {
            long eden = data.forks().get(data.forks().size() - 1).background().edenBytes();
            double between =
                    measured * (double) (eden > 0 ? eden : target.heapBytes()) / (double) data.allocatedBytes();
            // A fork starts anywhere between two collections, so it takes half an interval more to be fairly sure.
            needed = Math.max(needed, ((double) missing + 0.5) * between);
        }
        double cpuShare = Math.max(LEAST_CPU_SHARE, 1 - (double) data.runQueueNs() / (double) data.measuredNs());
        return Math.max(0, Math.min(needed, target.capSeconds() / cpuShare - measured));
    }

    record Target(long samples, int capSeconds, int threads, long heapBytes) {}
}
