package org.wirebench.result;

import org.jspecify.annotations.Nullable;

/**
 * The highest rate that keeps the budget, by replay, in messages a second on each thread. It is 0 if none does.
 *
 * @param low with {@code high}, the range of the same search in each fork alone
 * @param confirmed whether a paced run at that rate passed the budget
 * @param confirmedRate that rate, or else half of it if a second paced run passed there
 * @param trial what came of those runs, in sentences
 */
public record MaxRate(
        long rate,
        long low,
        long high,
        String arrivals,
        boolean confirmed,
        @Nullable Long confirmedRate,
        String trial) {}
