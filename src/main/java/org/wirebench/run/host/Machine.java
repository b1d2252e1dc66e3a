package org.wirebench.run.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.wirebench.BadInputException;
import org.wirebench.Build;
import org.wirebench.codec.registry.CodecClassPath;
import org.wirebench.message.Payloads;
import org.wirebench.plan.Collector;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.Plan;
import org.wirebench.result.Environment;

/** The machine that this runs on. */
public final class Machine implements Host {
    private final CodecClassPath codecs;

    /** {@code codecs} says which libraries run on it. */
    public Machine(CodecClassPath codecs) {
        this.codecs = codecs;
    }

    @Override
    public Environment describe(Plan plan) {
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
                nameOf(plan.jvm()),
                plan.jvm().flags(),
                codecs.libraries(),
                Payloads.SEED,
                plan.commandLine(),
                null);
    }

    @Override
    public Optional<String> lacks(ForkJvm jvm, Collector collector) {
        return collector == jvm.collector()
                ? Optional.empty()
                : Optional.of(JvmProbe.of(jvm, collector))
                        .filter(probe -> probe.name() == null)
                        .map(probe -> "this JVM cannot run " + collector.id() + ": " + probe.complaint());
    }

    /** In one line. */
    public static String describe(ForkJvm jvm) {
        return nameOf(jvm) + " on " + cpu() + ", " + Runtime.getRuntime().availableProcessors() + " cores";
    }

    /** The flags that this JVM was started with, which forks inherit. */
    public static List<String> ownJvmFlags() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments();
    }

    private static String nameOf(ForkJvm jvm) {
        JvmProbe probe = JvmProbe.of(jvm, jvm.collector());
        if (probe.name() == null) {
            throw new BadInputException("the forks' JVM does not start: " + probe.complaint()
                    + ". Check --heap, -jvm and -jvmArgs; forks need JDK 17 or later.");
        }
        return probe.name();
    }

    /** In a container, its limit. */
    private static long memoryBytes() {
        return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
    }

    private static String cpu() {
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
