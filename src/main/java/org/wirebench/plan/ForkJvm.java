package org.wirebench.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.util.Utils;
import org.wirebench.Build;

/**
 * The JVM that forks run in. Heap and collector are always explicit: the user's, or 1 GiB under G1.
 *
 * @param heapChosen whether the user set the heap
 * @param collector the one to use when {@code --gc} names none
 * @param flags all of them but the collector's
 */
public record ForkJvm(String executable, List<String> flags, String heap, boolean heapChosen, Collector collector) {
    private static final String DEFAULT_HEAP = "1g";
    // The JVM rounds a heap up to whole regions or pages.
    private static final long HEAP_ROUNDING = 32L << 20;

    /** Combines {@code --heap} with JMH's flags. As in JMH, forks inherit this JVM's flags unless given {@code -jvmArgs}. */
    public static ForkJvm of(@Nullable String heapOption, Options jmh, List<String> inherited) {
        List<String> user = new ArrayList<>(jmh.getJvmArgsPrepend().orElse(List.of()));
        user.addAll(jmh.getJvmArgs().orElse(inherited));
        user.addAll(jmh.getJvmArgsAppend().orElse(List.of()));
        user.removeIf(String::isBlank);
        user.replaceAll(
                flag -> flag.replaceFirst("^-XX:MaxHeapSize=", "-Xmx").replaceFirst("^-XX:InitialHeapSize=", "-Xms"));

        boolean heapChosen = heapOption != null || user.stream().anyMatch(flag -> flag.startsWith("-Xmx"));
        String heap = DEFAULT_HEAP;
        Collector collector = Collector.G1;
        for (String flag : user) {
            heap = flag.startsWith("-Xmx") ? flag.substring("-Xmx".length()) : heap;
            collector = Collector.chosenBy(flag).orElse(collector);
        }
        user.removeIf(
                flag -> flag.startsWith("-Xmx") || Collector.chosenBy(flag).isPresent());
        if (heapOption != null) {
            heap = MemorySizes.parse("--heap", heapOption);
            user.removeIf(flag -> flag.startsWith("-Xms"));
        }

        List<String> flags = new ArrayList<>(List.of("-Xms" + heap, "-Xmx" + heap, "-XX:+AlwaysPreTouch"));
        // The code generated for a wide message can pass the size at which HotSpot stops compiling a method.
        flags.add("-XX:-DontCompileHugeMethods");
        // While C2 has a backlog, as it has after verification, HotSpot stops profiling. A library method that gets hot
        // then is compiled as if its calls were cold, which has made whole forks a quarter slower.
        flags.add("-XX:Tier3DelayOn=100000");
        flags.addAll(Build.jvmFlags());
        flags.addAll(user);
        return new ForkJvm(jmh.getJvm().orElse(Utils.getCurrentJvm()), List.copyOf(flags), heap, heapChosen, collector);
    }

    /** With this heap in place of the default one. */
    ForkJvm withDefaultHeap(String size) {
        if (heapChosen) {
            return this;
        }
        List<String> resized = new ArrayList<>(flags);
        resized.set(0, "-Xms" + size);
        resized.set(1, "-Xmx" + size);
        return new ForkJvm(executable, List.copyOf(resized), size, false, collector);
    }

    /** The same, from another JDK if one is given. */
    public ForkJvm on(Variant.@Nullable Jdk jdk) {
        return jdk == null ? this : new ForkJvm(jdk.executable(), flags, heap, heapChosen, collector);
    }

    /** The whole list for one fork. */
    public List<String> flagsWith(Collector chosen) {
        return Stream.concat(flags.stream(), Stream.of(chosen.flag())).toList();
    }

    /** How a fork's own account of its heap differs from what was asked for. Its figures would carry a wrong label. */
    public Optional<String> mismatch(Collector chosen, long seenBytes, String seenFlag) {
        long extra = seenBytes - MemorySizes.bytes(heap);
        return seenFlag.equals(chosen.flag()) && extra >= 0 && extra <= HEAP_ROUNDING
                ? Optional.empty()
                : Optional.of("its fork ran with -Xmx" + (seenBytes >> 20) + "m " + seenFlag
                        + ", not -Xmx" + heap + " " + chosen.flag()
                        + ". Take what overrides them out of the JVM's flags, or use --heap and --gc.");
    }
}
