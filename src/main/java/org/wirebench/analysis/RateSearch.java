package org.wirebench.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import org.HdrHistogram.Histogram;
import org.wirebench.measure.Arrivals;
import org.wirebench.plan.Budget;
import org.wirebench.result.MaxRate;
import org.wirebench.result.Timeline;

/** Finds, by replay, the highest rate that keeps the budgets on time. */
public final class RateSearch {
    // A paced loop has a little more to do for each message than one that runs back to back.
    private static final double BUSIEST = 0.9;
    private static final double PRECISION = 1.02;
    private static final MathContext TWO_DIGITS = new MathContext(2, RoundingMode.DOWN);

    private RateSearch() {}

    /** Not yet tried with a paced run. Empty where a budget's percentile is unresolved. */
    public static Optional<MaxRate> of(OwnFigures row, List<Budget> budgets, Arrivals arrivals) {
        List<OwnWindow> windows = row.times().windows();
        long samples = windows.stream().mapToLong(window -> window.count).sum();
        if (budgets.stream()
                .anyMatch(budget -> budget.percentile()
                        .filter(percentile -> samples < percentile.samplesNeeded())
                        .isPresent())) {
            return Optional.empty();
        }
        long rate = highest(windows, budgets, arrivals);
        LongSummaryStatistics forks =
                windows.stream().collect(Collectors.groupingBy(window -> window.fork)).values().stream()
                        .mapToLong(fork -> fork.size() == windows.size() ? rate : highest(fork, budgets, arrivals))
                        .summaryStatistics();
        return Optional.of(new MaxRate(
                rate,
                Math.min(rate, forks.getMin()),
                Math.max(rate, forks.getMax()),
                arrivals.id(),
                false,
                null,
                "It was not tried."));
    }

    private static long highest(List<OwnWindow> windows, List<Budget> budgets, Arrivals arrivals) {
        DoublePredicate keeps = rate -> {
            Histogram responses = Timeline.merge(QueueReplay.of(windows, rate, arrivals));
            return budgets.stream()
                    .filter(Budget::limitsTime)
                    .allMatch(budget -> budget.allows((double) budget.percentile()
                            .map(percentile -> percentile.rawValueIn(responses))
                            .orElse(responses.getMaxValue())));
        };
        double low = 1;
        double high = BUSIEST
                * 1e9
                / Timeline.merge(windows.stream().map(OwnWindow::all).toList()).getMean();
        if (high < low || !keeps.test(low)) {
            return 0;
        }
        while (high / low > PRECISION) {
            double middle = Math.sqrt(low * high);
            if (keeps.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return BigDecimal.valueOf(low).round(TWO_DIGITS).longValue();
    }
}
