package org.wirebench.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class WitnessLogTest {
    @TempDir
    Path folder;

    private List<LateMessage> harvest(Recorder recorder, WitnessLog log) throws IOException {
        Path file = Files.createTempFile(folder, "late", null);
        log.appendTo(file, recorder.harvest(0));
        return WitnessLog.read(file, 0);
    }

    @Test
    void aLateMessageIsNumberedAmongAllCallsTimedOrNot() throws IOException {
        FakeClock clock = new FakeClock();
        WitnessLog log = new WitnessLog(clock, 100);
        Recorder recorder = new ChainRecorder(clock, new LateLog(0), log);
        for (int call = 0; call < 10_000; call++) {
            recorder.before(call >= 50);
            clock.advance(call == 777 ? 9_000 : 100);
            recorder.after();
        }
        assertThat(harvest(recorder, log))
                .singleElement()
                .extracting(LateMessage::number, LateMessage::latencyNs)
                .containsExactly(777L, 9_000L);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theKernelTellsASleepAndAskingItAllocatesNothing() throws IOException {
        try (KernelWitness kernel = KernelWitness.forThisThread()) {
            assumeTrue(kernel != null, "this kernel does not tell");
            WitnessLog log = new WitnessLog(System::nanoTime, 1_000);
            log.askFromNowOn(kernel);
            Recorder recorder = new ChainRecorder(System::nanoTime, new LateLog(0), log);
            long[] allocated = new long[200];
            for (int call = 0; call < allocated.length; call++) {
                recorder.before(true);
                LockSupport.parkNanos(200_000);
                recorder.after();
                allocated[call] = Recorder.allocatedBytes();
            }
            assertThat(allocated[199] - allocated[100]).isLessThan(500);
            Path file = folder.resolve("late");
            log.appendTo(file, new Window(0, 0, 0, 0, "", null, new Window.Sequence(0, 0, 0, 0, 0, 0)));
            assertThat(WitnessLog.read(file, 0))
                    .filteredOn(late -> late.blocks() > 0 && late.offCpuNs() > 100_000)
                    .hasSizeGreaterThan(180);
        }
    }
}
