package org.wirebench.measure;

/** One slow message. A fork record stores these by column, so more can be said of each without a new version of it. */
public record LateMessage(long thread, long endNs, long latencyNs) {}
