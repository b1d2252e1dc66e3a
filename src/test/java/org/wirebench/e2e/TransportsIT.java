package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.Measures;

class TransportsIT {
    private static final String LONG = "--heap 64m -f 1 -wi 0 -i 1 -r 3s";

    @TempDir
    Path temp;

    @Test
    void everyTransportCarriesMessagesAndHasItsOwnFloor() throws Exception {
        Jar jar = new Jar(temp);
        Exit exit = jar.run(Jar.TINY + " --codec sbe --via memory,file,tcp,zeromq --fsync --out run")
                .expect(0);
        assertThat(exit.out()).contains("echo peer").containsAnyOf("forced to disk", "--fsync");
        JsonNode rows = jar.saved("run").json().required("rows");
        assertThat(rows.findValuesAsText("status")).hasSize(8).containsOnly("ok");
        assertThat(rows.findValuesAsText("via"))
                .containsExactly("memory", "memory", "file", "file", "tcp", "tcp", "zeromq", "zeromq");
        assertThat(rows.get(4).get("samples").asLong())
                .as("trips over TCP, against the empty loop")
                .isLessThan(rows.get(0).get("samples").asLong());
        assertThat(jar.temporaryFolder()).isDirectoryNotContaining("glob:**/wirebench*");
    }

    @Test
    @Measures
    void aFixedRateWorksWithEachOfThemAndWithASplitOperation() throws Exception {
        Jar jar = new Jar(temp);
        jar.run(
                        "--heap 64m -f 1 -wi 1 -w 200ms -i 1 -r 500ms --codec sbe --op roundtrip,decode --via memory,file,tcp,zeromq --rate 200 --out run")
                .expect(0);
        assertThat(jar.saved("run").json().required("rows")).hasSize(10).allSatisfy(row -> {
            assertThat(row.get("samples").asInt()).isBetween(50, 250);
            assertThat(row.at("/servicePercentilesNs/50").asLong()).isPositive();
        });
    }

    @Test
    @Measures
    void thePeersPausesAreCountedToo() throws Exception {
        Jar jar = new Jar(temp).withTestCodecs();
        jar.run("--heap 64m -f 1 -wi 1 -w 200ms -i 1 -r 1s --codec litters --via tcp --out run")
                .expect(0);
        JsonNode row = jar.saved("run").row("litters");
        assertThat(row.get("gcPauses").asInt())
                .isGreaterThan(row.at("/gcByMxBean/pauses").asInt() * 3 / 2)
                .isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tcp", "zeromq"})
    void aPeerThatDiesFailsItsRowAndNoOther(String via) throws Exception {
        Jar jar = new Jar(temp);
        try (Running running = jar.start(LONG + " --codec sbe --out run --via " + via)) {
            ProcessHandle peer = awaitPeer(running);
            Thread.sleep(1_500);
            peer.destroyForcibly();
            running.awaitExit().expect(1);
        }
        assertThat(jar.saved("run").row("noop").get("reason").asText()).contains("the echo peer died with exit code");
        assertThat(jar.saved("run").status("sbe")).isEqualTo("ok");
    }

    @Test
    void aPeerEndsWithAForkThatIsKilled() throws Exception {
        try (Running running = new Jar(temp).start(LONG + " --codec noop --via zeromq --out run")) {
            ProcessHandle peer = awaitPeer(running);
            peer.parent().orElseThrow().destroyForcibly();
            running.awaitExit().expect(1);
            for (int waited = 0; waited < 100 && peer.info().command().isPresent(); waited++) {
                Thread.sleep(100);
            }
            // A process that has ended has no command, even where nothing has reaped it yet.
            assertThat(peer.info().command()).isEmpty();
        }
    }

    // A grandchild. The helper that starts a process is one too, for a moment.
    private static ProcessHandle awaitPeer(Running running) throws InterruptedException {
        while (running.process().isAlive()) {
            Optional<ProcessHandle> peer = running.process()
                    .children()
                    .flatMap(ProcessHandle::children)
                    .filter(process -> process.info().command().orElse("").contains("bin" + File.separator + "java"))
                    .findFirst();
            if (peer.isPresent()) {
                return peer.get();
            }
            Thread.sleep(50);
        }
        throw new AssertionError("the run started no peer");
    }
}
