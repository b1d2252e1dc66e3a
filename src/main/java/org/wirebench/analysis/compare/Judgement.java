package org.wirebench.analysis.compare;

/** What a change in one percentile amounts to. */
public enum Judgement {
    SLOWER,
    FASTER,
    /** The interval includes no change. */
    NOISE,
    /** Clear of the forks' spread, but no larger than a machine drifts between runs. */
    SMALL,
    /** The machine's floor, or its movement, could explain it. */
    FLOOR,
    /** A run has fewer than two forks that resolve it, so its noise is unknown. */
    UNJUDGED
}
