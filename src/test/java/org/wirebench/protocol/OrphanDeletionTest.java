package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/** On a module of its own, since a whole run is one of every test in the module. */
class OrphanDeletionTest {
    private static final String SOURCE = """
            import java.util.stream.Stream;
            import org.junit.jupiter.api.*;
            import org.wirebench.protocol.*;

            @GoldenRuns.Fixture
            class ATest {
                @Test void sends(Transcript transcript) { transcript.sent("a"); }
                @Test void other() {}
                @Disabled @Test void later(Transcript transcript) {}
            }
            class BTest { @Test void plain() {} }
            class SlowIT { @Test void plain() {} }
            """;
    private static final List<String> ORPHANS =
            List.of("ATest/gone.yaml", "ATest/gone+variations.yaml", "GoneTest/test.yaml");
    private static final List<String> KEPT =
            List.of("ATest/gone+bytes.yaml", "ATest/later.yaml", "ATest/sends.yaml", "shared/case.yaml");

    @TempDir
    Path module;

    private GoldenRuns runs;

    @BeforeEach
    void writeGoldenFiles() throws IOException {
        runs = new GoldenRuns(module.resolve("src/test/resources/golden")).with("golden.deleteOrphans", "true");
        for (String name : Stream.concat(ORPHANS.stream(), KEPT.stream()).toList()) {
            runs.write(name, "--- !!meta-data\nsent: String\n--- !!data\na\n");
        }
    }

    /** Each selector is a class's name, with or without a method's. */
    private String printed(GoldenRuns settings, String source, String... selectors) throws IOException {
        Path classes = Files.createDirectories(module.resolve("target/test-classes"));
        Path file = Files.writeString(module.resolve("ATest.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), file.toString()))
                .isZero();
        ClassLoader original = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, original)) {
            Thread.currentThread().setContextClassLoader(loader);
            return settings.printed(Stream.of(selectors)
                    .map(name -> name.contains("#")
                            ? DiscoverySelectors.selectMethod(name)
                            : DiscoverySelectors.selectClass(name))
                    .toArray(DiscoverySelector[]::new));
        } finally {
            Thread.currentThread().setContextClassLoader(original);
        }
    }

    private void assertRefused(String printed, String reason) throws IOException {
        assertThat(printed).contains("golden.deleteOrphans is refused, because " + reason);
        assertThat(runs.files()).containsAll(ORPHANS).containsAll(KEPT);
    }

    @Test
    void aWholeRunDeletesOrphansButNoArchive() throws IOException {
        printed(runs.with("golden.deleteOrphans", "false"), SOURCE, "ATest", "BTest");
        assertThat(runs.files()).containsAll(ORPHANS);
        assertThat(printed(runs, SOURCE, "ATest", "BTest"))
                .containsPattern("Deleted .*gone.yaml")
                .containsPattern("Orphaned .*gone\\+bytes.yaml");
        assertThat(runs.files()).isEqualTo(KEPT);
    }

    @Test
    void isRefusedInCi() throws IOException {
        assertRefused(
                printed(runs.with("env.CI", "true"), SOURCE, "ATest", "BTest"), "the environment variable CI is set");
    }

    @Test
    void isRefusedAfterAPartialOrFailedRun() throws IOException {
        assertRefused(printed(runs, SOURCE, "ATest"), "this was a partial run, without BTest#plain");
        assertRefused(
                printed(runs, SOURCE, "ATest#sends(org.wirebench.protocol.Transcript)", "BTest"),
                "this was a partial run, without ATest#");
        assertRefused(
                printed(runs, SOURCE.replace("other() {}", "other() { throw new Error(); }"), "ATest", "BTest"),
                "a test failed");
    }

    @Test
    void isRefusedWhileAReplayThatMayUseThemHasNotRun() throws IOException {
        String source = SOURCE.replace(
                "@Test void other() {}",
                "@Disabled @TestFactory Stream<DynamicTest> old(Replay replay) { return null; }");
        assertRefused(printed(runs, source, "ATest", "BTest"), "this was a partial run, without ATest#old");
    }
}
