package org.wirebench.fork;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.GcCounts;
import org.wirebench.measure.HeapSetUp;
import org.wirebench.measure.JvmWork;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Pause;
import org.wirebench.measure.PauseBlame;
import org.wirebench.measure.Turn;
import org.wirebench.measure.Window;
import org.wirebench.measure.WitnessLog;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.RowKey;

/**
 * All that came of one fork, over all its threads. The fork writes it once, after its last iteration, and the run folder keeps it.
 *
 * @param failure null for a fork that measured; the parts after it are then empty
 * @param windows in order of time
 * @param late the late messages of each window, thread by thread and in order
 * @param pauses the JVM's pauses that overlapped a window; null when its log could not be used
 * @param blame which messages those held up; null when they or the late messages are not all known
 * @param clock measured by the control alone
 * @param turns in order, for a fork that was in a contest
 */
public record ForkRecord(
        int version,
        RowKey key,
        @Nullable Failure failure,
        Verification verification,
        List<Window> windows,
        List<LateMessage> late,
        Witnesses witnesses,
        @Nullable List<Pause> pauses,
        @Nullable PauseBlame blame,
        long warmUpMs,
        JvmWork background,
        @Nullable ClockProbe clock,
        List<Turn> turns) {
    /** Rises only when a part changes its meaning. A new part needs no new version. */
    public static final int VERSION = 1;

    private static final long SHORTEST_PAUSE_NS = 20_000;

    public ForkRecord {
        turns = Objects.requireNonNullElse(turns, List.of()); // Older records have none.
    }

    public static ForkRecord failed(RowKey key, Failure failure) {
        return new ForkRecord(
                VERSION,
                key,
                failure,
                Verification.withoutCodec(List.of()),
                List.of(),
                List.of(),
                Witnesses.NONE,
                null,
                null,
                0,
                new JvmWork(0, 0, true, GcCounts.NONE, new HeapSetUp(0, "")),
                null,
                List.of());
    }

    public static ForkRecord read(Path file) throws IOException {
        RecordFiles parts = RecordFiles.open(file);
        int version = parts.read(".version", Integer.class);
        if (version > VERSION) {
            throw new IOException("a newer Wirebench wrote it, in version " + version);
        }
        return parts.read("", ForkRecord.class);
    }

    /** What a fork left in its job's folder. Its late messages are joined to it here, since the fork's own heap may have no room for them. */
    public static ForkRecord collect(ForkJob job) throws IOException {
        ForkRecord left = read(job.recordFile());
        List<LateMessage> late = new ArrayList<>();
        for (int thread = 0; thread < job.schedule().threads() && Files.exists(job.witnessLog(thread)); thread++) {
            late.addAll(WitnessLog.read(job.witnessLog(thread), thread));
        }
        // Stalls while waiting matter in the control, and elsewhere only if they are long enough to be a pause.
        late.removeIf(each -> each.isIdle() && !left.key.isControl() && each.latencyNs() < SHORTEST_PAUSE_NS);
        return new ForkRecord(
                left.version,
                left.key,
                null,
                left.verification,
                left.windows,
                late,
                left.witnesses,
                left.pauses,
                left.blame,
                left.warmUpMs,
                left.background,
                left.clock,
                left.turns);
    }

    public byte[] toBytes() throws IOException {
        return RecordFiles.write(this);
    }

    public Histogram histogram() {
        return Window.merge(windows, Window::histogram);
    }

    public Histogram service() {
        return Window.merge(windows, Window::service);
    }

    public long measuredNs() {
        return windows.stream().mapToLong(Window::lengthNs).sum();
    }

    public long epochMsAt(long ns) {
        Window first = windows.get(0);
        return first.startEpochMs() + TimeUnit.NANOSECONDS.toMillis(ns - first.startNs());
    }

    /** {@code refusal} is for a sound codec whose format cannot hold one of the values. */
    public record Failure(String reason, boolean refusal) {}
}
