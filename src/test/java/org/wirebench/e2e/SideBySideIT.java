package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.Measures;
import org.wirebench.codec.CodecProvider;

class SideBySideIT {
    static final String SHORT = "--heap 64m -wi 1 -w 50ms -i 6 -r 10ms --out run ";

    private Jar jar;

    @BeforeEach
    void newUser(@TempDir Path temp) throws IOException {
        jar = new Jar(temp);
    }

    @Test
    void aSlowerBuildFailsTheGate() throws Exception {
        Exit exit = gate("-f 3", Builds.Plain.class, Builds.Slow.class).expect(1);
        JsonNode versus = candidate().required("versusFirst");
        assertThat(versus.required("low").asDouble()).isGreaterThan(2);
        assertThat(versus.required("readsFirst").asBoolean()).isTrue();
        assertThat(exit.out().replaceAll("\\s+", " ")).contains("Its median is over 5% slower than mine@baseline");
        assertThat(jar.file("run/results.md")).content().contains("own tail", "mine@candidate");
    }

    @Test
    void aFasterBuildPasses() throws Exception {
        gate("-f 3", Builds.Slow.class, Builds.Plain.class).expect(0);
        assertThat(candidate().at("/versusFirst/verdict").asText()).isEqualTo("pass");
    }

    @Test
    void aBuildThatMisreadsAFewOfTheBaselinesMessagesFailsHoweverFast() throws Exception {
        Exit exit = gate("-f 1", Builds.Slow.class, Builds.Incompatible.class).expect(1);
        assertThat(candidate().required("status").asText()).isEqualTo("ok");
        assertThat(candidate().at("/versusFirst/readsFirst").asBoolean(true)).isFalse();
        assertThat(candidate().at("/versusFirst/readByFirst").asBoolean(true)).isFalse();
        assertThat(exit.out().replaceAll("\\s+", " ")).contains("incompatible", "flag");
    }

    @Test
    @Measures
    void aHangEndsItsRoundAndTheOtherGoesOn() throws Exception {
        try (Running running = start("-f 2 -to 6s", Builds.Plain.class, Builds.HangsLater.class)) {
            running.awaitFile(jar.file(TestCodecs.HANGING));
            List<ProcessHandle> forks = running.process().descendants().toList();
            running.awaitExit().expect(1);
            assertThat(forks).hasSize(2).noneMatch(ProcessHandle::isAlive);
        }
        assertThat(candidate().required("reason").asText()).contains("hung");
        assertThat(jar.saved("run").row("mine").required("forks")).hasSize(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInterruptionLeavesNoParkedJvmAndKeepsTheFinishedRound() throws Exception {
        try (Running running = start("-f 2 -to 5m", Builds.Plain.class, Builds.HangsLater.class)) {
            running.awaitFile(jar.file(TestCodecs.HANGING));
            List<ProcessHandle> forks = running.process().descendants().toList();
            running.process().destroy();
            assertThat(running.awaitExit().err()).doesNotContain("failed", "\tat ");
            assertThat(forks).hasSize(2).noneMatch(ProcessHandle::isAlive);
        }
        assertThat(candidate().at("/versusFirst/rounds").asInt()).isOne();
        assertThat(jar.temporaryFolder()).isDirectoryNotContaining("glob:**/wirebench*");
    }

    @Test
    void twoShardsMergeIntoOneRunWithEveryReport() throws Exception {
        for (String shard : List.of("1", "2")) {
            jar.run(Jar.TINY + " --codec sbe,raw-wire --shard " + shard + "/2 --out " + shard)
                    .expect(0);
        }
        assertThat(jar.run("merge 2 1 --out all").expect(0).out()).contains("sbe", "raw-wire", "Merged from 2");
        assertThat(jar.saved("all").codecs()).containsExactly("noop", "raw-wire", "sbe");
        assertThat(jar.file("all/report.html")).content().contains("raw-wire", "sbe");
        jar.run("report all --rate 1k").expect(0);
        assertThat(jar.run("merge 2 --out half").expect(3).out()).contains("Shard 1 of 2 is missing");
        jar.run("merge 1 1 --out twice").expectRefusal("both hold raw-wire");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--baseline nowhere --codec sbe | nowhere, which does not exist",
                "--baseline . | offers no codec of yours",
                "--baseline . --classpath . --codec sbe | the same built-in sbe",
                "--codec sbe --tolerance 5% | nothing to compare",
                "--codec sbe,jackson --paired --tolerance 5 | no percentage",
                "--codec sbe,jackson --paired --rate 1k | does not go with --rate",
                "--paired | the most is 6",
                "--codec jackson@../x | not one exact version",
                "--codec externalizable@1 | no library",
                "--jdk .,. | no bin/java",
                "--shard 0/2 | from 1 to N"
            })
    void badUsageIsRefused(String words, String cause) throws Exception {
        jar.run(words).expectRefusal(cause);
    }

    @Test
    void aCodecThatTheNewBuildLostIsNotPassedOver() throws Exception {
        jar.run(
                        "--baseline",
                        Builds.classPath(jar, Builds.Plain.class),
                        "--classpath",
                        Builds.classPath(jar, TestCodecs.Litters.class))
                .expectRefusal("offers the codec 'mine'");
    }

    private Exit gate(String flags, Class<? extends CodecProvider> baseline, Class<? extends CodecProvider> candidate)
            throws Exception {
        try (Running running = start(flags, baseline, candidate)) {
            return running.awaitExit();
        }
    }

    private Running start(
            String flags, Class<? extends CodecProvider> baseline, Class<? extends CodecProvider> candidate)
            throws IOException {
        return jar.start(
                SHORT + flags,
                "--baseline",
                Builds.classPath(jar, baseline),
                "--classpath",
                Builds.classPath(jar, candidate));
    }

    private JsonNode candidate() throws IOException {
        JsonNode row = jar.saved("run").json().required("rows").get(2);
        assertThat(row.required("variant").asText()).isEqualTo("candidate");
        return row;
    }
}
