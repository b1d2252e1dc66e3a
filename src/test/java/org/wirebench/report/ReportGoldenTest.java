package org.wirebench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.result.RunFolder;

class ReportGoldenTest {
    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "tr", "ar-EG"})
    void reportsAreTheSameInEveryLocale(String language) throws IOException {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            assertGolden("terminal.txt", RunReport.terminal(Runs.mixed(), false));
            assertGolden("results.md", RunReport.markdown(Runs.mixed()));
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aRunReadBackFromItsFolderGivesTheSameReport(@TempDir Path path) throws IOException {
        RunFolder folder = RunFolder.create(path);
        folder.write(Runs.mixed());
        assertThat(RunReport.markdown(folder.read())).isEqualTo(RunReport.markdown(Runs.mixed()));
    }

    private static void assertGolden(String name, String actual) throws IOException {
        Path file = Path.of("src/test/resources/org/wirebench/report", name);
        if (Boolean.getBoolean("golden.update")) {
            Files.writeString(file, actual);
        }
        assertThat(actual)
                .as("%s; rewrite it with -Dgolden.update=true", file)
                .isEqualTo(Files.readString(file).replace("\r\n", "\n"));
    }
}
