package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.HdrHistogram.Histogram;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Window;
import org.wirebench.transport.Via;

/** A row's times with the machine's stalls set aside. A late message stays the codec's if any of four witnesses says so. */
public final class OwnTimes {

    // A thread stops before a logged pause starts and wakes after it ends.
    private static final long PAUSE_EDGES_NS = 200_000;
    private static final long ROUTINE_EDGES_NS = 1_000_000;
    // What switching threads, and the cold caches after any stall, may cost on the CPU.
    static final long RECOVERY_NS = 100_000;
    static final long SWITCHED_FROM_NS = 10_000;

    private static final double BUSY_HELPERS = 0.05;
    /** The JVM's housekeeping, which goes on whatever it runs. */
    private static final Pattern ROUTINE = Pattern.compile("(Cleanup|ICBufferFull|no vm operation).*");

    private final List<OwnWindow> windows = new ArrayList<>();
    private final Map<Integer, List<OwnWindow>> series = new TreeMap<>();
    private final long setAside;
    private final List<String> witnesses = new ArrayList<>();
    private final boolean inMemory;

    /** {@code control} is the forks of the control under the same conditions, or none. For the control itself it is its own. */
    public OwnTimes(List<ForkRecord> forks, List<ForkRecord> control) {
        inMemory = forks.get(0).key().via().equals(Via.MEMORY.id());
        List<Suspect> suspects = new ArrayList<>();
        for (int fork = 0; fork < forks.size(); fork++) {
            suspects.addAll(gather(forks.get(fork), fork));
        }
        Repetition.testify(
                suspects.stream().filter(suspect -> !suspect.decided).toList(),
                series,
                forks.get(0).witnesses().poolSize());
        if (forks.stream().noneMatch(OwnTimes::hasBusyHelpers)) {
            SlowSpells.mark(windows);
        }
        new ControlWitness(control, inMemory).testify(suspects, series);
        LoneStalls.setAside(suspects, forks.size());
        Map<OwnWindow, List<Suspect>> byWindow =
                suspects.stream().collect(Collectors.groupingBy(suspect -> suspect.window));
        long count = 0;
        for (OwnWindow window : windows) {
            count += window.settle(byWindow.getOrDefault(window, List.of()));
        }
        setAside = count;
        if (forks.stream().allMatch(fork -> fork.pauses() != null)) {
            witnesses.add("jvm");
        }
        if (forks.stream().allMatch(fork -> fork.witnesses().kernel())) {
            witnesses.add(
                    !inMemory
                            ? "run-queue"
                            : forks.stream().anyMatch(OwnTimes::hasBusyHelpers) ? "blocking" : "kernel");
        }
        witnesses.add(forks.size() > 1 ? "repetition" : "periods");
        if (!control.isEmpty()) {
            witnesses.add("control");
        }
    }

    /** How many messages were given another time than they took. */
    public long setAside() {
        return setAside;
    }

    /** Those that could be heard. {@code run-queue} and {@code blocking} are parts of the kernel's word, and {@code periods} of repetition's. */
    public List<String> witnesses() {
        return List.copyOf(witnesses);
    }

    /** From when work on each message began. */
    public Histogram service() {
        Histogram all = new Histogram(3);
        windows.forEach(window -> all.add(window.all()));
        return all;
    }

    /** Fork by fork, and in order of time. */
    List<OwnWindow> windows() {
        return windows;
    }

    private List<Suspect> gather(ForkRecord fork, int index) {
        List<Suspect> suspects = new ArrayList<>();
        Map<Long, NavigableMap<Long, Long>> openByEnd = new HashMap<>();
        fork.late().stream()
                .filter(late -> !late.isIdle())
                .forEach(late -> openByEnd
                        .computeIfAbsent(late.thread(), unused -> new TreeMap<>())
                        .put(late.endNs(), openNs(late, inMemory)));
        Map<Integer, NavigableMap<Long, OwnWindow>> byThread = new HashMap<>();
        int firstSeries = series.size();
        for (Window window : fork.windows()) {
            OwnWindow own = new OwnWindow(
                    window,
                    index,
                    openByEnd
                            .getOrDefault((long) window.sequence().thread(), new TreeMap<>())
                            .subMap(window.startNs(), true, window.endNs(), true)
                            .values()
                            .stream()
                            .mapToLong(Long::longValue)
                            .toArray());
            windows.add(own);
            series.computeIfAbsent(firstSeries + window.sequence().thread(), unused -> new ArrayList<>())
                    .add(own);
            byThread.computeIfAbsent(window.sequence().thread(), unused -> new TreeMap<>())
                    .put(window.startNs(), own);
        }
        NavigableMap<Long, Pause> pauses = new TreeMap<>();
        Objects.requireNonNullElse(fork.pauses(), List.<Pause>of())
                .forEach(pause -> pauses.put(pause.startNs(), pause));
        boolean helpers = hasBusyHelpers(fork);
        for (LateMessage late : fork.late()) {
            OwnWindow window = requireNonNull(byThread.get((int) late.thread()))
                    .floorEntry(late.endNs())
                    .getValue();
            long pausedNs = 0;
            long routineNs = 0;
            for (Pause pause : pauses.subMap(
                            Objects.requireNonNullElse(pauses.floorKey(late.startNs()), late.startNs()), late.endNs())
                    .values()) {
                long overlapNs =
                        Math.max(0, Math.min(late.endNs(), pause.endNs()) - Math.max(late.startNs(), pause.startNs()));
                boolean isRoutine = ROUTINE.matcher(pause.operation()).matches();
                routineNs += isRoutine ? overlapNs : 0;
                pausedNs += isRoutine ? 0 : overlapNs;
            }
            if (!late.isIdle()) {
                Suspect suspect = new Suspect(late, window, firstSeries + (int) late.thread());
                suspect.paused = pausedNs > 0;
                hearJvmAndKernel(suspect, pausedNs, routineNs, helpers);
                suspects.add(suspect);
            } else if (pausedNs > 0) {
                window.placed.add(new OwnWindow.Placed(late.number(), pausedNs, true));
            }
        }
        return suspects;
    }

    private void hearJvmAndKernel(Suspect suspect, long pausedNs, long routineNs, boolean helpers) {
        LateMessage late = suspect.message;
        long notQueuedNs = late.latencyNs() - late.runQueueNs();
        long routineWithEdgesNs = routineNs == 0 ? 0 : routineNs + ROUTINE_EDGES_NS;
        if (inMemory
                && late.blocks() > 0
                && (routineNs == 0 || pausedNs > 0 || late.offCpuNs() - late.runQueueNs() > routineWithEdgesNs)) {
            suspect.keep(Math.max(pausedNs, notQueuedNs - routineNs));
        } else if (pausedNs > 0) { // The rest of it may be the machine's.
            suspect.leaveOpen(Math.max(pausedNs, notQueuedNs));
            suspect.atLeast(Math.min(suspect.openNs, pausedNs + suspect.ownNs + PAUSE_EDGES_NS));
        } else if (routineNs > 0
                || !helpers) { // With helpers, the codec's own threads may be what took the CPU, and only the control
            // can tell.
            boolean switched = inMemory && late.offCpuNs() >= SWITCHED_FROM_NS;
            suspect.leaveOpen(
                    switched || routineNs == 0
                            ? openNs(late, inMemory)
                            : Math.max(suspect.ownNs, notQueuedNs - routineWithEdgesNs));
            if (switched && suspect.excessNs() < RECOVERY_NS) {
                suspect.leaveOpen(suspect.ownNs);
            }
        }
    }

    /** A late message without the time that the kernel accounts for. */
    static long openNs(LateMessage late, boolean inMemory) {
        return late.latencyNs() - (inMemory ? late.offCpuNs() : late.runQueueNs());
    }

    /** Whether the JVM's other threads used the CPU for more than compiling and pauses, as a concurrent collector does. */
    private static boolean hasBusyHelpers(ForkRecord fork) {
        long pausedNs = Objects.requireNonNullElse(fork.pauses(), List.<Pause>of()).stream()
                .mapToLong(Pause::lengthNs)
                .sum();
        long helpingNs = fork.witnesses().otherThreadsCpuNs()
                - fork.witnesses().cpus() * pausedNs
                - TimeUnit.MILLISECONDS.toNanos(fork.background().jitMs());
        return (double) helpingNs > BUSY_HELPERS * (double) fork.measuredNs();
    }
}
