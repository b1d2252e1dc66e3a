package org.wirebench.plan;

import java.time.Duration;
import org.wirebench.Choice;

/** How long to measure. Explicit JMH flags override any part of it. */
@SuppressWarnings("ImmutableEnumChecker") // Its records hold only numbers.
public enum Preset implements Choice {
    QUICK(
            3,
            1_000,
            new Length(4, 125, 0, 0),
            new Length(2, 1_000, 0, 0),
            new RoundLimits(3, 6, Duration.ofSeconds(20))),
    DEFAULT(
            3,
            6_000,
            new Length(8, 250, 1_000_000, 90),
            new Length(4, 2_000, 100_000, 150),
            new RoundLimits(4, 20, Duration.ofSeconds(75))),
    THOROUGH(
            10,
            20_000,
            new Length(20, 500, 10_000_000, 900),
            new Length(6, 2_000, 1_000_000, 900),
            new RoundLimits(10, 60, Duration.ofSeconds(450)));

    private static final int QUICK_FORKS_IN_ALL = 21;

    private final int forks;
    public final long warmUpCapMs;
    final Length backToBack;
    final Length paced;
    final RoundLimits rounds;

    Preset(int forks, long warmUpCapMs, Length backToBack, Length paced, RoundLimits rounds) {
        this.rounds = rounds;
        this.forks = forks;
        this.warmUpCapMs = warmUpCapMs;
        this.backToBack = backToBack;
        this.paced = paced;
    }

    /** A quick run gives up forks, not time, when it has many rows. */
    int forks(int rows) {
        return this == QUICK ? Math.max(1, Math.min(forks, QUICK_FORKS_IN_ALL / rows)) : forks;
    }

    /**
     * A fork's least length, and how far a row is stretched beyond that.
     *
     * @param capSeconds the measured time, over all its forks, at which a row stops waiting for samples or collections
     */
    record Length(int iterations, long iterationMs, long samples, int capSeconds) {}
}
