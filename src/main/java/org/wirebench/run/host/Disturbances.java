package org.wirebench.run.host;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.wirebench.guard.ForeignCode;
import org.wirebench.measure.ClockProbe;

/** Watches, from outside the forks, for what spoils a tail. */
public final class Disturbances {
    private static final double OTHER_LOAD_SHARE = 0.1;
    private static final double STEAL_SHARE = 0.005;
    // With fewer, rounding or a moment's work would cross a threshold.
    private static final long LEAST_OTHER_TICKS = 40;
    private static final long LEAST_STOLEN_TICKS = 4;
    private static final long LEAST_ABANDONED_NS = 100_000_000;
    private static final long SLOW_READ_NS = 100;
    private static final Set<String> SLOW_CLOCKS = Set.of("hpet", "acpi_pm", "pit", "jiffies", "xen");

    private final KernelFiles kernel;
    private KernelFiles.Ticks atStart = KernelFiles.Ticks.NONE;
    private KernelFiles.Ticks inForks = KernelFiles.Ticks.NONE;
    private long abandonedAtStartNs;
    private long abandonedInForksNs;

    /** {@code root} holds {@code proc} and {@code sys}, on a system that has them. */
    public Disturbances(Path root) {
        kernel = new KernelFiles(root);
    }

    public void forkStarts() {
        atStart = kernel.ticks();
        abandonedAtStartNs = ForeignCode.abandonedCpuNs();
    }

    public void forkEnded() {
        inForks = inForks.plusChange(atStart, kernel.ticks());
        abandonedInForksNs += Math.max(0, ForeignCode.abandonedCpuNs() - abandonedAtStartNs);
    }

    /** Each with its remedy. {@code clock} is what a fork found of its clock, if one has looked. */
    public List<String> warnings(@Nullable ClockProbe clock) {
        return Stream.of(otherLoad(), hungProvider(), steal(), quota(), slowClock(clock))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Idle CPUs that the forks may not use are no relief, so those that they may use are judged by themselves too. */
    private Optional<String> otherLoad() {
        double share = Stream.of(inForks.machine(), inForks.allAllowed())
                .mapToDouble(cpus -> share(cpus.busy() - inForks.ours(), cpus.total(), LEAST_OTHER_TICKS))
                .max()
                .orElse(0);
        return percentOver(OTHER_LOAD_SHARE, share)
                .map(percent -> "Other programs used " + percent
                        + " of the CPU time, which lengthens tails. Stop them and measure again.");
    }

    private Optional<String> hungProvider() {
        return abandonedInForksNs >= LEAST_ABANDONED_NS
                ? Optional.of("A provider that hung kept a CPU busy during the run, which lengthens tails."
                        + " Leave its codec out and measure again.")
                : Optional.empty();
    }

    /**
     * Only a CPU with work to do can be stolen from. The measuring thread may stay on one, or move among many, so this
     * takes the worse of the worst CPU's share of its time, and the share of all the time in which they had work.
     */
    private Optional<String> steal() {
        KernelFiles.Cpu all = inForks.allAllowed();
        double share = inForks.allowed().values().stream()
                .mapToDouble(cpu -> share(cpu.steal(), cpu.total(), LEAST_STOLEN_TICKS))
                .reduce(share(all.steal(), all.busy() + all.steal(), LEAST_STOLEN_TICKS), Math::max);
        return percentOver(STEAL_SHARE, share)
                .map(percent -> "The hypervisor took " + percent + " of a working CPU's time (CPU steal), which shows"
                        + " as stalls in every row. Measure on dedicated cores or bare metal.");
    }

    private static double share(long ticks, long of, long leastTicks) {
        return ticks < leastTicks ? 0 : (double) ticks / (double) of;
    }

    private static Optional<String> percentOver(double threshold, double share) {
        return share >= threshold ? Optional.of(String.format(Locale.ROOT, "%.1f%%", 100 * share)) : Optional.empty();
    }

    private Optional<String> quota() {
        String remedy = " Lift the quota, and limit the container by cores instead, as with docker's --cpuset-cpus.";
        if (inForks.throttled() > 0) {
            return Optional.of("The container's CPU quota froze it " + inForks.throttled()
                    + (inForks.throttled() == 1 ? " time" : " times") + ", which shows as long stalls." + remedy);
        }
        double quota = kernel.quotaCpus().orElse(Double.POSITIVE_INFINITY);
        int cpus = kernel.allowedCpus();
        return quota < cpus
                ? Optional.of(String.format(
                        Locale.ROOT,
                        "The container's CPU quota is %.1f of its %d CPUs, so a burst of compiling or collecting can"
                                + " freeze it.%s",
                        quota,
                        cpus,
                        remedy))
                : Optional.empty();
    }

    private Optional<String> slowClock(@Nullable ClockProbe clock) {
        String source = kernel.clockSource();
        if (SLOW_CLOCKS.contains(source)) {
            return Optional.of("The clock source is " + source + ", which is slow or coarse and blurs short latencies."
                    + " Switch to tsc if the kernel offers it, or compare only the slower codecs.");
        }
        return clock != null && clock.readGapNs() > SLOW_READ_NS
                ? Optional.of("Reading the clock takes " + clock.readGapNs() + " ns, and every latency includes one"
                        + " read. Use a machine with a faster clock, or compare the fastest codecs with -bm avgt.")
                : Optional.empty();
    }
}
