package org.wirebench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PauseMatcherTest {
    private static final long MS = 1_000_000;
    private static final long WORK_NS = 5_000;

    @TempDir
    Path folder;

    /** Sends 10,000 messages a second for two seconds through a real log, on a thread that stops for each of {@code stops}. */
    private PauseBlame attribute(List<Pause> logged, List<Pause> stops) throws IOException {
        LateLog log = new LateLog(20_000);
        long freeNs = 0;
        for (long dueNs = 0; dueNs < 2000 * MS; dueNs += MS / 10) {
            freeNs = Math.max(freeNs, dueNs);
            for (Pause stop : stops) {
                freeNs = stop.overlaps(freeNs, freeNs + WORK_NS) ? stop.endNs() : freeNs;
            }
            freeNs += WORK_NS;
            log.offer(freeNs, freeNs - dueNs);
        }
        log.appendTo(folder.resolve("late"));
        PauseMatcher attribution = new PauseMatcher(logged, WORK_NS);
        LateLog.read(folder.resolve("late"), attribution.newThread());
        return attribution.blame();
    }

    @Test
    void splitsEqualStallsByWhatTheJvmLoggedAndNotByTheirLength() throws IOException {
        Pause gc = new Pause("G1CollectForAllocation", 100 * MS, 103 * MS);
        Pause dump = new Pause("ThreadDump", 200 * MS, 203 * MS);
        PauseBlame blame = attribute(List.of(gc, dump), List.of(gc, dump, new Pause("machine", 300 * MS, 303 * MS)));
        // Thirty fall due in the pause, and two more while those are worked off.
        assertThat(blame.delayed()).containsExactly(32L, 32L);
        assertThat(blame.byGc().getTotalCount()).isEqualTo(32);
        assertThat(blame.bySafepoint().getTotalCount()).isEqualTo(32);
    }

    @Test
    void aCollectionInTheBacklogOfALongerStallIsNotBlamedForIt() throws IOException {
        Pause gc = new Pause("G1CollectForAllocation", 1105 * MS, 1108 * MS);
        PauseBlame blame = attribute(List.of(gc), List.of(new Pause("suspended", 100 * MS, 1100 * MS), gc));
        assertThat(blame.byGc().getTotalCount()).isZero();
    }

    @Test
    void aShortPauseKeepsTheTimeThatTheThreadTookToWake() throws IOException {
        Pause gc = new Pause("ZMarkStart", 100 * MS, 100 * MS + 20_000);
        PauseBlame blame = attribute(List.of(gc), List.of(new Pause("felt", 100 * MS, 100 * MS + 150_000)));
        assertThat(blame.byGc().getTotalCount()).isEqualTo(2);
    }

    @Test
    void theLogKeepsOnlyLateMessagesAndSaysWhenItIsFull() throws IOException {
        LateLog log = new LateLog(2);
        log.offer(10, LateLog.LATE_NS - 1);
        log.offer(20, LateLog.LATE_NS);
        assertThat(log.isFull()).isFalse();
        LongStream.of(30, 40, 50).forEach(end -> log.offer(end, MS));
        assertThat(log.isFull()).isTrue();
        log.appendTo(folder.resolve("late"));
        List<Long> ends = new ArrayList<>();
        LateLog.read(folder.resolve("late"), (end, latency) -> ends.add(end));
        assertThat(ends).containsExactly(20L, 30L);
    }
}
