package org.wirebench.run.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.wirebench.BadInputException;
import org.wirebench.plan.Collector;
import org.wirebench.plan.ForkJvm;

/**
 * What came of starting the forks' JVM with nothing to do.
 *
 * @param name null if it did not start
 */
record JvmProbe(@Nullable String name, String version, String complaint) {
    private static final Pattern PROPERTY = Pattern.compile("\\s+([\\w.]+) = (.*)");

    static JvmProbe of(ForkJvm jvm, Collector collector) {
        OptionVariables.hideFromForks();
        List<String> command = new ArrayList<>(List.of(jvm.executable()));
        command.addAll(jvm.flagsWith(collector));
        command.addAll(List.of("-XX:-AlwaysPreTouch", "-XshowSettings:properties", "-version"));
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
            return new JvmProbe(
                    started ? name : null,
                    properties.getOrDefault("java.version", ""),
                    output.stream().limit(2).collect(Collectors.joining("; ")));
        } catch (IOException e) {
            throw BadInputException.cannot("start " + jvm.executable(), e, "Give -jvm the path of a JDK's bin/java.");
        }
    }
}
