package org.wirebench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.analysis.Forks;
import org.wirebench.analysis.MergedForks;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.ChainRecorder;
import org.wirebench.measure.FakeClock;
import org.wirebench.measure.GcCounts;
import org.wirebench.measure.HeapSetUp;
import org.wirebench.measure.JvmWork;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Recorder;
import org.wirebench.measure.Window;
import org.wirebench.measure.WitnessLog;

class TimeNeededTest {
    private static final TimeNeeded.Target TARGET = new TimeNeeded.Target(10_000, 150, 1, 1L << 30);

    /** Ten seconds in which a megabyte is allocated each second, if anything is. */
    private static MergedForks pilot(int samples, boolean allocates, long edenMegabytes, int collections) {
        FakeClock clock = new FakeClock();
        Recorder recorder = new ChainRecorder(clock, new LateLog(0), new WitnessLog(clock, 0));
        for (int i = 0; i < samples; i++) {
            recorder.before(true);
            clock.advance(10_000_000_000L / samples);
            recorder.after();
        }
        Window window = new Window(
                0,
                10_000_000_000L,
                0,
                allocates ? 10_000_000 : 0,
                recorder.harvest(0).packedHistogram(),
                null,
                new Window.Sequence(0, 0, 0, 0, 0, 0));
        MergedForks data = new MergedForks();
        data.add(Forks.record(
                List.of(window),
                List.of(),
                null,
                0,
                new JvmWork(
                        0,
                        edenMegabytes * 1_000_000,
                        true,
                        new GcCounts(collections, collections, 0),
                        new HeapSetUp(1L << 30, "-XX:+UseG1GC"))));
        return data;
    }

    @Test
    void aSlowRowIsStretchedUntilItHasItsSamples() {
        assertThat(TimeNeeded.secondsNeeded(pilot(2_000, false, 20, 0), null, TARGET))
                .isBetween(40.0, 50.0);
    }

    @Test
    void aPacedRowThatAllocatesWaitsForThreeCollectionsUpToTheCap() {
        assertThat(TimeNeeded.secondsNeeded(pilot(10_000, true, 20, 1), 1_000L, TARGET))
                .isEqualTo(50);
        assertThat(TimeNeeded.secondsNeeded(pilot(10_000, true, 600, 0), 1_000L, TARGET))
                .isEqualTo(140);
        assertThat(TimeNeeded.secondsNeeded(pilot(10_000, true, 20, 3), 1_000L, TARGET))
                .isZero();
        assertThat(TimeNeeded.secondsNeeded(pilot(10_000, false, 20, 0), 1_000L, TARGET))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, 140", "4, 240", "9, 290"})
    void waitingForACpuDoesNotCountTowardsTheCapUpToAsMuchAgain(long waitedSeconds, double needed) {
        ForkRecord fork = pilot(100, false, 20, 0).forks().get(0);
        long waitedNs = TimeUnit.SECONDS.toNanos(waitedSeconds);
        MergedForks data = new MergedForks();
        data.add(new ForkRecord(
                fork.version(),
                fork.key(),
                null,
                fork.verification(),
                fork.windows(),
                List.of(new LateMessage(0, 0, waitedNs, waitedNs, waitedNs, waitedNs, 0, 0)),
                fork.witnesses(),
                fork.pauses(),
                null,
                0,
                fork.background(),
                null,
                List.of()));
        assertThat(TimeNeeded.secondsNeeded(data, null, TARGET)).isCloseTo(needed, Offset.offset(0.001));
    }

    @Test
    void aSaturatedRowIsNotStretched() {
        assertThat(TimeNeeded.secondsNeeded(pilot(2_000, true, 20, 0), 1_000L, TARGET))
                .isZero();
    }
}
