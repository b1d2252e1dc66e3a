package org.wirebench.protocol.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.openhft.chronicle.bytes.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HexInputTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "04000000c16162ab",
                "04000000 c1 61\n\n62 AB # a comment",
                "\uFEFF```\r\n04 00 00 00\u00A0c1 61 62 ab\r\n```\r\n",
                "{0x4, 0x00, 0x0, 0x0, (byte) 0xC1, 0x61,0x62, (byte)0xab};",
                "\\x04\\x00\\x00\\x00\\xc1\\x61\\x62\\xab",
                "04:00:00:00:c1:61:62:ab",
                "00000000: 0400 0000 c161 62ab                      .....ab.",
                "00000000  04 00 00 00 c1 61 62 ab                           |.....ab.|\n00000008\n",
                "binary-wire: 8 bytes\n0000  04 00 00 00 C1 61 62 AB                          |.....ab.|\n\n"
            })
    void readsEachStyleOfDump(String dump) throws IOException {
        assertThat(HexFormat.of().formatHex(read(dump))).isEqualTo("04000000c16162ab");
    }

    @Test
    void readsChroniclesDumpsWhateverTheirTextColumnHolds() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            Bytes<?> bytes = Bytes.allocateElasticOnHeap();
            for (int run = 0; run < 4; run++) {
                bytes.append8bit(List.of("ab", "\0", "|# ", "\u00ff1")
                        .get(random.nextInt(4))
                        .repeat(1 + random.nextInt(60)));
            }
            assertThat(read(bytes.toHexString())).as(bytes.toHexString()).isEqualTo(bytes.toByteArray());
        }
    }

    @Test
    void expandsRepeatedLines() throws IOException {
        String dump = "00000000  " + "61 ".repeat(16) + " |aaaaaaaaaaaaaaaa|\n*\n00000030  62  |b|\n00000031";
        assertThat(read(dump)).asString(UTF_8).isEqualTo("a".repeat(48) + "b");
    }

    @ParameterizedTest
    @CsvSource({
        "04 00/0g, line 2: \"0g\" is not pairs",
        "0000000 0004 0000, hexdump -C",
        "00000000: 0400/00000010: 00, line 2: the offset is 10",
        "00000000: 0400/*/f0000000: 00, more than 64 MiB"
    })
    void refusesADumpThatItWouldMisread(String dump, String cause) {
        assertThatThrownBy(() -> read(dump.replace('/', '\n'))).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsADumpAfterAByteOrderMark(String charset) throws IOException {
        assertThat(new HexInput(new ByteArrayInputStream("\uFEFF61\r\n62".getBytes(charset))))
                .hasContent("ab");
    }

    @Test
    void refusesADumpThatIsNotText() {
        assertThatThrownBy(() -> new HexInput(new ByteArrayInputStream(new byte[] {'6', '1', -73})).read())
                .hasMessageContaining("Save it as UTF-8");
    }

    private static byte[] read(String dump) throws IOException {
        return new HexInput(new ByteArrayInputStream(dump.getBytes(UTF_8))).readAllBytes();
    }
}
