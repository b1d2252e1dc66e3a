package org.wirebench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.plan.Pairing;
import org.wirebench.plan.Plans;
import org.wirebench.plan.RowKey;
import org.wirebench.plan.Shard;
import org.wirebench.plan.Variant;
import org.wirebench.report.RunReport;
import org.wirebench.result.Row;
import org.wirebench.result.Run;
import org.wirebench.result.RunFolder;

class ShardMergeTest {
    private static final String CODECS = "raw-wire,sbe,binary-wire";

    private final FakeMachine machine = new FakeMachine();

    @TempDir
    Path temp;

    @BeforeEach
    void keepForksSmall() {
        machine.samples = 2_000;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void shardsMergeIntoTheRowsOfTheWholePlan(int count) throws IOException {
        Run whole = machine.run(Plans.of(CODECS, Pairing.NONE, null, "-f", "2"), temp.resolve("whole"), null);
        List<Path> shards = new ArrayList<>();
        for (int index = count; index > 0; index--) {
            shards.add(shard(index, count, "2"));
        }
        Run merged = merge(shards);
        assertThat(merged.complete()).isTrue();
        assertThat(merged.warnings()).isEmpty();
        assertThat(merged.rows())
                .map(Row::key)
                .isEqualTo(whole.rows().stream().map(Row::key).toList());
        assertThat(merged.rows().subList(1, 4))
                .isEqualTo(RunFolder.at(temp.resolve("whole")).read().rows().subList(1, 4));
        assertThat(merged.rows().get(0).figures().forks()).hasSize(2 * Math.min(3, count));
    }

    @Test
    void aMissingShardIsNamedAndItsRowsArePending() throws IOException {
        Run merged = merge(List.of(shard(1, 3, "1"), shard(3, 3, "1")));
        assertThat(merged.complete()).isFalse();
        assertThat(merged.warnings()).containsExactly("Shard 2 of 3 is missing.");
        assertThat(merged.pending()).map(RowKey::codec).containsExactly("sbe");
    }

    @Test
    void otherHardwareIsSaidAboveTheTableAndOnEachRow() throws IOException {
        Path first = shard(1, 2, "1");
        machine.cpu = "another";
        Run merged = merge(List.of(first, shard(2, 2, "1")));
        assertThat(RunReport.terminal(merged, false).replaceAll("\\s+", " "))
                .contains("different hardware", "shard 2 on another, 2 cores");
        assertThat(merged.rows().get(2).about().notes()).contains("It ran on another, 2 cores.");
    }

    @Test
    void otherSettingsDoubledRowsAndLostRecordsAreRefusedBeforeAnythingIsWritten() throws IOException {
        Path first = shard(1, 2, "1");
        assertThatThrownBy(() -> merge(List.of(first, shard(2, 2, "2"))))
                .hasMessageContaining("forks was 1 and is now 2");
        assertThatThrownBy(() -> merge(List.of(first, shard(2, 3, "1"))))
                .hasMessageContaining("count was 2 and is now 3");
        assertThatThrownBy(() -> merge(List.of(first, shard(1, 2, "1")))).hasMessageContaining("both hold raw-wire");
        Files.delete(first.resolve("forks/3.gz"));
        assertThatThrownBy(() -> merge(List.of(first))).hasMessageContaining("lacks some of its fork records");
        assertThat(temp.resolve("merged")).doesNotExist();
    }

    @Test
    void variantsStayInOneShard() {
        Variant.Jdk old = new Variant.Jdk("jdk17", "a", "A");
        Pairing jdks =
                new Pairing(Map.of(), List.of(), List.of(old, new Variant.Jdk("jdk25", "b", "B")), List.of(), null);
        assertThat(Plans.of(CODECS, jdks, new Shard(2, 2)).keys())
                .map(RowKey::name)
                .containsExactly("noop", "sbe@jdk17", "sbe@jdk25");
    }

    private Path shard(int index, int count, String forks) throws IOException {
        Path folder = Files.createTempDirectory(temp, "shard");
        machine.run(Plans.of(CODECS, Pairing.NONE, new Shard(index, count), "-f", forks), folder, null);
        return folder;
    }

    private Run merge(List<Path> shards) throws IOException {
        return new ShardMerge(shards).writeTo(temp.resolve("merged")).read();
    }
}
