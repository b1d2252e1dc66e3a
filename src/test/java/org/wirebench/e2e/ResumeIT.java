package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumeIT {
    private static final String RUN = "--heap 64m -f 2 -wi 1 -w 50ms -i 2 -r 100ms --codec litters,sbe";

    @Test
    void aKilledRunIsFinishedWithoutRepeatingAForkAndOnlyAsItWasBegun(@TempDir Path temp) throws Exception {
        Jar jar = new Jar(temp).withTestCodecs();
        try (Running running = jar.start(RUN + " --out run")) {
            running.awaitFile(jar.file("run/forks/4.gz"));
        }
        SavedRun before = jar.saved("run");
        assertThat(before.json().required("complete").asBoolean()).isFalse();
        List<Histogram> firstFork = before.intervals("litters");

        jar.run(RUN.replace("64m", "128m") + " --resume run").expectRefusal("cannot resume");
        jar.run(RUN.replace("100ms", "200ms") + " --resume run").expectRefusal("other settings", "200ms");
        jar.run(RUN.replace(",sbe", "") + " --resume run").expectRefusal("other rows");
        refusesWith(jar, "run.json", "\"cpu\": \"", "another machine");
        refusesWith(jar, "unfinished/plan.json", "\"machine\":\"", "another machine");

        Path second = jar.file("run/forks/2.gz");
        Files.move(second, jar.file("aside"));
        jar.run("--resume run").expectRefusal("2.gz");
        Files.move(jar.file("aside"), second);
        Path rebuilt = Files.writeString(jar.temporaryFolder().resolveSibling("codecs/New.class"), "code");
        jar.run(RUN + " --resume run").expectRefusal("classpath changed");
        Files.delete(rebuilt);

        Path saved = jar.file("run/run.json");
        long memory = before.json().at("/environment/memoryBytes").asLong();
        String afterReboot = Files.readString(saved).replace(": " + memory, ": " + (memory - 4096));
        assertThat(afterReboot).isNotEqualTo(Files.readString(saved));
        Files.writeString(saved, afterReboot);
        Files.move(jar.file("run"), jar.file("moved"));
        Exit resumed = jar.withoutLastArguments().run("--resume moved").expect(0);
        assertThat(resumed.err()).contains("2 rows in 2 forks").doesNotContain("fork-1");
        SavedRun after = jar.saved("moved");
        assertThat(after.json().required("complete").asBoolean()).isTrue();
        assertThat(after.json().get("startedAt")).isEqualTo(before.json().get("startedAt"));
        assertThat(after.intervals("litters")).hasSize(4).startsWith(firstFork.toArray(Histogram[]::new));
        JsonNode litters = after.row("litters");
        assertThat(after.merged("litters").getTotalCount())
                .isEqualTo(litters.get("samples").asLong());
        assertThat(litters.get("gcPauses").asInt())
                .isGreaterThan(before.row("litters").get("gcPauses").asInt());
        assertThat(litters.get("zlibBytes")).isEqualTo(before.row("litters").get("zlibBytes"));
        assertThat(jar.file("moved/unfinished")).doesNotExist();
        assertThat(jar.run("--resume moved").expect(0).err()).contains("is complete");
    }

    @Test
    void theFailureThatStoppedARunDoesNotStopItAgain(@TempDir Path temp) throws Exception {
        Jar jar = new Jar(temp);
        jar.run(Jar.TINY + " -foe true --codec jackson --payload struct-medium,ints --out run")
                .expect(1);
        assertThat(jar.saved("run").json().required("pending")).hasSize(2);

        jar.run("--resume run").expect(1);

        assertThat(jar.saved("run").json().required("rows").findValuesAsText("status"))
                .containsExactly("ok", "failed", "ok", "ok");
    }

    private static void refusesWith(Jar jar, String name, String spoiledAfter, String words) throws Exception {
        Path file = jar.file("run").resolve(name);
        String sound = Files.readString(file);
        Files.writeString(file, sound.replace(spoiledAfter, spoiledAfter + "x"));
        jar.run(RUN + " --resume run").expectRefusal(words);
        Files.writeString(file, sound);
    }
}
