package org.wirebench.measure;

import java.io.Serializable;

/**
 * What a fork's JVM did while it was measured.
 *
 * @param jitMs time spent compiling
 * @param edenBytes how much may be allocated between two young collections; 0 where the collector has no eden
 * @param edenSteady whether that stayed the same
 */
public record Background(long jitMs, long edenBytes, boolean edenSteady, GcCounts gc, HeapSetUp heap)
        implements Serializable {}
