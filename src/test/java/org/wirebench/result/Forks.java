package org.wirebench.result;

import java.util.Arrays;
import java.util.List;
import org.wirebench.measure.Background;
import org.wirebench.measure.ChainRecorder;
import org.wirebench.measure.FakeClock;
import org.wirebench.measure.GcCounts;
import org.wirebench.measure.HeapSetUp;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.Recorder;
import org.wirebench.measure.Window;

/** Forks with chosen samples. */
final class Forks {
    static final RowKey KEY = new RowKey("jackson", "six-field", "roundtrip", "memory", "g1", null);

    static final Background CALM = new Background(0, 0, true, GcCounts.NONE, new HeapSetUp(1L << 30, "-XX:+UseG1GC"));

    private Forks() {}

    /** One window, from pairs of a count and a latency in nanoseconds. */
    static Window window(long... countsAndNs) {
        FakeClock clock = new FakeClock();
        Recorder recorder = new ChainRecorder(clock, new LateLog(0));
        for (int pair = 0; pair < countsAndNs.length; pair += 2) {
            for (long i = 0; i < countsAndNs[pair]; i++) {
                recorder.before(true);
                clock.advance(countsAndNs[pair + 1]);
                recorder.after();
            }
        }
        return recorder.harvest();
    }

    static ForkData fork(long... countsAndNs) {
        return new ForkData("fork", List.of(window(countsAndNs)), List.of(), null, 1000, CALM);
    }

    static RowData row(ForkData... forks) {
        RowData row = new RowData();
        Arrays.stream(forks).forEach(row::add);
        return row;
    }
}
