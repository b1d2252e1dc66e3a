package org.wirebench.selftest;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongPredicate;
import org.wirebench.fork.Operation;
import org.wirebench.measure.Arrivals;

/** A tail that is known to be the codec's own, on top of about a microsecond of arithmetic. */
public enum PlantedTail {
    NONE("none", 0, number -> false),
    PERIODIC("40 us on every 4,000th call", 40_000, number -> number % 4_000 == 0),
    SLOW_INPUT("40 us on one input of 1,024", 40_000, number -> number % 1_024 == 700),
    SPINNING("300 us spinning, 1 in 3,000", 300_000, number -> Arrivals.chance(number) < 1.0 / 3_000),
    PARKED("300 us parked, 1 in 3,000", 300_000, number -> Arrivals.chance(number) < 1.0 / 3_000);

    private static final int STEPS = 500;
    private static final int POOL = 1_024;
    // A sleep runs over by about this much. The rest of the stall is spun, so that its length is known.
    private static final long OVERSLEEP_NS = 100_000;

    final String label;
    final long lengthNs;

    @SuppressWarnings("ImmutableEnumChecker") // It keeps no state.
    final LongPredicate strikes;

    PlantedTail(String label, long lengthNs, LongPredicate strikes) {
        this.label = label;
        this.lengthNs = lengthNs;
        this.strikes = strikes;
    }

    /** Its calls are numbered as the recorder numbers them. */
    public Operation operation() {
        return new Operation() {
            private long calls;
            private long state = 1;

            @Override
            public Object run() {
                if (strikes.test(calls++)) {
                    stall();
                }
                long value = state;
                for (int i = 0; i < STEPS; i++) {
                    value = (value ^ (value >>> 7)) * 0x9E3779B97F4A7C15L;
                }
                state = value;
                return this;
            }

            @Override
            public int poolSize() {
                return POOL;
            }
        };
    }

    private void stall() {
        long startNs = System.nanoTime();
        if (this == PARKED) {
            LockSupport.parkNanos(lengthNs - OVERSLEEP_NS);
        }
        while (System.nanoTime() - startNs < lengthNs) {
            // Busy, and with no spin hint, on which a hypervisor may yield.
        }
    }
}
