package org.wirebench.cli;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.wirebench.BadInputException;
import org.wirebench.codec.CodecProvider;
import org.wirebench.plan.Experiment;
import org.wirebench.plan.ForkJvm;
import org.wirebench.plan.Pairing;
import org.wirebench.plan.Variant;
import org.wirebench.run.host.Jdks;
import picocli.CommandLine.Option;

/** The options that set variants side by side. */
final class VariantOptions {
    private static final double BASELINE_TOLERANCE = 0.05;
    private static final Pattern PERCENTAGE = Pattern.compile("(\\d{1,4}(?:\\.\\d{1,4})?)\\s*%");

    @Option(
            names = "--baseline",
            paramLabel = "PATH",
            description = "Compare the build on --classpath with the one on this class path, side by side.")
    private @Nullable String baseline;

    @Option(
            names = "--jdk",
            split = ",",
            paramLabel = "DIR",
            description = "Run each codec on these JDKs, side by side.")
    private List<Path> jdkHomes = new ArrayList<>();

    @Option(names = "--paired", description = "Have two to six codecs take turns, and compare each with the first.")
    private boolean paired;

    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description =
                    "Exit 1 if a variant is this much slower than the first. With --baseline, the default is 5%%.")
    private @Nullable String tolerance;

    /** None without {@code --baseline}. */
    List<Path> baseline() {
        List<Path> entries = baseline == null ? List.of() : ClassPathOption.parse("--baseline", baseline);
        if (baseline != null && entries.isEmpty()) {
            throw new BadInputException("--baseline '" + baseline
                    + "' names no jar or folder. Give it the class path of the earlier build.");
        }
        return entries;
    }

    List<Variant.Jdk> jdks(ForkJvm jvm, Options jmh) {
        if (!jdkHomes.isEmpty() && jmh.getJvm().hasValue()) {
            throw new BadInputException("--jdk and -jvm both choose the forks' JVM. Leave out one of them.");
        }
        return Jdks.in(jdkHomes, jvm);
    }

    /** One JDK alone makes no variants. */
    Pairing pairing(Selection selection, List<Experiment> experiments, List<Variant.Jdk> jdks) {
        List<String> codecs = selection.inOrderGiven(experiments.stream()
                .flatMap(experiment -> experiment.providers().stream())
                .map(CodecProvider::id)
                .distinct()
                .toList());
        if (paired && codecs.isEmpty()) {
            throw new BadInputException("--paired needs two to six codecs. Name them with --codec.");
        }
        return new Pairing(
                selection.versions(),
                baseline(),
                jdks.size() > 1 ? jdks : List.of(),
                paired ? codecs : List.of(),
                tolerance());
    }

    private @Nullable Double tolerance() {
        if (tolerance == null) {
            return baseline == null ? null : BASELINE_TOLERANCE;
        }
        Matcher percentage = PERCENTAGE.matcher(tolerance.strip());
        if (!percentage.matches()) {
            throw new BadInputException("--tolerance '" + tolerance + "' is no percentage. Write it as in 5%.");
        }
        return new BigDecimal(percentage.group(1)).movePointLeft(2).doubleValue();
    }
}
