package org.wirebench.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.Measures;

/** A run exits with 0, and carries a label, only where that was checked. */
class GatesIT {
    @TempDir
    Path temp;

    @Test
    void everyMessageOfAFileIsHeldToASizeBudget() throws Exception {
        Jar jar = new Jar(temp);
        Files.writeString(jar.file("small-first.jsonl"), "{\"a\":\"x\"}\n{\"a\":\"" + "x".repeat(200) + "\"}\n");
        jar.run(Jar.TINY + " --message small-first.jsonl --codec jackson --budget bytes<=30 --out run")
                .expect(1);
        JsonNode row = jar.saved("run").row("jackson");
        assertThat(row.required("bytes").asInt()).isEqualTo(9);
        assertThat(row.required("maxBytes").asInt()).isEqualTo(208);
        assertThat(row.required("meanBytes").asDouble()).isEqualTo(108.5);
    }

    @Test
    void aRunWithNoSoundCodecFails() throws Exception {
        assertThat(new Jar(temp)
                        .withTestCodecs()
                        .run(Jar.TINY + " --codec rounds --out run")
                        .expect(1)
                        .err())
                .contains("no codec carried the message");
    }

    @ParameterizedTest
    @ValueSource(strings = {"_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"})
    void theEnvironmentDoesNotOverrideHeapOrCollector(String variable) throws Exception {
        Jar jar = new Jar(temp).withVariable(variable, "-Xmx200m -XX:+UseSerialGC");
        jar.run(Jar.TINY + " --codec noop --gc g1 --out run").expect(0);
        JsonNode fork = jar.saved("run").row("noop").requiredAt("/forks/0");
        assertThat(fork.required("heapBytes").asLong()).isEqualTo(64 << 20);
        assertThat(fork.required("collector").asText()).isEqualTo("-XX:+UseG1GC");
        assertThat(jar.file("run/results.md"))
                .content(UTF_8)
                .contains("The forks saw a heap of 64 MiB with -XX:+UseG1GC");
    }

    @Test
    void aForkWithAnotherHeapThanItsLabelFails() throws Exception {
        Jar jar = new Jar(temp);
        Files.writeString(jar.file("flags"), "-Xmx200m");
        jar.run(Jar.TINY + " --codec noop --out run -jvmArgsAppend -XX:VMOptionsFile=flags")
                .expect(1);
        assertThat(jar.saved("run").row("noop").required("reason").asText()).contains("-Xmx200m", "not -Xmx64m");
    }

    @Test
    void aLibraryAheadOfTheJarIsReportedAtItsOwnVersion() throws Exception {
        Path copy = Files.createDirectories(temp.resolve("old/com/fasterxml/jackson/databind"));
        try (InputStream mapper = requireNonNull(ObjectMapper.class.getResourceAsStream("ObjectMapper.class"))) {
            Files.copy(mapper, copy.resolve("ObjectMapper.class"));
        }
        Path pom =
                Files.createDirectories(temp.resolve("old/META-INF/maven/com.fasterxml.jackson.core/jackson-databind"));
        Files.writeString(pom.resolve("pom.properties"), "version=2.18.3");
        Jar jar = new Jar(temp).behind(temp.resolve("old"));
        jar.run(Jar.TINY + " --codec jackson --out run").expect(0);
        assertThat(jar.saved("run")
                        .row("jackson")
                        .requiredAt("/library/version")
                        .asText())
                .startsWith("2.18.3");
        assertThat(jar.file("run/results.md")).content(UTF_8).contains("2.18.3");
    }

    @Test
    @Measures
    void atAFixedRateJmhsScoreIsTheResponseTime() throws Exception {
        Jar jar = new Jar(temp);
        jar.run("--heap 64m -f 1 -wi 1 -w 50ms -i 2 -r 300ms --codec noop --rate 20 -rf json --out run")
                .expect(0);
        JsonNode scores = new ObjectMapper()
                .readTree(jar.file("jmh-result.json").toFile())
                .requiredAt("/0/primaryMetric/rawData/0");
        assertThat(scores).hasSize(2);
        for (int i = 0; i < scores.size(); i++) {
            assertThat(scores.get(i).asDouble())
                    .isCloseTo(jar.saved("run").intervals("noop").get(i).getMean(), withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a:b", "a%p"})
    @DisabledOnOs(OS.WINDOWS)
    void aTemporaryFolderMayHaveAnyName(String name) throws Exception {
        Jar jar = new Jar(temp).withJvmFlags("-Djava.io.tmpdir=" + Files.createDirectory(temp.resolve(name)));
        jar.run(Jar.TINY + " --codec raw-wire --payload fields-2 --out run").expect(0);
        assertThat(jar.saved("run").row("raw-wire").required("gcPauses").isInt())
                .as("the pause log was found")
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-rff", "-o"})
    @EnabledOnOs(OS.LINUX)
    void aFullDiskNamesTheFile(String flag) throws Exception {
        assertThat(new Jar(temp)
                        .run(Jar.TINY + " --codec noop --out run " + flag + " /dev/full")
                        .expect(2)
                        .err())
                .contains("/dev/full", "Free some space");
    }
}
