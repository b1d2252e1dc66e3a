package org.wirebench.measure;

/**
 * What a fork's JVM did while it was measured.
 *
 * @param jitMs time spent compiling
 * @param edenBytes how much may be allocated between two young collections; 0 where the collector has no eden
 * @param edenSteady whether that stayed the same
 */
public record JvmWork(long jitMs, long edenBytes, boolean edenSteady, GcCounts gc, HeapSetUp heap) {}
