package org.wirebench.plan;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a run will take, before anything is compiled or measured.
 *
 * @param least if no row has to be stretched
 * @param capSeconds how long one row may be stretched to; 0 if none is
 * @param rounds null unless some rows take turns
 */
public record Forecast(
        int rows,
        int forks,
        Duration least,
        int capSeconds,
        boolean paced,
        boolean findsRate,
        @Nullable RoundLimits rounds) {
    /** {@code forksDone} says, for a run that is being resumed, how many forks a row needs no more. */
    public static Forecast of(Plan plan, Map<RowKey, Integer> forksDone) {
        int rows = 0;
        int forks = 0;
        Duration least = Duration.ZERO;
        for (Experiment experiment : plan.experiments()) {
            for (RowKey key : plan.keys(experiment)) {
                ForkTiming timing = plan.timing(experiment.payload(), key);
                int left = Math.max(0, plan.forks(key) - forksDone.getOrDefault(key, 0));
                rows += Math.min(1, left);
                forks += left;
                least = least.plus(timing.usualForkTime(key).multipliedBy(left));
            }
        }
        return new Forecast(
                rows,
                forks,
                least,
                plan.capSeconds(),
                plan.isPaced(),
                plan.load().findRate(),
                plan.contests().isEmpty() ? null : plan.rounds());
    }

    public String describe() {
        return describeRows()
                + (findsRate ? " Then each codec's highest rate is tried, with up to two runs." : "")
                + (rounds == null || rounds.least() == rounds.most()
                        ? ""
                        : " Variants get more rounds until their ratio is settled: up to " + rounds.most() + ", within "
                                + rounds.timePerVariant().toSeconds() + " s a variant.");
    }

    private String describeRows() {
        String plan =
                counted(rows, "row") + " in " + counted(forks, "fork") + ", which should take about " + words(least);
        if (capSeconds == 0) {
            return plan + ".";
        } else if (paced) {
            return plan + ", and up to " + words(least.plusSeconds((long) rows * capSeconds))
                    + " if every row has to wait for samples or collections.";
        }
        return plan + ". A slow row takes up to " + capSeconds + " s more, to gather its samples and collections.";
    }

    private static String words(Duration time) {
        long seconds = Math.max(1, time.toSeconds());
        if (seconds < 100) {
            return seconds + " s";
        }
        long minutes = Math.round((double) seconds / 60);
        return minutes < 100 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min";
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
