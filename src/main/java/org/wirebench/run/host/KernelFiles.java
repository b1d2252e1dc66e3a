package org.wirebench.run.host;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What Linux says about CPUs and clocks. A file that is missing or unreadable says nothing. */
final class KernelFiles {
    private static final int STEAL_COLUMN = 8;

    private final Path root;

    /** {@code root} holds {@code proc} and {@code sys}. */
    KernelFiles(Path root) {
        this.root = root;
    }

    Ticks ticks() {
        List<String> stat = lines(root.resolve("proc/stat"));
        BigInteger allowed = allowedMask();
        Map<Integer, Cpu> cpus = new TreeMap<>();
        Cpu machine = Cpu.NONE;
        for (String line : stat) {
            List<String> words = words(line);
            if (line.startsWith("cpu ")) {
                machine = Cpu.of(words);
            } else if (line.matches("cpu\\d{1,6} .*")) {
                int number = Integer.parseInt(words.get(0).substring("cpu".length()));
                if (allowed.signum() == 0 || allowed.testBit(number)) {
                    cpus.put(number, Cpu.of(words));
                }
            }
        }
        // The process's name, in brackets, may hold spaces.
        List<String> self = words(firstLine(root.resolve("proc/self/stat"), "").replaceFirst(".*\\)", ""));
        // Each group counts what its own quota did.
        long throttled = cpuGroups().stream()
                .mapToLong(group -> sum(fields(group.resolve("cpu.stat"), "nr_throttled "), 1))
                .sum();
        // This process and the children that it has waited for, which are the forks.
        return new Ticks(machine, cpus, self.isEmpty() ? machine.busy() : sum(self, 11, 12, 13, 14), throttled);
    }

    /**
     * The processor's name. ARM has none, or the same for all, so there it is each kind of core's implementer and part.
     */
    Optional<String> cpuName() {
        List<String> info = lines(root.resolve("proc/cpuinfo"));
        List<String> implementers = values(info, "CPU implementer");
        List<String> parts = values(info, "CPU part");
        return IntStream.range(0, Math.min(implementers.size(), parts.size()))
                .mapToObj(core -> "implementer " + implementers.get(core) + " part " + parts.get(core))
                .distinct()
                .sorted()
                .reduce((first, next) -> first + ", " + next)
                .map(cores -> "ARM " + cores)
                // As x86, POWER and RISC-V call it.
                .or(() -> values(info, "model name|cpu|uarch").stream().findFirst());
    }

    /** The tightest quota on this process's control group or one above it, in CPUs. */
    OptionalDouble quotaCpus() {
        return cpuGroups().stream()
                .map(group -> words(String.join(
                        " ",
                        firstLine(group.resolve("cpu.max"), ""),
                        firstLine(group.resolve("cpu.cfs_quota_us"), ""),
                        firstLine(group.resolve("cpu.cfs_period_us"), ""))))
                .filter(quota -> sum(quota, 0) > 0 && sum(quota, 1) > 0)
                .mapToDouble(quota -> (double) sum(quota, 0) / (double) sum(quota, 1))
                .min();
    }

    /** How many CPUs this process may run on. The JVM's own count already has the quota taken off. */
    int allowedCpus() {
        return allowedMask().bitCount();
    }

    String clockSource() {
        return firstLine(root.resolve("sys/devices/system/clocksource/clocksource0/current_clocksource"), "")
                .strip();
    }

    private BigInteger allowedMask() {
        String mask =
                firstLine(root.resolve("proc/self/status"), "Cpus_allowed:").replaceAll(".*:|[^0-9a-f]", "");
        return new BigInteger("0" + mask, 16);
    }

    private static List<String> values(List<String> lines, String keyRegex) {
        return lines.stream()
                .map(line -> line.split(":", 2))
                .filter(pair -> pair.length == 2 && pair[0].strip().matches(keyRegex))
                .map(pair -> pair[1].strip())
                .toList();
    }

    /** From our own group up to the mount, which is all that a container may see of it. */
    private List<Path> cpuGroups() {
        List<Path> groups = new ArrayList<>();
        for (String line : lines(root.resolve("proc/self/cgroup"))) {
            String[] parts = line.split(":", 3);
            // Version 2 names no controllers.
            if (parts.length == 3 && parts[1].matches("|(.*,)?cpu(,.*)?")) {
                Path mount = root.resolve("sys/fs/cgroup").resolve(parts[1]).normalize();
                groups.add(mount);
                Stream.iterate(
                                mount.resolve("./" + parts[2]).normalize(),
                                group -> group.startsWith(mount) && !group.equals(mount),
                                Path::getParent)
                        .forEach(groups::add);
            }
        }
        return groups;
    }

    private static long sum(List<String> words, int... columns) {
        return Arrays.stream(columns)
                .filter(column -> column < words.size() && words.get(column).matches("\\d{1,18}"))
                .mapToLong(column -> Long.parseLong(words.get(column)))
                .sum();
    }

    private static List<String> fields(Path file, String start) {
        return words(firstLine(file, start));
    }

    private static List<String> words(String line) {
        return line.isBlank() ? List.of() : List.of(line.strip().split("\\s+", -1));
    }

    private static String firstLine(Path file, String start) {
        return lines(file).stream()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElse("");
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file, StandardCharsets.ISO_8859_1);
        } catch (IOException notOnThisSystem) {
            return List.of();
        }
    }

    /** The time of one CPU or of several, in the kernel's ticks. */
    record Cpu(long total, long busy, long steal) {
        static final Cpu NONE = new Cpu(0, 0, 0);

        private static Cpu of(List<String> statLine) {
            // User, nice and system time. Interrupts are left out: ours cannot be told from other programs'.
            long busy = sum(statLine, 1, 2, 3);
            long steal = sum(statLine, STEAL_COLUMN);
            return new Cpu(busy + steal + sum(statLine, 4, 5, 6, 7), busy, steal);
        }

        Cpu plus(Cpu other) {
            return new Cpu(total + other.total, busy + other.busy, steal + other.steal);
        }

        Cpu minus(Cpu other) {
            return new Cpu(total - other.total, busy - other.busy, steal - other.steal);
        }
    }

    /**
     * Counters, in the kernel's ticks.
     *
     * @param allowed each CPU that this process may run on, by its number
     * @param ours used by this process and its forks
     * @param throttled how many periods ended with the quota used up
     */
    record Ticks(Cpu machine, Map<Integer, Cpu> allowed, long ours, long throttled) {
        static final Ticks NONE = new Ticks(Cpu.NONE, Map.of(), 0, 0);

        Ticks plusChange(Ticks from, Ticks to) {
            Map<Integer, Cpu> cpus = new TreeMap<>(allowed);
            to.allowed.forEach(
                    (number, cpu) -> cpus.merge(number, cpu.minus(from.allowed.getOrDefault(number, cpu)), Cpu::plus));
            return new Ticks(
                    machine.plus(to.machine.minus(from.machine)),
                    cpus,
                    ours + to.ours - from.ours,
                    throttled + to.throttled - from.throttled);
        }

        Cpu allAllowed() {
            return allowed.values().stream().reduce(Cpu.NONE, Cpu::plus);
        }
    }
}
