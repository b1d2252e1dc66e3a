package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Window;
import org.wirebench.plan.Percentile;
import org.wirebench.transport.Via;

/** A row's times with the machine's stalls set aside. A late message stays the codec's if any of four witnesses says so. */
public final class OwnTimes {
    /** The machine is allowed this many times the control's rate of stalls, and {@link #LENGTH_ALLOWED} times their length. */
    private static final double RATE_ALLOWED = 2;

    // Allocation has a slow path about as common as the timer tick, which the wider allowance would hide.
    private static final double RATE_ALLOWED_IF_ALLOCATING = 1.25;
    private static final long LENGTH_ALLOWED = 3;
    // A thread stops before a logged pause starts and wakes after it ends.
    private static final long PAUSE_EDGES_NS = 200_000;
    private static final long ROUTINE_EDGES_NS = 1_000_000;
    // What switching threads, and the cold caches after any stall, may cost on the CPU.
    private static final long RECOVERY_NS = 100_000;
    private static final long SWITCHED_FROM_NS = 10_000;
    private static final long WAKE_FROM_NS = 2_000;
    private static final long SHORTEST_WAKE_NS = 30_000;
    private static final long LONGEST_WAKE_NS = 500_000;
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
        weighAgainst(control, suspects);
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
                        .put(late.endNs(), openNs(late)));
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
                            ? openNs(late)
                            : Math.max(suspect.ownNs, notQueuedNs - routineWithEdgesNs));
            if (switched && suspect.excessNs() < RECOVERY_NS) {
                suspect.leaveOpen(suspect.ownNs);
            }
        }
    }

    private long openNs(LateMessage late) {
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

    /** From the longest down, sets aside no more stalls of each length than the control explains. */
    private void weighAgainst(List<ForkRecord> control, List<Suspect> suspects) {
        long[] stalls = control.stream().flatMapToLong(this::stallsNs).sorted().toArray();
        long[] wholeStalls = control.stream()
                .flatMap(fork -> fork.late().stream())
                .mapToLong(LateMessage::latencyNs)
                .sorted()
                .toArray();
        double exposure =
                windows.stream().mapToDouble(window -> workNs(window.window)).sum()
                        / Math.max(
                                1, control.stream().mapToDouble(this::exposedNs).sum());
        Map<Integer, NavigableMap<Long, Long>> wakes = new HashMap<>();
        series.forEach((each, own) -> own.forEach(window -> wakes.computeIfAbsent(each, unused -> new TreeMap<>())
                .put(window.window.startNs(), window.window.startNs() + LONGEST_WAKE_NS)));
        suspects.stream()
                .filter(suspect -> !suspect.decided && suspect.excessNs() <= 0 && suspect.isSetAside())
                .forEach(suspect -> addWake(wakes, suspect));
        double rateAllowed = windows.stream()
                                .mapToLong(window -> window.window.allocatedBytes() - window.count)
                                .sum()
                        >= 0
                ? RATE_ALLOWED_IF_ALLOCATING
                : RATE_ALLOWED;
        long excused = 0;
        for (Suspect suspect : suspects.stream()
                .filter(each -> !each.decided && each.excessNs() > 0 && !each.window.spellExplains(each.openNs))
                .sorted(Comparator.comparingLong(Suspect::excessNs).reversed())
                .toList()) {
            Map.Entry<Long, Long> wake =
                    requireNonNull(wakes.get(suspect.series)).floorEntry(suspect.message.startNs());
            if (wake != null && suspect.message.startNs() < wake.getValue() && suspect.excessNs() < RECOVERY_NS) {
                continue;
            }
            boolean offCpuCounts = suspect.openNs - openNs(suspect.message) >= SWITCHED_FROM_NS;
            if ((double) excused + 0.5
                    <= rateAllowed
                            * exposure
                            * countFrom(offCpuCounts ? wholeStalls : stalls, suspect.excessNs() / LENGTH_ALLOWED)) {
                excused++;
                addWake(wakes, suspect);
            } else {
                suspect.keep(suspect.openNs);
            }
        }
    }

    /** The messages just after a stall find the caches cold, and that is the stall's doing. */
    private static void addWake(Map<Integer, NavigableMap<Long, Long>> wakes, Suspect stall) {
        long lengthNs = stall.message.latencyNs() - stall.ownNs;
        if (lengthNs >= WAKE_FROM_NS) {
            long endNs = stall.message.endNs();
            requireNonNull(wakes.get(stall.series))
                    .put(
                            endNs,
                            endNs
                                    + 2 * stall.window.usualNs
                                    + Math.max(SHORTEST_WAKE_NS, Math.min(2 * lengthNs, LONGEST_WAKE_NS)));
        }
    }

    private LongStream stallsNs(ForkRecord control) {
        long usualNs = Percentile.P50.rawValueIn(control.service());
        return control.late().stream()
                .filter(late -> inMemory || !late.isIdle())
                .mapToLong(late -> openNs(late) - usualNs);
    }

    // In memory, the control's wait for the next message is as good a control as its work.
    private double exposedNs(ForkRecord control) {
        return control.windows().stream()
                .mapToDouble(window -> inMemory ? (double) window.lengthNs() : workNs(window))
                .sum();
    }

    private static double workNs(Window window) {
        if (window.packedService() == null) {
            return (double) window.lengthNs();
        }
        Histogram service = window.service();
        return service.getMean() * (double) service.getTotalCount();
    }

    private static int countFrom(long[] sorted, long leastNs) {
        int at = Arrays.binarySearch(sorted, leastNs);
        return sorted.length - (at < 0 ? -at - 1 : at);
    }
}
