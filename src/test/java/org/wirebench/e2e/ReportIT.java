package org.wirebench.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportIT {
    private static final List<String> REPORTS =
            List.of("results.md", "report.html", "percentiles.svg", "results.csv", "github-benchmark.json");

    @TempDir
    Path temp;

    @Test
    void aRunWritesEveryReportAndReportRebuildsThemFromTheFolderAlone() throws Exception {
        Jar jar = new Jar(temp).withTestCodecs();
        jar.run(Jar.TINY + " --codec litters --out run").expect(0);
        Map<String, String> written = new HashMap<>();
        for (String name : REPORTS) {
            written.put(name, Files.readString(jar.file("run/" + name)));
            Files.delete(jar.file("run/" + name));
        }
        int pauses = jar.saved("run").row("litters").get("gcPauses").asInt();
        assertThat(pauses).isGreaterThan(5);
        assertThat(written.get("report.html"))
                .as("every pause is on the timeline")
                .contains("]],\"gcPauses\":" + pauses + "}");

        jar.withoutLastArguments().run("report run").expect(0);
        assertThat(jar.file("run/report.html")).usingCharset(UTF_8).hasContent(written.get("report.html"));
        Files.writeString(jar.file("run/forks/1.gz"), "damaged");
        jar.run("report run").expectRefusal("1.gz");

        // A folder with no fork records, as the first release wrote it, is drawn from its histogram files.
        Files.move(jar.file("run/forks"), jar.file("aside"));
        // Without the codec's class, in another locale, and as Git on Windows would check the log out.
        Path log = jar.file("run")
                .resolve(jar.saved("run").row("litters").get("histogramFile").asText());
        String sound = Files.readString(log);
        Files.writeString(log, (char) 0xFEFF + sound.replace("\n", "\r\n"));
        jar.withoutLastArguments()
                .withJvmFlags("-Duser.language=tr")
                .run("report run")
                .expect(0);
        written.put("report.html", Files.readString(jar.file("run/report.html")));
        assertThat(written.get("report.html")).contains("]],\"gcPauses\":" + pauses + "}");
        REPORTS.forEach(
                name -> assertThat(jar.file("run/" + name)).usingCharset(UTF_8).hasContent(written.get(name)));

        jar.run("report run/results.csv").expectRefusal("results.csv is not a run");
        Files.writeString(log, sound.substring(0, sound.stripTrailing().lastIndexOf('\n') + 1));
        jar.run("report run").expectRefusal(log.getFileName().toString(), "samples");
        Files.delete(log);
        jar.run("report run").expectRefusal(log.getFileName().toString());
        Files.writeString(
                jar.file("run/run.json"),
                Files.readString(jar.file("run/run.json")).replace("histograms/", "../"));
        jar.run("report run").expectRefusal("outside its folder");
        assertThat(jar.file("run/report.html")).usingCharset(UTF_8).hasContent(written.get("report.html"));
    }

    @Test
    void everyDirectBenchmarkCarriesTheMessageAndGetsARatio() throws Exception {
        Jar jar = new Jar(temp);
        Exit exit = jar.run("overhead --quick --forks 1");
        assertThat(exit.out()
                        .lines()
                        .filter(line -> line.matches("[a-z-]+ .* \\d+\\.\\d\\d .*(within target|unsettled|over)")))
                .as(exit.err())
                .hasSize(10);
        assertThat(exit.out()).contains("noop typically takes");
        jar.run("overhead --codec kryo").expectRefusal("no direct benchmark");
    }
}
