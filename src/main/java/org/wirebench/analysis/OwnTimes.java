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

    private static final long LENGTH_ALLOWED = 3;
    // A thread stops before a logged pause starts and wakes after it ends.
    private static final long PAUSE_EDGES_NS = 200_000;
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
    private final List<Suspect> suspects = new ArrayList<>();
    private final List<String> witnesses = new ArrayList<>();
    private final boolean inMemory;

    /** {@code control} is the forks of the control under the same conditions, or none. For the control itself it is its own. */
    public OwnTimes(List<ForkRecord> forks, List<ForkRecord> control) {
        inMemory = forks.get(0).key().via().equals(Via.MEMORY.id());
        for (int fork = 0; fork < forks.size(); fork++) {
            gather(forks.get(fork), fork);
        }
        Repetition.testify(
                suspects.stream().filter(suspect -> !suspect.decided).toList(),
                series,
                forks.get(0).witnesses().poolSize());
        weighAgainst(control);
        Map<OwnWindow, List<Suspect>> byWindow =
                suspects.stream().collect(Collectors.groupingBy(suspect -> suspect.window));
        windows.forEach(window -> window.settle(byWindow.getOrDefault(window, List.of())));
        if (forks.stream().allMatch(fork -> fork.pauses() != null)) {
            witnesses.add("jvm");
        }
        if (forks.stream().allMatch(fork -> fork.witnesses().kernel())) {
            witnesses.add(inMemory ? "kernel" : "run-queue");
        }
        witnesses.add("repetition");
        if (!control.isEmpty()) {
            witnesses.add("control");
        }
    }

    /** How many messages were given another time than they took. */
    public long setAside() {
        return suspects.stream().filter(Suspect::isSetAside).count();
    }

    /** Those that could be heard. Over a file or a socket the thread blocks by nature, so the kernel tells only of its waits for a CPU. */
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

    private void gather(ForkRecord fork, int index) {
        Map<Integer, NavigableMap<Long, OwnWindow>> byThread = new HashMap<>();
        int firstSeries = series.size();
        for (Window window : fork.windows()) {
            OwnWindow own = new OwnWindow(window, index);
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
            boolean routine = false;
            for (Pause pause : pauses.subMap(
                            Objects.requireNonNullElse(pauses.floorKey(late.startNs()), late.startNs()), late.endNs())
                    .values()) {
                long overlapNs =
                        Math.max(0, Math.min(late.endNs(), pause.endNs()) - Math.max(late.startNs(), pause.startNs()));
                boolean isRoutine = ROUTINE.matcher(pause.operation()).matches();
                routine |= isRoutine && overlapNs > 0;
                pausedNs += isRoutine ? 0 : overlapNs;
            }
            if (!late.isIdle()) {
                Suspect suspect = new Suspect(late, window, firstSeries + (int) late.thread());
                hearJvmAndKernel(suspect, pausedNs, routine, helpers);
                suspects.add(suspect);
            } else if (pausedNs > 0) {
                window.placed.add(new OwnWindow.Placed(late.number(), pausedNs, true));
            }
        }
    }

    private void hearJvmAndKernel(Suspect suspect, long pausedNs, boolean routine, boolean helpers) {
        LateMessage late = suspect.message;
        long notQueuedNs = late.latencyNs() - late.runQueueNs();
        if (pausedNs > 0) {
            suspect.keep(Math.max(pausedNs, Math.min(notQueuedNs, 2 * pausedNs + suspect.ownNs + PAUSE_EDGES_NS)));
        } else if (routine) {
            suspect.decided = true;
        } else if (inMemory && late.blocks() > 0) {
            suspect.keep(notQueuedNs);
        } else if (!helpers) { // Otherwise the codec's own threads may be what took the CPU, and only the control can
            // tell.
            suspect.openNs = openNs(late);
            suspect.openNs = inMemory && late.offCpuNs() >= SWITCHED_FROM_NS && suspect.excessNs() < RECOVERY_NS
                    ? suspect.ownNs
                    : suspect.openNs;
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
    private void weighAgainst(List<ForkRecord> control) {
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
                .filter(suspect -> suspect.decided
                        ? suspect.ownNs <= suspect.window.usualNs
                        : suspect.excessNs() <= 0 && suspect.isSetAside())
                .forEach(suspect -> addWake(wakes, suspect));
        long excused = 0;
        for (Suspect suspect : suspects.stream()
                .filter(each -> !each.decided && each.excessNs() > 0)
                .sorted(Comparator.comparingLong(Suspect::excessNs).reversed())
                .toList()) {
            Map.Entry<Long, Long> wake =
                    requireNonNull(wakes.get(suspect.series)).floorEntry(suspect.message.startNs());
            if (wake != null && suspect.message.startNs() < wake.getValue() && suspect.excessNs() < RECOVERY_NS) {
                continue;
            }
            boolean offCpuCounts = suspect.openNs - openNs(suspect.message) >= SWITCHED_FROM_NS;
            if ((double) excused + 0.5
                    <= RATE_ALLOWED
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
