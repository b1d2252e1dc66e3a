package org.wirebench.result;

/**
 * One shard that a run holds.
 *
 * @param digest of what all shards must share and {@code run.json} does not show: JMH's flags, the user's messages and code
 * @param hardware the machine that it ran on, in words
 * @param forks how many of the run's fork records are its own; they follow those of the shard before
 */
public record ShardOrigin(int index, int count, String digest, String hardware, int forks) {}
