package org.wirebench.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.HdrHistogram.Histogram;
import org.wirebench.measure.Arrivals;

/** Feeds own times through a queue. Late messages keep their places, and the others are drawn from their window's histogram. */
final class QueueReplay {
    /** Of more messages than this, the calm stretches are sampled. Whatever queues behind a late message never is. */
    private static final long MOST_SIMULATED = 2_000_000;

    private final double intervalNs;
    private final Arrivals arrivals;
    private final long stride;
    private final Map<List<Integer>, Double> backlogs = new HashMap<>();

    private QueueReplay(double rate, Arrivals arrivals, long messages) {
        intervalNs = 1e9 / rate;
        this.arrivals = arrivals;
        stride = 1 + messages / MOST_SIMULATED;
    }

    /** The response times of each window. {@code rate} is messages a second on each thread. */
    static List<Histogram> of(List<OwnWindow> windows, double rate, Arrivals arrivals) {
        QueueReplay replay = new QueueReplay(
                rate,
                arrivals,
                windows.stream().mapToLong(window -> window.count).sum());
        return windows.stream().map(replay::responses).toList();
    }

    private Histogram responses(OwnWindow window) {
        Histogram unplaced = window.unplaced();
        LongSupplier draw = window.draws();
        // Where no ordinary message can delay the next, they respond in their own time, and need no simulating.
        boolean calm = arrivals.equals(Arrivals.EVEN) && (double) unplaced.getMaxValue() <= intervalNs;
        Histogram responses = calm ? unplaced : new Histogram(3);
        List<Integer> thread = List.of(window.fork, window.window.sequence().thread());
        double backlogNs = backlogs.getOrDefault(thread, 0.0);
        boolean behindLate = true;
        long end = window.firstNumber() + window.span();
        long weight = 1;
        int leftInBurst = 0;
        int next = 0;
        for (long number = window.firstNumber(); number < end; ) {
            OwnWindow.Placed late = next < window.placed.size() ? window.placed.get(next) : null;
            long untilLate = (late == null ? end : Math.min(end, late.number())) - number;
            if (late != null && untilLate <= 0 && late.beforeMessage()) {
                backlogNs = Math.max(backlogNs, (double) late.ns());
                behindLate = true;
                next++;
                continue;
            }
            backlogNs = Math.max(0, backlogNs - intervalNs * arrivals.gapBefore(number));
            behindLate &= backlogNs > 0;
            if (late != null && untilLate <= 0) {
                backlogNs += (double) late.ns();
                responses.recordValue((long) backlogNs);
                behindLate = true;
                next++;
                number++;
            } else if (calm && !behindLate) {
                number += untilLate;
            } else {
                long serviceNs = draw.getAsLong();
                // A sampled burst is simulated whole, and stands for those after it.
                if (leftInBurst == 0) {
                    weight = behindLate || number % arrivals.burst() != 0
                            ? 1
                            : Math.max(1, Math.min(stride, untilLate / arrivals.burst()));
                    leftInBurst = weight > 1 ? arrivals.burst() : 1;
                }
                backlogNs += (double) serviceNs;
                if (calm) {
                    responses.recordValueWithCount(
                            responses.getCountAtValue(serviceNs) > 0 ? serviceNs : responses.getValueAtPercentile(50),
                            -1);
                }
                responses.recordValueWithCount((long) backlogNs, weight);
                number += --leftInBurst > 0 ? 1 : 1 + (weight - 1) * arrivals.burst();
            }
        }
        backlogs.put(thread, backlogNs);
        return responses;
    }
}
