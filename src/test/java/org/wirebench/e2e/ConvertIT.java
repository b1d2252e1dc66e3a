package org.wirebench.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.concurrent.TimeUnit;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.BinaryWire;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertIT {
    private static final String FIELDS = """
            price: 1234
            flag: true
            text: Hello World!
            side: Sell
            smallInt: 123
            longInt: 1234567890
            """;

    enum Side {
        Buy,
        Sell
    }

    static final class SixFields extends SelfDescribingMarshallable {
        double price;
        boolean flag;
        String text = "";
        Side side = Side.Buy;
        int smallInt;
        long longInt;
    }

    private Jar jar;

    @BeforeEach
    void install(@TempDir Path temp) throws IOException {
        jar = new Jar(temp);
    }

    @Test
    void theSixFieldMessageGoesToYamlAndBackToAnEqualMessage() throws Exception {
        jar.run("show --codec binary-wire --out .").expect(0);
        String yaml = jar.run("convert --to yaml binary-wire.bin").expect(0).out();
        assertThat(yaml).isEqualTo("--- !!data #binary\n" + FIELDS);

        Files.writeString(jar.file("message.yaml"), yaml);
        jar.run("convert --to binary --out back.bin message.yaml").expect(0);
        SixFields back = decode("back.bin");
        assertThat(back).isEqualTo(decode("binary-wire.bin"));
        assertThat(back.longInt).isEqualTo(1234567890L);
    }

    @Test
    void readsWhatShowPrints() throws Exception {
        String shown = jar.run("show --codec text-wire,json-wire,binary-wire,raw-wire")
                .expect(0)
                .out();
        Files.writeString(jar.file("shown.txt"), shown);
        String text = "--- !!data\n" + FIELDS.replace("1234\n", "1234.0\n");
        assertThat(jar.run("convert --hex shown.txt").expect(0).out())
                .startsWith(
                        text + text + "--- !!data #binary\n" + FIELDS + "--- !!data #raw bytes\n\"@offset\": 266\n");
    }

    @Test
    void aTruncatedStreamPrintsTheGoodDocumentsAndLeavesAnOutputFileAlone() throws Exception {
        Files.write(jar.file("cut.bin"), HexFormat.of().parseHex("03000000c161b1" + "03000000c1"));
        Exit printed = jar.run("convert --to json cut.bin").expect(2);
        assertThat(printed.out()).isEqualTo("{\"a\":true}\n");
        assertThat(printed.err()).hasLineCount(1).contains("cut.bin: byte offset 7: truncated");

        Files.writeString(jar.file("kept.json"), "kept");
        jar.run("convert --to json --out kept.json cut.bin").expectRefusal("kept.json was not written");
        assertThat(jar.file("kept.json")).hasContent("kept");
        assertThat(jar.file("")).isDirectoryNotContaining("glob:**.partial");
    }

    @Test
    void aFileNamedAsJsonMustBeJson() throws Exception {
        Files.writeString(jar.file("slip.json"), "{\"a\": tru}");
        jar.run("convert slip.json").expectRefusal("not JSON");
    }

    @Test
    void rawShowsADocumentThatIsRefusedAsCorrupt() throws Exception {
        Files.write(jar.file("odd.bin"), HexFormat.of().parseHex("04000000c2696483"));
        jar.run("convert odd.bin").expectRefusal("byte offset 7", "--raw");
        assertThat(jar.run("convert --raw odd.bin").expect(0).out()).contains("c2 69 64 83");
        jar.run("convert absent.bin").expectRefusal("absent.bin", "no such file");
    }

    @Test
    void convertsMoreThanItsHeapHoldsAndExplainsADocumentThatCannotFit() throws Exception {
        int documents = 40_000;
        byte[] small = HexFormat.of().parseHex("00040000c161b8fb07" + "78".repeat(1019));
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(jar.file("big.bin")))) {
            for (int i = 0; i < documents; i++) {
                out.write(small);
            }
            out.write(new byte[] {0, 0, 0, 2});
            out.write(new byte[32 << 20]);
        }
        Exit exit = jar.withJvmFlags("-Xmx16m").run("convert --to json big.bin");
        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.out().lines().count()).isEqualTo(documents);
        assertThat(exit.err()).hasLineCount(1).contains("byte offset " + documents * small.length, "-Xmx");
    }

    @Test
    void readsStandardInputAndEndsQuietlyWhenItsReaderLeaves() throws Exception {
        Files.writeString(jar.file("many.yaml"), "--- !!data\na: 1\n".repeat(100_000));
        ProcessBuilder builder = new ProcessBuilder(Jar.JAVA, "-jar", Jar.PACKAGED.toString(), "convert", "-")
                .redirectInput(jar.file("many.yaml").toFile())
                .redirectError(jar.file("err.txt").toFile());
        Process process = builder.start();
        try {
            try (InputStream out = process.getInputStream()) {
                assertThat(out.readNBytes(10)).asString(UTF_8).isEqualTo("--- !!data");
            }
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(process.exitValue()).isZero();
            assertThat(Files.readString(jar.file("err.txt"))).doesNotContain("wirebench", "Exception");
        } finally {
            process.destroyForcibly();
        }
    }

    private SixFields decode(String file) throws IOException {
        SixFields message = new SixFields();
        BinaryWire wire = new BinaryWire(Bytes.wrapForRead(Files.readAllBytes(jar.file(file))));
        assertThat(wire.readDocument(null, message)).isTrue();
        return message;
    }
}
