package org.wirebench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.wirebench.result.RunFolder;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.wirebench");

    @Test
    void measureKnowsNoSerializer() {
        classes()
                .that()
                .resideInAPackage("org.wirebench.measure")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "org.wirebench.measure",
                        "java..",
                        "com.sun.management",
                        "org.openjdk.jmh.annotations",
                        "org.HdrHistogram",
                        "org.jspecify..")
                .check(CODE);
    }

    @Test
    void anAdapterKnowsNoClock() {
        noClasses()
                .that()
                .resideInAPackage("org.wirebench.codec..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.wirebench.measure", "org.HdrHistogram", "org.openjdk.jmh..")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .check(CODE);
    }

    @Test
    void aReportKnowsNothingOfHowARunIsMade() {
        noClasses()
                .that()
                .resideInAPackage("org.wirebench.report..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.wirebench.run..", "org.wirebench.fork")
                .check(CODE);
    }

    // A user's project gets none of the optional dependencies, so anything else would fail only there.
    @Test
    void theProtocolLibraryNeedsNeitherTheBenchmarkNorAnOptionalDependency() {
        classes()
                .that()
                .resideInAPackage("org.wirebench.protocol..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "org.wirebench.protocol..",
                        "org.wirebench.text",
                        "java..",
                        "net.openhft.chronicle..",
                        "com.github.difflib..",
                        "org.commonmark..",
                        "org.junit..",
                        "org.opentest4j",
                        "org.jspecify..")
                .check(CODE);
    }

    @Test
    void textIsALeafThatUsesNoMeasuredLibrary() {
        classes()
                .that()
                .resideInAPackage("org.wirebench.text")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.wirebench.text", "java..", "org.snakeyaml.engine..", "org.jspecify..")
                .check(CODE);
    }

    @Test
    void onlyTextReadsYaml() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.wirebench.text", "org.wirebench.codec..", "org.wirebench.jmh..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.snakeyaml..", "org.yaml..")
                .check(CODE);
    }

    @Test
    void aTransportKnowsNoCodecAndNoClock() {
        noClasses()
                .that()
                .resideInAPackage("org.wirebench.transport")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.wirebench.codec..", "org.wirebench.measure")
                .check(CODE);
    }

    @Test
    void bindingKnowsNoAdapter() {
        noClasses()
                .that()
                .resideInAPackage("org.wirebench.binding")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.wirebench.codec..")
                .check(CODE);
    }

    @Test
    void planAndAnalysisArePure() {
        noClasses()
                .that()
                .resideInAnyPackage("org.wirebench.plan..", "org.wirebench.analysis..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Files.class, ProcessBuilder.class, Thread.class, ManagementFactory.class, RunFolder.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Instant.class, "now")
                .check(CODE);
    }

    @Test
    void aForksFilesAreReadAndWrittenWithNoMeasuredLibrary() {
        noClasses()
                .that()
                .resideInAnyPackage("org.wirebench.fork", "org.wirebench.plan", "org.wirebench.message")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("com.fasterxml..", "org.yaml..")
                .check(CODE);
    }

    @Test
    void eachPackageUsesOnlyWhatTheDiagramLeadsItTo() throws IOException {
        Map<String, Set<String>> uses = new HashMap<>();
        Pattern.compile("(?m)^ +(\\w+) (-->|-\\.->)(?:\\|.*\\|)? (\\w+)$")
                .matcher(Files.readString(Path.of("docs/architecture.md")))
                .results()
                .forEach(arrow -> {
                    boolean handsOn = arrow.group(2).equals("-->");
                    uses.computeIfAbsent(arrow.group(handsOn ? 3 : 1), name -> new HashSet<>())
                            .add(arrow.group(handsOn ? 1 : 3));
                });
        Set<String> undrawn = new TreeSet<>();
        for (JavaClass from : CODE) {
            Set<String> allowed = reachable(stage(from), uses);
            from.getDirectDependenciesFromSelf().stream()
                    .map(dependency -> stage(dependency.getTargetClass()))
                    .filter(to -> !to.isEmpty() && !stage(from).isEmpty() && !allowed.contains(to))
                    .forEach(to -> undrawn.add(stage(from) + " uses " + to));
        }
        assertThat(undrawn).isEmpty();
        assertThat(reachable("plan", uses))
                .as("the diagram itself flows one way")
                .contains("message")
                .doesNotContain("fork", "run", "result");
    }

    private static String stage(JavaClass type) {
        String name = type.getBaseComponentType().getPackageName();
        return name.startsWith("org.wirebench.") ? name.split("\\.", -1)[2] : "";
    }

    private static Set<String> reachable(String from, Map<String, Set<String>> uses) {
        Set<String> all = new HashSet<>(Set.of(from));
        uses.getOrDefault(from, Set.of()).forEach(next -> all.addAll(reachable(next, uses)));
        return all;
    }

    @Test
    void dataFlowsOneWay() {
        slices().matching("org.wirebench.(*)..").should().beFreeOfCycles().check(CODE);
    }
}
