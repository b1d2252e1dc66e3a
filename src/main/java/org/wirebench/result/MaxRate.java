package org.wirebench.result;

/**
 * The highest rate that keeps the budget, by replay, in messages a second on each thread. It is 0 if none does.
 *
 * @param low with {@code high}, the range of the same search in each fork alone
 * @param confirmed whether a paced run at that rate passed the budget
 * @param trial what came of that run, in sentences
 */
public record MaxRate(long rate, long low, long high, String arrivals, boolean confirmed, String trial) {}
