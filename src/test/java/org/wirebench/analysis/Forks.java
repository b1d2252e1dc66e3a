package org.wirebench.analysis;

import java.util.Arrays;
import java.util.List;
import org.wirebench.fork.ForkRecord;
import org.wirebench.fork.Verification;
import org.wirebench.measure.ChainRecorder;
import org.wirebench.measure.FakeClock;
import org.wirebench.measure.GcCounts;
import org.wirebench.measure.HeapSetUp;
import org.wirebench.measure.JvmWork;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.Pause;
import org.wirebench.measure.PauseBlame;
import org.wirebench.measure.Recorder;
import org.wirebench.measure.Window;
import org.wirebench.measure.WitnessLog;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.RowKey;

/** Forks with chosen samples. */
public final class Forks {
    static final RowKey KEY = RowKey.of("jackson", "six-field", "roundtrip", "memory", "g1");

    public static final JvmWork CALM = new JvmWork(0, 0, true, GcCounts.NONE, new HeapSetUp(1L << 30, "-XX:+UseG1GC"));

    private Forks() {}

    /** One window, from pairs of a count and a latency in nanoseconds. */
    public static Window window(long... countsAndNs) {
        FakeClock clock = new FakeClock();
        Recorder recorder = new ChainRecorder(clock, new LateLog(0), new WitnessLog(clock, 0));
        for (int pair = 0; pair < countsAndNs.length; pair += 2) {
            for (long i = 0; i < countsAndNs[pair]; i++) {
                recorder.before(true);
                clock.advance(countsAndNs[pair + 1]);
                recorder.after();
            }
        }
        return recorder.harvest(0);
    }

    static ForkRecord fork(long... countsAndNs) {
        return Forks.record(List.of(window(countsAndNs)), List.of(), null, 1000, CALM);
    }

    public static ForkRecord record(
            List<Window> windows, List<Pause> pauses, PauseBlame blame, long warmUpMs, JvmWork background) {
        return new ForkRecord(
                ForkRecord.VERSION,
                KEY,
                null,
                Verification.withoutCodec(List.of()),
                windows,
                List.of(),
                Witnesses.NONE,
                pauses,
                blame,
                warmUpMs,
                background,
                null,
                List.of());
    }

    static MergedForks row(ForkRecord... forks) {
        MergedForks row = new MergedForks();
        Arrays.stream(forks).forEach(row::add);
        return row;
    }
}
