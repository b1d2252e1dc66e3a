package org.wirebench.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Optional;
import org.wirebench.Build;
import org.wirebench.fork.ForkSpec;
import org.wirebench.result.Environment;

/** Describes where a run is made. */
final class Machine {
    private Machine() {}

    static Environment describe(Plan plan) {
        return new Environment(
                Build.version(),
                cpu(),
                Runtime.getRuntime().availableProcessors(),
                memoryBytes(),
                String.join(
                        " ",
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch")),
                plan.jvm().probe(),
                plan.jvm().flags(),
                Build.libraries(),
                ForkSpec.SEED,
                plan.commandLine(),
                null);
    }

    /** In a container, its limit. */
    static long memoryBytes() {
        return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
    }

    static String cpu() {
        return new KernelFiles(Path.of("/"))
                .cpuName()
                .or(Machine::macCpu)
                .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER")))
                .orElse("unknown " + System.getProperty("os.arch") + " CPU");
    }

    private static Optional<String> macCpu() {
        if (!System.getProperty("os.name", "").startsWith("Mac")) {
            return Optional.empty();
        }
        try (InputStream out = new ProcessBuilder("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string")
                .start()
                .getInputStream()) {
            return new String(out.readAllBytes(), UTF_8).lines().findFirst();
        } catch (IOException noSysctl) {
            return Optional.empty();
        }
    }
}
