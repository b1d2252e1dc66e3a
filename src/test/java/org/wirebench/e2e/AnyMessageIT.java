package org.wirebench.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.GeneratedDocs;
import org.wirebench.codec.CodecProvider;

/** The way that the guides describe: from a user's file to a verdict, a schema, and a codec of their own. */
class AnyMessageIT {
    private static final String ORDER =
            Path.of("docs", "order.json").toAbsolutePath().toString();
    private static final Pattern SOUND = Pattern.compile("(?m)^([a-z0-9-]+): \\d+ bytes$");

    @TempDir
    Path temp;

    private static List<String> sound(Exit exit) {
        return SOUND.matcher(exit.out()).results().map(match -> match.group(1)).toList();
    }

    @Test
    void everyCodecCarriesTheSixFieldMessage() throws Exception {
        assertThat(sound(new Jar(temp).run("show --codec all").expect(0))).hasSize(58);
    }

    @Test
    void allButTwoCarryAnOrderAndTheirSchemasAreExported() throws Exception {
        Jar jar = new Jar(temp);
        Exit exit = jar.run("show --codec all --out schemas --message", ORDER).expect(0);
        assertThat(sound(exit)).hasSize(56);
        assertThat(exit.out()).contains("capnproto: unsupported", "fix: unsupported");
        assertThat(exit.err()).doesNotContainIgnoringCase("warn");
        assertThat(jar.file("schemas").toFile().list())
                .contains("Order.proto", "Order.fbs", "Order.avsc", "Order.thrift", "protobuf.bin")
                .anyMatch(name -> name.endsWith(".xml"));
    }

    @Test
    void aUsersCodecIsMeasuredBesideOursOnTheirMessage() throws Exception {
        Path services = Files.createDirectories(temp.resolve("offer/META-INF/services"));
        Files.writeString(services.resolve(CodecProvider.class.getName()), GsonProvider.class.getName());
        String classPath = String.join(
                File.pathSeparator,
                temp.resolve("offer").toString(),
                locationOf(GsonProvider.class),
                locationOf(Gson.class));

        Jar jar = new Jar(temp);
        jar.run(
                        Jar.TINY + " --codec gson,protobuf --budget bytes<150 --out run --message",
                        ORDER,
                        "--classpath",
                        classPath)
                .expect(1);
        SavedRun run = jar.saved("run");
        assertThat(List.of(run.status("gson"), run.status("protobuf"))).containsOnly("ok");
        assertThat(run.row("gson").required("verdict").asText()).isEqualTo("fail");
        assertThat(run.row("protobuf").required("verdict").asText()).isEqualTo("pass");
        assertThat(run.row("protobuf").required("payload").asText()).isEqualTo("order");
        assertThat(jar.temporaryFolder().toFile().list()).noneMatch(name -> name.startsWith("wirebench"));
    }

    @Test
    void aValueThatAFormatCannotHoldIsUnsupportedAndOneThatItChangesIsLossy() throws Exception {
        Jar jar = new Jar(temp);
        Files.writeString(jar.file("precise.json"), "{\"rate\": 0.0003333333333333333, \"note\": \"5 \\u20AC\"}");
        jar.run(Jar.TINY + " --codec text-wire,raw-wire-8bit,jackson --message precise.json --out run")
                .expect(0);
        SavedRun run = jar.saved("run");
        assertThat(Stream.of("text-wire", "raw-wire-8bit", "jackson").map(run::status))
                .containsExactly("lossy", "unsupported", "ok");
        assertThat(run.row("text-wire").required("reason").asText()).startsWith("rate: ");
        assertThat(run.row("raw-wire-8bit").required("reason").asText()).startsWith("note: ");
    }

    @Test
    void withoutACompilerTheErrorAsksForAJdk() throws Exception {
        Jar jre = new Jar(temp).withJvmFlags("--limit-modules", "java.se,jdk.unsupported,jdk.management");
        assertThat(jre.run("show --codec jackson --message", ORDER).expect(2).err())
                .contains("needs a JDK");
        jre.run("show --codec jackson").expect(0);
    }

    @Test
    void theGuideShowsTheCodecThatIsTestedHere() throws IOException {
        String source = Files.readString(Path.of("src/test/java/org/wirebench/e2e/GsonProvider.java"));
        GeneratedDocs.check(
                Path.of("docs", "own-codec.md"),
                "provider",
                "```java\n" + source.substring(source.indexOf("public final class")) + "```");
    }

    private static String locationOf(Class<?> type) throws Exception {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }
}
