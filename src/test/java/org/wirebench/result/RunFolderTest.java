package org.wirebench.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.BadInputException;
import org.wirebench.analysis.compare.Comparison;
import org.wirebench.report.ComparisonReport;
import org.wirebench.report.RunReport;

class RunFolderTest {
    private static final String SOUND = SavedRuns.run(100, 110, 120).toPrettyString();

    @TempDir
    Path folder;

    @Test
    void aFileSavedOnWindowsReadsTheSameByFolderOrByName() throws IOException {
        Run clean = read(SOUND);
        assertThat(read("\uFEFF" + SOUND.replace("\n", "\r\n"))).isEqualTo(clean);
        assertThat(RunFolder.at(folder.resolve("run.json")).read()).isEqualTo(clean);
    }

    @Test
    void damageIsNamedInOneLineWithAnExample() {
        Map.of(
                        "",
                        "it is empty",
                        SOUND.substring(0, 200),
                        "cut short",
                        SOUND + "{}",
                        "more than one",
                        "[]",
                        "formatVersion",
                        "{\"formatVersion\": 99}",
                        "a newer Wirebench",
                        SOUND.replace("\"bytes\"", "\"size\""),
                        "rows[0].bytes is missing",
                        SOUND.replace(": 44", ": \"many\""),
                        "rows[0].bytes has a value of the wrong kind",
                        SOUND.replace("\"ok\"", "\"fine\""),
                        "rows[0].status")
                .forEach((text, cause) -> assertThatThrownBy(() -> read(text))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContainingAll(cause, "such as results/")
                        .hasMessageNotContaining("\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "[null]", "{}", "\"x\"", "-1"})
    void anyValueInAnyFieldIsRefusedOrCanBeReported(String value) throws IOException {
        ObjectNode run = SavedRuns.run(100, 110, 120);
        Run sound = read(SOUND);
        for (String pointer : List.of("", "/environment", "/settings", "/rows/0", "/rows/0/forks/0")) {
            ObjectNode owner = (ObjectNode) run.at(pointer);
            for (Map.Entry<String, JsonNode> field : owner.deepCopy().properties()) {
                owner.set(field.getKey(), new ObjectMapper().readTree(value));
                Throwable thrown = catchThrowable(() -> {
                    Run damaged = read(run.toString());
                    RunReport.markdown(damaged);
                    ComparisonReport.text(Comparison.of(sound, damaged));
                });
                assertThat(thrown == null || thrown instanceof BadInputException)
                        .as("%s/%s: %s", pointer, field.getKey(), thrown)
                        .isTrue();
                owner.set(field.getKey(), field.getValue());
            }
        }
    }

    private Run read(String text) throws IOException {
        Files.writeString(folder.resolve("run.json"), text);
        return RunFolder.at(folder).read();
    }
}
