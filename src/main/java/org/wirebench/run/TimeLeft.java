package org.wirebench.run;

import java.time.Duration;
import java.util.List;

/** Guesses how long a run still has, from how its forks so far compared with what was expected of them. */
final class TimeLeft {
    // Beyond any stretching.
    private double tookNs = 1;
    private double expectedNs = 1;

    /** Call it before the rows are given the forks that took this long. */
    void learn(List<RowRun> rows, long elapsedNs) {
        tookNs += (double) Math.max(
                0,
                elapsedNs
                        - rows.stream().mapToLong(row -> stretch(row).toNanos()).sum());
        expectedNs += rows.stream().mapToDouble(TimeLeft::usualNs).sum();
    }

    Duration of(List<RowRun> rows) {
        return rows.stream()
                .map(row -> stretch(row)
                        .plusNanos((long) (usualNs(row) * tookNs / expectedNs))
                        .multipliedBy(row.forksLeft()))
                .reduce(Duration.ZERO, Duration::plus);
    }

    private static double usualNs(RowRun row) {
        return (double) row.timing().usualForkTime(row.key()).toNanos();
    }

    private static Duration stretch(RowRun row) {
        return row.iterationTime()
                .multipliedBy(row.nextIterations() - row.timing().iterations());
    }
}
