package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.e2e.UnrulyProviders.NOISE;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.Measures;
import org.wirebench.codec.CodecProvider;
import org.wirebench.e2e.UnrulyProviders.Asserts;
import org.wirebench.e2e.UnrulyProviders.Exits;
import org.wirebench.e2e.UnrulyProviders.ExitsElsewhere;
import org.wirebench.e2e.UnrulyProviders.ExitsWhenAsked;
import org.wirebench.e2e.UnrulyProviders.ExitsWhenCreated;
import org.wirebench.e2e.UnrulyProviders.Halts;
import org.wirebench.e2e.UnrulyProviders.Hangs;
import org.wirebench.e2e.UnrulyProviders.HangsInSupportFor;
import org.wirebench.e2e.UnrulyProviders.Prints;

class UnrulyProvidersIT {
    private static final String EXITED = "it tried to end the JVM";

    private Jar jar;

    @BeforeEach
    void newUser(@TempDir Path temp) throws IOException {
        jar = new Jar(temp).withJvmFlags("-Dwirebench.hungAfterSeconds=3");
    }

    @Test
    @Measures
    void showFailsEachAndGoesOn() throws Exception {
        Exit exit = run("show codec- prints", Hangs.class, Exits.class, Halts.class, Asserts.class, Prints.class)
                .expect(1);
        assertThat(exit.out())
                .contains(
                        "codec-hangs: failed: it hung",
                        "codec-exits: failed: " + EXITED,
                        "codec-halts: failed: " + EXITED,
                        "codec-asserts: failed: java.lang.AssertionError",
                        "prints: 34 bytes")
                .doesNotContain(NOISE);
        assertThat(exit.err()).contains(NOISE);
    }

    @Test
    @Measures
    void checkFailsEachAndGoesOn() throws Exception {
        Exit exit = run(
                        "check --payload six-field codec- prints",
                        Hangs.class,
                        Halts.class,
                        Asserts.class,
                        Prints.class)
                .expect(1);
        assertThat(exit.out())
                .containsPattern("codec-hangs +H")
                .containsPattern("prints +\\. +\\.")
                .contains(EXITED)
                .doesNotContain(NOISE);
        assertThat(exit.err()).contains("codec-hangs, codec-halts, codec-asserts failed");
    }

    @Test
    @Measures
    void listFailsOneAndGoesOn() throws Exception {
        assertThat(run("list", ExitsWhenAsked.class, Prints.class).expect(1).out())
                .containsPattern("provider-exits +failed: " + EXITED)
                .containsPattern("prints +Test codecs 1")
                .doesNotContain(NOISE);
    }

    @Test
    @Measures
    void aRunFailsTheirRowsAndSaysThatOneStillSpins() throws Exception {
        Exit exit = run(
                        Jar.TINY + " --out run provider- prints",
                        HangsInSupportFor.class,
                        ExitsWhenAsked.class,
                        Prints.class)
                .expect(1);
        SavedRun run = jar.saved("run");
        assertThat(Stream.of("provider-hangs", "provider-exits", "prints").map(run::status))
                .containsExactly("failed", "failed", "ok");
        assertThat(exit.out().replaceAll("\\s+", " "))
                .contains("it hung", EXITED, "kept a CPU busy")
                .doesNotContain(NOISE);
    }

    @Test
    @Measures
    void aBareRunKeepsJmhsOutputAndNothingElse() throws Exception {
        assertThat(run(Jar.TINY + " -bm avgt prints", Prints.class).expect(0).out())
                .containsPattern("Iteration +2: [\\d.]+ ns/op")
                .doesNotContain(NOISE);
    }

    @Test
    void anExitFromAnotherThreadEndsTheCommandWithOne() throws Exception {
        assertThat(run("show thread-exits", ExitsElsewhere.class).expect(1).err())
                .contains("tried to end the JVM");
    }

    @Test
    void aProviderThatCannotBeCreatedIsNamed() throws Exception {
        run("list", ExitsWhenCreated.class).expectRefusal("ExitsWhenCreated", EXITED);
    }

    @Test
    void showFindsALossAnywhereInThePoolAndFailsIfNoCodecIsSound() throws Exception {
        assertThat(run("show rounds", TestCodecs.Rounds.class).expect(1).out()).contains("lossy: price");
        run("show rounds prints", TestCodecs.Rounds.class, Prints.class).expect(0);
    }

    @Test
    void whatCouldNotBeJudgedExitsWithThree() throws Exception {
        for (String command : List.of("show", "check")) {
            assertThat(run(command + " prints --payload ints", Prints.class)
                            .expect(3)
                            .err())
                    .contains("none of these codecs", "--codec all");
        }
        assertThat(run("check --payload six-field rounds prints", TestCodecs.Rounds.class, Prints.class)
                        .expect(3)
                        .err())
                .contains("wirebench: rounds could not be judged");
    }

    private Exit run(String words, Class<?>... providers) throws Exception {
        Path services = Files.createDirectories(jar.file("META-INF/services"));
        Files.write(
                services.resolve(CodecProvider.class.getName()),
                Stream.of(providers).map(Class::getName).toList());
        return jar.run(
                words + " --classpath", Path.of("target", "test-classes").toAbsolutePath() + File.pathSeparator + ".");
    }
}
