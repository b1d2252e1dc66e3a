package org.wirebench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.wirebench.fork.ForkRecord;
import org.wirebench.fork.Verification;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Window;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.RowKey;

/** Forks of a codec that takes about a microsecond, on a made-up machine whose timer ticks 250 times a second. */
public final class SimulatedForks {
    public static final long USUAL_NS = 1_000;
    private static final int WINDOWS = 2;
    private static final int MESSAGES = 200_000;

    private final boolean busy;
    private final boolean kernel;
    private final Random random = new Random(12);

    /** A {@code busy} machine also takes the CPU away for 3 ms, a hundred times a second. */
    public SimulatedForks(boolean busy, boolean kernel) {
        this.busy = busy;
        this.kernel = kernel;
    }

    public List<ForkRecord> control() {
        return forks(Forks.KEY.control(), 3, Stall.SPIN, number -> 0);
    }

    /** {@code extraNs} gives what the codec adds to the message of each number. */
    public List<ForkRecord> codec(int forks, Stall how, LongUnaryOperator extraNs) {
        return forks(Forks.KEY, forks, how, extraNs);
    }

    /** At random, so in other places in each fork. */
    public LongUnaryOperator oneIn(int calls, long ns) {
        return number -> random.nextInt(calls) == 0 ? ns : 0;
    }

    private List<ForkRecord> forks(RowKey key, int count, Stall how, LongUnaryOperator extraNs) {
        return Stream.generate(() -> fork(key, how, extraNs)).limit(count).toList();
    }

    private ForkRecord fork(RowKey key, Stall how, LongUnaryOperator extraNs) {
        List<Window> windows = new ArrayList<>();
        List<LateMessage> late = new ArrayList<>();
        List<Pause> pauses = new ArrayList<>();
        long number = random.nextInt(50_000);
        long now = 0;
        long nextTick = random.nextInt(4_000_000);
        for (int i = 0; i < WINDOWS; i++) {
            Histogram times = new Histogram(3);
            long start = now;
            long first = number;
            for (; number < first + MESSAGES; number++) {
                long extra = extraNs.applyAsLong(number);
                long ns = USUAL_NS + random.nextInt(100) + extra;
                long queued = 0;
                if (now + ns > nextTick) {
                    ns += random.nextLong(10_000, 45_000);
                    queued = busy && random.nextInt(5) < 2 ? 3_000_000 : 0;
                    ns += queued;
                    nextTick = now + ns + 4_000_000;
                }
                boolean left = how != Stall.SPIN && extra > 0;
                if (left && how != Stall.PARK) {
                    pauses.add(new Pause(how == Stall.GC ? "G1CollectForAllocation" : "Cleanup", now, now + extra));
                }
                now += ns;
                times.recordValue(ns);
                if (ns >= 2 * USUAL_NS) {
                    late.add(
                            kernel
                                    ? new LateMessage(
                                            0, number, now, ns, queued + (left ? extra : 0), queued, left ? 1 : 0, 0)
                                    : new LateMessage(0, number, now, ns, 0, 0, 0, 0));
                }
            }
            windows.add(new Window(
                            start,
                            now,
                            0,
                            how == Stall.GC ? 100L * MESSAGES : 0,
                            "",
                            null,
                            new Window.Sequence(0, first, 2 * USUAL_NS, 0, 0, 0))
                    .with(times));
        }
        return new ForkRecord(
                ForkRecord.VERSION,
                key,
                null,
                Verification.withoutCodec(List.of()),
                windows,
                late,
                new Witnesses(1_024, kernel, 0, 2),
                pauses,
                null,
                0,
                Forks.CALM,
                null,
                List.of());
    }

    /** How the extra time is spent. */
    public enum Stall {
        SPIN,
        PARK,
        GC,
        HOUSEKEEPING
    }
}
