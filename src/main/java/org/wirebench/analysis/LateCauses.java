package org.wirebench.analysis;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.Pause;
import org.wirebench.measure.PauseBlame;
import org.wirebench.plan.Percentile;
import org.wirebench.result.Causes;
import org.wirebench.result.HistogramFiles;

/** Splits a row's slowest messages by what held them up. */
final class LateCauses {
    private static final int PAUSES_KEPT = 5;

    private LateCauses() {}

    /** Null when p99.9 is unresolved, or a fork could not match its messages with its pauses. */
    static @Nullable Causes of(List<ForkRecord> forks, Histogram merged) {
        Long beyondNs = Percentile.P99_9.valueIn(merged);
        if (beyondNs == null) {
            return null;
        }
        long gc = 0;
        long safepoint = 0;
        List<Causes.WorstPause> pauses = new ArrayList<>();
        for (int index = 0; index < forks.size(); index++) {
            ForkRecord fork = forks.get(index);
            PauseBlame blame = fork.blame();
            List<Pause> logged = fork.pauses();
            if (blame == null || logged == null) {
                return null;
            }
            gc += countBeyond(beyondNs, blame.byGc());
            safepoint += countBeyond(beyondNs, blame.bySafepoint());

            for (int i = 0; i < logged.size(); i++) {
                Pause pause = logged.get(i);
                Instant at = Instant.ofEpochMilli(fork.epochMsAt(pause.startNs()));
                pauses.add(new Causes.WorstPause(
                        HistogramFiles.forkName(index),
                        at.toString(),
                        pause.lengthNs(),
                        pause.operation(),
                        pause.isGc(),
                        blame.delayed().get(i)));
            }
        }
        pauses.sort(Comparator.comparingLong(Causes.WorstPause::lengthNs).reversed());
        return new Causes(
                beyondNs,
                gc,
                safepoint,
                countBeyond(beyondNs, merged) - gc - safepoint,
                pauses.stream().limit(PAUSES_KEPT).toList());
    }

    private static long countBeyond(long ns, Histogram histogram) {
        return histogram.getTotalCount() - histogram.getCountBetweenValues(0, ns);
    }
}
