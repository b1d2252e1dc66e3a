package org.wirebench.run.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelFilesTest {
    private static final String GRAVITON =
            "BogoMIPS\t: 243.75;CPU implementer\t: 0x41;CPU variant\t: 0x3;CPU part\t: 0xd0c;;";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cpu family\t: 25;model\t\t: 1;model name\t: AMD EPYC 7763;cpu MHz\t: 2445 | AMD EPYC 7763",
                GRAVITON + GRAVITON + "| ARM implementer 0x41 part 0xd0c",
                "model name\t: ARMv8 Processor rev 1 (v8l);" + GRAVITON + "| ARM implementer 0x41 part 0xd0c",
                GRAVITON
                        + "CPU implementer\t: 0x41;CPU part\t: 0xd05 | ARM implementer 0x41 part 0xd05, implementer 0x41 part 0xd0c",
                "processor\t: 0;cpu\t\t: POWER9 (raw), altivec supported | POWER9 (raw), altivec supported",
                "processor\t: 0 |"
            })
    void namesTheProcessor(String lines, String name, @TempDir Path root) throws IOException {
        Files.writeString(Files.createDirectory(root.resolve("proc")).resolve("cpuinfo"), lines.replace(';', '\n'));
        assertThat(new KernelFiles(root).cpuName().orElse(null)).isEqualTo(name);
    }
}
