package org.wirebench.plan;

import java.time.Duration;

/**
 * For how many rounds a contest goes on.
 *
 * @param timePerVariant once it has its least rounds, none begins that would end after this long for each of its variants
 */
public record RoundLimits(int least, int most, Duration timePerVariant) {
    public static RoundLimits exactly(int rounds) {
        return new RoundLimits(rounds, rounds, Duration.ZERO);
    }

    /** As far as can be told now: once it has its least rounds, a question that is still open gets one at a time. */
    public int left(int done, boolean open) {
        return done < least ? least - done : open && done < most ? 1 : 0;
    }
}
