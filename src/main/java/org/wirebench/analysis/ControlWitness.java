package org.wirebench.analysis;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.HdrHistogram.Histogram;
import org.wirebench.fork.ForkRecord;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Window;
import org.wirebench.plan.Percentile;

/** The witness of the control: a row may have as many stalls as the control had in the same time, and they are the machine's. */
final class ControlWitness {
    /** The machine is allowed this many times the control's rate of stalls, and {@link #LENGTH_ALLOWED} times their length. */
    private static final double RATE_ALLOWED = 2;
    // Allocation has a slow path about as common as the timer tick, which the wider allowance would hide.
    private static final double RATE_ALLOWED_IF_ALLOCATING = 1.25;
    private static final long LENGTH_ALLOWED = 3;
    private static final long WAKE_FROM_NS = 2_000;
    private static final long SHORTEST_WAKE_NS = 30_000;
    private static final long LONGEST_WAKE_NS = 500_000;

    private final List<ForkRecord> control;
    private final boolean inMemory;

    ControlWitness(List<ForkRecord> control, boolean inMemory) {
        this.control = control;
        this.inMemory = inMemory;
    }

    /** From the longest down, sets aside no more stalls of each length than the control explains. */
    void testify(List<Suspect> suspects, Map<Integer, List<OwnWindow>> series) {
        List<OwnWindow> windows = series.values().stream().flatMap(List::stream).toList();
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
            if (wake != null
                    && suspect.message.startNs() < wake.getValue()
                    && suspect.excessNs() < OwnTimes.RECOVERY_NS) {
                continue;
            }
            boolean offCpuCounts =
                    suspect.openNs - OwnTimes.openNs(suspect.message, inMemory) >= OwnTimes.SWITCHED_FROM_NS;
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
                .mapToLong(late -> OwnTimes.openNs(late, inMemory) - usualNs);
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
