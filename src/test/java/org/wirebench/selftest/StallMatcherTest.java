package org.wirebench.selftest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.wirebench.measure.Arrivals;
import org.wirebench.measure.ChainRecorder;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.PacedRecorder;
import org.wirebench.measure.Recorder;
import org.wirebench.measure.WitnessLog;

class StallMatcherTest {
    private static final long MS = 1_000_000;
    private static final Stall STALL = new Stall(MS, 10 * MS, 11 * MS);

    private static StallTally tally(long intervalNs, long endNs, long latencyNs, long reportedNs, Stall... stalls) {
        Histogram reported = Recorder.newHistogram();
        reported.recordValue(reportedNs);
        StallMatcher matching = new StallMatcher(intervalNs, reported, List.of(MS, 3 * MS));
        matching.late(endNs, latencyNs);
        return matching.tally(MS, List.of(stalls));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 11000100, 1050000, 1050000, true, within a tenth",
        "0, 11000100, 1150000, 1150000, false, too long",
        "0, 11000100, 850000, 850000, false, too short",
        "0, 15000000, 1000000, 1000000, false, at another time",
        "0, 11000100, 1000000, 30, false, not in the histogram",
        "10000, 11000100, 1000000, 1000000, false, with no queue behind it"
    })
    void aStallIsSeenOnlyByALatencyOfItsTimeAndLength(
            long intervalNs, long endNs, long latencyNs, long reportedNs, boolean passes, String why) {
        assertThat(tally(intervalNs, endNs, latencyNs, reportedNs, STALL).passes())
                .as(why)
                .isEqualTo(passes);
    }

    @Test
    void oneRecordServesOneStall() {
        assertThat(tally(0, 11 * MS, MS, MS, STALL, STALL)).isEqualTo(new StallTally(MS, 2, 1, 1, 1));
    }

    @Test
    void injectingNothingIsNoPass() {
        assertThat(tally(0, 11 * MS, MS, MS).passes()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void theRealRecordersSeeEveryStallOnAFakeClock(Scenario scenario, @TempDir Path folder) throws IOException {
        long[] now = {0};
        StallInjector injector = new StallInjector(scenario, () -> now[0] += 200);
        LateLog late = new LateLog(100_000);
        Recorder recorder = new ChainRecorder(injector::readClock, late, new WitnessLog(injector::readClock, 0));
        if (scenario.rate > 0) {
            PacedRecorder paced =
                    new PacedRecorder(injector::readClock, late, new WitnessLog(injector::readClock, 0), Arrivals.EVEN);
            paced.pace(scenario.rate);
            recorder = paced;
        }
        while (now[0] < 75 * MS) {
            recorder.before(true);
            injector.run();
            recorder.after();
        }
        injector.writeTo(folder);
        late.appendTo(folder.resolve("late"));
        StallMatcher matching =
                new StallMatcher(scenario.intervalNs(), recorder.harvest(0).histogram(), List.of());
        LateLog.read(folder.resolve("late"), matching::late);
        for (long lengthNs : StallInjector.LENGTHS_NS) {
            assertThat(matching.tally(lengthNs, StallInjector.readFrom(folder)))
                    .extracting(StallTally::injected, StallTally::seen)
                    .containsExactly(1, 1);
        }
    }
}
