package org.wirebench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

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
                        "org.wirebench.measure", "java..", "com.sun.management", "org.HdrHistogram", "org.jspecify..")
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
                .resideInAnyPackage("org.wirebench.run", "org.wirebench.fork", "org.wirebench.measure")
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
    void dataFlowsOneWay() {
        slices().matching("org.wirebench.(*)..").should().beFreeOfCycles().check(CODE);
    }
}
