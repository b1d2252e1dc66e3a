package org.wirebench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.util.Utils;
import org.wirebench.BadInputException;
import org.wirebench.Build;
import org.wirebench.measure.HeapSetUp;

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
    private static final Pattern PROPERTY = Pattern.compile("\\s+([\\w.]+) = (.*)");

    /** Combines {@code --heap} with JMH's flags. As in JMH, forks inherit this JVM's flags unless given {@code -jvmArgs}. */
    public static ForkJvm of(@Nullable String heapOption, Options jmh) {
        List<String> user = new ArrayList<>(jmh.getJvmArgsPrepend().orElse(List.of()));
        user.addAll(jmh.getJvmArgs().orElse(ManagementFactory.getRuntimeMXBean().getInputArguments()));
        user.addAll(jmh.getJvmArgsAppend().orElse(List.of()));
        user.removeIf(String::isBlank);
        user.replaceAll(
                flag -> flag.replaceFirst("^-XX:MaxHeapSize=", "-Xmx").replaceFirst("^-XX:InitialHeapSize=", "-Xms"));
        OptionVariables.hideFromForks();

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
            heap = Sizes.parse("--heap", heapOption);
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

    /** The whole list for one fork. */
    String[] flagsWith(Collector chosen, List<String> more) {
        return Stream.of(flags, List.of(chosen.flag()), more)
                .flatMap(List::stream)
                .toArray(String[]::new);
    }

    /** How a fork's own account of its heap differs from what was asked for. Its figures would carry a wrong label. */
    Optional<String> mismatch(Collector chosen, HeapSetUp seen) {
        long extra = seen.maxBytes() - Sizes.bytes(heap);
        return seen.collectorFlag().equals(chosen.flag()) && extra >= 0 && extra <= HEAP_ROUNDING
                ? Optional.empty()
                : Optional.of("its fork ran with -Xmx" + (seen.maxBytes() >> 20) + "m " + seen.collectorFlag()
                        + ", not -Xmx" + heap + " " + chosen.flag()
                        + ". Take what overrides them out of the JVM's flags, or use --heap and --gc.");
    }

    /** Starts the JVM once, so that a bad flag is one error and not a failure in every row. Returns its name. */
    String probe() {
        Start start = start(collector);
        if (start.name() == null) {
            throw new BadInputException("the forks' JVM does not start: " + start.complaint()
                    + ". Check --heap, -jvm and -jvmArgs; forks need JDK 17 or later.");
        }
        return start.name();
    }

    /** Why this JVM, which starts, cannot run under a collector. */
    Optional<String> lacks(Collector chosen) {
        return chosen == collector
                ? Optional.empty()
                : Optional.of(start(chosen))
                        .filter(start -> start.name() == null)
                        .map(start -> "this JVM cannot run " + chosen.id() + ": " + start.complaint());
    }

    private Start start(Collector chosen) {
        List<String> command = new ArrayList<>(List.of(executable));
        command.addAll(
                List.of(flagsWith(chosen, List.of("-XX:-AlwaysPreTouch", "-XshowSettings:properties", "-version"))));
        // A debugger or a recording would wait, or write its file, for a JVM that measures nothing.
        command.removeIf(flag -> flag.startsWith("-agentlib:jdwp") || flag.startsWith("-XX:StartFlightRecording"));
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            List<String> output = new String(process.getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .toList();
            Map<String, String> properties = new HashMap<>();
            output.stream()
                    .map(PROPERTY::matcher)
                    .filter(Matcher::matches)
                    .forEach(m -> properties.put(m.group(1), m.group(2)));
            boolean started = process.onExit().join().exitValue() == 0 && properties.containsKey("java.vm.name");
            String name = properties.get("java.vm.name") + " " + properties.get("java.runtime.version") + " ("
                    + properties.get("java.vendor") + ")";
            return new Start(started ? name : null, output.stream().limit(2).collect(Collectors.joining("; ")));
        } catch (IOException e) {
            throw BadInputException.cannot("start " + executable, e, "Give -jvm the path of a JDK's bin/java.");
        }
    }

    /** {@code name} is null for a JVM that did not start. */
    private record Start(@Nullable String name, String complaint) {}
}
