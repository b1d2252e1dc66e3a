package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MessagesIT {
    private static final Path CASES =
            Path.of("src", "test", "resources", "messages").toAbsolutePath();
    private static final String CODEC = "kryo";

    private final Jar jar;

    MessagesIT(@TempDir Path folder) throws IOException {
        jar = new Jar(folder);
    }

    @Test
    void anOrderHasTheSameBytesHoweverItWasSaved() throws Exception {
        String yaml = show("order.yaml");
        assertThat(yaml).contains("  fills: list<Fill>").containsPattern(CODEC + ": \\d+ bytes\\R");
        assertThat(show("order saved on windows.JSON")).isEqualTo(yaml);
    }

    @Test
    void aRunRecordsTheShapeAndCompareNoticesAnother() throws Exception {
        String run = Jar.TINY + " --codec " + CODEC + " --out ";
        String order = CASES.resolve("order.yaml").toString();
        assertThat(jar.run(run + "a --message", order).expect(0).err()).contains("  side: text");
        assertThat(jar.file("a/results.md")).content().contains("order.yaml holds 1 message", "      side: text");
        jar.run(run + "b --type side=enum --message", order).expect(0);
        assertThat(jar.run("compare a b").out().replaceAll("\\s+", " "))
                .contains("differ in the shape of order, first at: 'side: text' in BASE");
    }

    @Test
    void aClassGivesTheShape() throws Exception {
        Path classes = Path.of(
                Quote.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        Exit shown = jar.run(
                "show --codec " + CODEC + " --class " + Quote.class.getCanonicalName() + " --classpath",
                classes.toString());
        assertThat(shown.expect(0).out())
                .contains("Rows start and end at real instances", "  size: int16")
                .containsPattern(CODEC + ": \\d+ bytes\\R");
        jar.run("show --class com.example.Missing").expectRefusal("com.example.Missing", "--classpath");
    }

    @Test
    void aFaultAtTheEndOfAFullSizedFileIsFoundInASmallHeap() throws Exception {
        Files.writeString(jar.file("big.json"), "{\"a\": [" + "0,".repeat((8 << 20) - 16) + "\n\"x\"]}");
        jar.withJvmFlags("-Xmx256m").run("--message big.json").expectRefusal("big.json:2: a[] is text here");
    }

    // Without the first line, which names the file.
    private String show(String name) throws Exception {
        String out = jar.run(
                        "show --codec " + CODEC + " --message",
                        CASES.resolve(name).toString())
                .expect(0)
                .out();
        return out.substring(out.indexOf('\n'));
    }

    record Quote(String symbol, short size) {}
}
