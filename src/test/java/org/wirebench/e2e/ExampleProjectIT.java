package org.wirebench.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds copies of docs/example-project against the library jar and pom of this build. */
class ExampleProjectIT {
    private static final Path EXAMPLE = Path.of("docs", "example-project");
    private static final String UPDATE = "-Dgolden.update=true";
    private static final String TEST = "src/test/java/com/example/orders/OrdersTest.java";
    private static final String DOCUMENT = "docs/orders.md";

    private static Maven maven;
    private Path project;

    @BeforeAll
    static void install(@TempDir Path home) throws IOException {
        maven = new Maven(home);
    }

    @BeforeEach
    void copyTheProject(@TempDir Path folder) throws IOException {
        project = folder.resolve("my project");
        copy(EXAMPLE, project);
    }

    static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(path -> Stream.of("target", "build", ".gradle")
                            .map(from::resolve)
                            .noneMatch(path::startsWith))
                    .toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
    }

    @Test
    void passesWithChronicleButNoOtherContender() throws Exception {
        maven.run(project, Map.of(), "test").expect(0);
        assertThat(report("OrdersTest")).contains("tests=\"1\"", "skipped=\"0\"");
        assertThat(report("DocsTest")).contains("tests=\"1\"", "skipped=\"0\"");
        assertThat(report("WiresTest")).contains("tests=\"3\"", "skipped=\"0\"");
        assertThat(report("FeedTest")).contains("tests=\"2\"", "skipped=\"0\"");
        String classPath = find("name=\"surefire.test.class.path\" value=\"([^\"]*)", report("WiresTest"));
        List<String> libraries = Stream.of(classPath.split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar"))
                .map(jar -> Path.of(jar).getParent().getParent().getFileName().toString())
                .filter(name -> !name.matches("junit-.*|opentest4j|apiguardian-api|slf4j-nop")) // The project's own.
                .toList();
        assertThat(libraries)
                .containsExactlyInAnyOrder(
                        "wirebench",
                        "chronicle-wire",
                        "chronicle-bytes",
                        "chronicle-core",
                        "chronicle-threads",
                        "compiler",
                        "posix",
                        "snakeyaml-engine",
                        "java-diff-utils",
                        "commonmark",
                        "jspecify",
                        "slf4j-api");
    }

    @Test
    void passesUnderJunit6WithTheFileNamesOfJunit5() throws Exception {
        String version = find("<junit6.version>(.*)<", Files.readString(Path.of("pom.xml")));
        assertThat(project.resolve("README.md")).content(UTF_8).contains("-Djunit.version=" + version);
        Files.writeString(
                project.resolve(TEST).resolveSibling("CaseNamesTest.java"),
                Files.readString(Path.of("src/test/java/org/wirebench/protocol/CaseNamesTest.java"))
                        .replace(
                                "package org.wirebench.protocol;",
                                "package com.example.orders; import org.wirebench.protocol.*;"));
        Path golden = Path.of("src/test/resources/golden/CaseNamesTest");
        copy(golden, project.resolve(golden));
        Exit exit = maven.run(
                        project, Map.of(), "test", "-Djunit.version=" + version, "-Dmaven.compiler.parameters=true")
                .expect(0);
        assertThat(exit.out() + exit.err()).doesNotContain("Orphaned");
        assertThat(report("WiresTest")).contains("tests=\"3\"", "skipped=\"0\"", "junit-jupiter-engine-" + version);
        assertThat(report("CaseNamesTest")).contains("ByConstructor", "arguments");
    }

    @Test
    void oneRunWritesAGoldenFileAndEmbedsItWithNoFlagAndNoWarning() throws Exception {
        Files.delete(project.resolve("src/test/resources/golden/OrdersTest/placesAnOrder.yaml"));
        removeTheReadmesArgLine();
        replace(TEST, "1.0825", "1.5");
        Exit exit = maven.run(project, Map.of(), "test", UPDATE, "-Dtest=OrdersTest,DocsTest")
                .expect(0);
        assertThat(exit.out() + exit.err()).doesNotContainIgnoringCase("warn", "error", "SLF4J");
        assertThat(Files.readString(project.resolve(DOCUMENT))).contains("price: 1.5\n");
    }

    @Test
    void withoutTheArgLineAWireTestFailsAndNamesIt() throws Exception {
        String argLine = removeTheReadmesArgLine();
        assertThat(maven.run(project, Map.of(), "test").expect(1).out()).contains(argLine);
        assertThat(report("OrdersTest")).contains("errors=\"0\"", "failures=\"0\"");
    }

    @Test
    void aStaleDocumentFailsOnCiEvenWhenAskedToUpdate() throws Exception {
        replace(DOCUMENT, "quantity: 100", "quantity: 99");
        assertThat(maven.run(project, Map.of("CI", "true"), "test", UPDATE, "-Dtest=DocsTest")
                        .expect(1)
                        .out())
                .contains("snippet OrdersTest/placesAnOrder is stale");
        assertThat(Files.readString(project.resolve(DOCUMENT))).contains("quantity: 99");
    }

    @Test
    void renamingAPinnedFieldFailsEvenInAnUpdate() throws Exception {
        replace("src/main/java/com/example/orders/Quote.java", "double price", "double px");
        replace("src/test/java/com/example/orders/FeedTest.java", "quote.price", "quote.px");
        assertThat(maven.run(project, Map.of(), "test", UPDATE, "-Dtest=FeedTest#publishesAQuote")
                        .expect(1)
                        .out())
                .contains("quote.price: was 1.0825", "px: 0.0");
    }

    @Test
    void followsTheReadme() throws IOException {
        String readme = Files.readString(Path.of("README.md"));
        assertThat(project.resolve("pom.xml"))
                .content(UTF_8)
                .containsIgnoringWhitespaces(find("(?s)(<dependency>.*?</dependency>)", readme));
        assertThat(project.resolve(TEST)).content(UTF_8).contains(find("(?s)(@ExtendWith.*?)```", readme));
        assertThat(project.resolve(DOCUMENT)).content(UTF_8).contains(find("(<!-- snippet: .*)", readme));
    }

    private String removeTheReadmesArgLine() throws IOException {
        String argLine = find("(<argLine>.*</argLine>)", Files.readString(Path.of("README.md")));
        replace("pom.xml", argLine, "");
        return argLine;
    }

    private String report(String test) throws IOException {
        return Files.readString(project.resolve("target/surefire-reports/TEST-com.example.orders." + test + ".xml"));
    }

    private void replace(String file, String old, String replacement) throws IOException {
        String text = Files.readString(project.resolve(file));
        assertThat(text).contains(old);
        Files.writeString(project.resolve(file), text.replace(old, replacement));
    }

    private static String find(String regex, String text) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        assertThat(matcher.find()).as("a match for %s", regex).isTrue();
        return matcher.group(1);
    }
}
