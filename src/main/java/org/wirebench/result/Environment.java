package org.wirebench.result;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.wirebench.measure.ClockProbe;

/**
 * Where and how a run was made.
 *
 * @param jvm the forks' JVM: name and version
 * @param jvmFlags the flags of every fork, apart from the collector, which is in each row's key
 * @param clock what the forks measured of {@code System.nanoTime()}; null until one has finished
 */
public record Environment(
        String wirebench,
        String cpu,
        int cores,
        long memoryBytes,
        String os,
        String jvm,
        List<String> jvmFlags,
        Map<String, String> libraries,
        long seed,
        List<String> commandLine,
        @Nullable ClockProbe clock) {

    public Environment withClock(@Nullable ClockProbe measured) {
        return new Environment(
                wirebench, cpu, cores, memoryBytes, os, jvm, jvmFlags, libraries, seed, commandLine, measured);
    }

    /** What sets a machine's speed, in words. */
    public String hardware() {
        return cpu + ", " + cores + (cores == 1 ? " core" : " cores");
    }

    /** What repeats or resumes the run. Its own folder is taken, and may have been moved. */
    public List<String> commandLineWithoutOut() {
        return commandLineWithout("--out");
    }

    /** Less an option and its value. */
    public List<String> commandLineWithout(String option) {
        return IntStream.range(0, commandLine.size())
                .filter(i -> !commandLine.get(i).equals(option)
                        && !commandLine.get(i).startsWith(option + "=")
                        && (i == 0 || !commandLine.get(i - 1).equals(option)))
                .mapToObj(commandLine::get)
                .toList();
    }
}
