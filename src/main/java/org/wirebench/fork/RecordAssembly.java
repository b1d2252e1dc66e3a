package org.wirebench.fork;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.JvmWork;
import org.wirebench.measure.LateLog;
import org.wirebench.measure.Pause;
import org.wirebench.measure.PauseBlame;
import org.wirebench.measure.PauseLog;
import org.wirebench.measure.PauseMatcher;
import org.wirebench.measure.Turn;
import org.wirebench.measure.Window;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.Percentile;

/** Gathers what a fork's threads measured. The last of them to finish joins it with the JVM's logs, and writes the record. */
final class RecordAssembly {

    private static final SortedMap<Integer, ThreadPart> PARTS = new TreeMap<>();

    private RecordAssembly() {}

    static synchronized void hand(ForkJob job, int thread, ThreadPart part) throws IOException {
        PARTS.put(thread, part);
        if (PARTS.size() == job.schedule().threads()) {
            Files.write(
                    job.recordFile(), assemble(job, List.copyOf(PARTS.values())).toBytes());
        }
    }

    private static ForkRecord assemble(ForkJob job, List<ThreadPart> parts) throws IOException {
        ThreadPart first = parts.get(0);
        List<Window> windows = parts.stream()
                .flatMap(part -> part.windows().stream())
                .sorted(Comparator.comparingLong(Window::startNs))
                .toList();
        List<Pause> peers = new ArrayList<>();

        for (int thread = 0; thread < parts.size(); thread++) {
            PauseLog.readUnproven(job.peerPauseLog(thread))
                    .forEach(pause ->
                            peers.add(new Pause(pause.operation() + " in the peer", pause.startNs(), pause.endNs())));
        }
        List<Pause> pauses = PauseLog.read(job.pauseLog(), first.knownGcFromNs(), first.knownGcToNs())
                .map(own -> Stream.concat(own.stream(), peers.stream())
                        .sorted(Comparator.comparingLong(Pause::startNs))
                        .filter(pause -> windows.stream().anyMatch(w -> pause.overlaps(w.startNs(), w.endNs())))
                        .toList())
                .orElse(null);
        PauseBlame blame = null;
        if (pauses != null && parts.stream().allMatch(ThreadPart::lateLogComplete)) {
            PauseMatcher matcher =
                    new PauseMatcher(pauses, Percentile.P50.rawValueIn(Window.merge(windows, Window::service)));
            for (int thread = 0; thread < parts.size(); thread++) {
                LateLog.read(job.lateLog(thread), matcher.newThread());
            }
            blame = matcher.blame();
        }
        Witnesses witnesses = new Witnesses(
                first.poolSize(),
                parts.stream().allMatch(ThreadPart::kernel),
                first.jvmCpuNs()
                        - parts.stream().mapToLong(ThreadPart::threadCpuNs).sum(),
                Runtime.getRuntime().availableProcessors());
        long warmUpMs = TimeUnit.NANOSECONDS.toMillis(first.warmUpNs());
        ClockProbe clock = job.key().isControl() ? ClockProbe.of(System::nanoTime) : null;
        boolean inTurns = job.schedule().inTurns();
        return new ForkRecord(
                ForkRecord.VERSION,
                job.key(),
                null,
                first.verification(),
                inTurns ? List.of(Window.join(windows)) : windows,
                List.of(),
                witnesses,
                pauses,
                blame,
                warmUpMs,
                first.background(),
                clock,
                inTurns
                        ? windows.stream()
                                .map(turn -> Turn.of(turn.histogram()))
                                .toList()
                        : List.of());
    }

    /** With {@code knownGcToNs}, {@code knownGcFromNs} is the span in which the thread asked for a collection. The CPU times are over its windows. */
    record ThreadPart(
            Verification verification,

            List<Window> windows,
            boolean lateLogComplete,
            long knownGcFromNs,
            long knownGcToNs,
            long warmUpNs,
            JvmWork background,
            int poolSize,
            boolean kernel,
            long jvmCpuNs,
            long threadCpuNs) {}
}
