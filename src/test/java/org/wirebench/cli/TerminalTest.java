package org.wirebench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({"/dev/pts/3,true", "/dev/tty1,true", "/dev/null,false", "pipe:[81],false", "/tmp/log,false"})
    void theDescriptorsDeviceTellsATerminal(String device, boolean terminal, @TempDir Path folder) throws IOException {
        assertThat(Terminal.isBehind(Files.createSymbolicLink(folder.resolve("2"), Path.of(device))))
                .isEqualTo(terminal);
        Files.delete(folder.resolve("2"));
    }
}
