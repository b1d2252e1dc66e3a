package org.wirebench.run.host;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.wirebench.BadInputException;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.Variant;

/** Finds out what the JDKs of {@code --jdk} are. */
public final class Jdks {
    private static final int OLDEST = 17;

    private Jdks() {}

    /** Each is named by as much of its version as tells it from the others, as in {@code jdk17} or {@code jdk17.0.9}. */
    public static List<Variant.Jdk> in(List<Path> homes, ForkJvm jvm) {
        List<Variant.Jdk> found = homes.stream().map(home -> probe(home, jvm)).toList();
        List<Variant.Jdk> named = new ArrayList<>();
        for (Variant.Jdk jdk : found) {
            if (named.stream().anyMatch(other -> other.executable().equals(jdk.executable()))) {
                throw new BadInputException("--jdk names " + jdk.executable() + " twice. Name each JDK once.");
            }
            String version = found.stream()
                                    .filter(other -> feature(other.name()).equals(feature(jdk.name())))
                                    .count()
                            == 1
                    ? feature(jdk.name())
                    : jdk.name();
            boolean hasTwin = found.stream()
                            .filter(other -> other.name().equals(jdk.name()))
                            .count()
                    > 1;
            named.add(new Variant.Jdk(
                    "jdk" + version + (hasTwin ? "-" + (named.size() + 1) : ""), jdk.executable(), jdk.description()));
        }
        return List.copyOf(named);
    }

    private static Variant.Jdk probe(Path home, ForkJvm jvm) {
        String executable = Stream.of("bin/java", "bin/java.exe", "Contents/Home/bin/java")
                .map(home::resolve)
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "--jdk " + home + " has no bin/java. Name a JDK's own folder, as JAVA_HOME does."))
                .toAbsolutePath()
                .normalize()
                .toString();
        JvmProbe probe = JvmProbe.of(jvm.on(new Variant.Jdk("", executable, "")), jvm.collector());
        if (probe.name() == null
                || !feature(probe.version()).matches("\\d{1,3}")
                || Integer.parseInt(feature(probe.version())) < OLDEST) {
            throw new BadInputException("--jdk " + home + " cannot run the forks: "
                    + (probe.name() == null ? probe.complaint() : "it is " + probe.name()) + ". They need JDK " + OLDEST
                    + " or later.");
        }
        return new Variant.Jdk(probe.version().replaceAll("[^\\w.-]", "-"), executable, probe.name());
    }

    private static String feature(String version) {
        return version.split("\\D", -1)[0];
    }
}
