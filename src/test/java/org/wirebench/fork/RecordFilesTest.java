package org.wirebench.fork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.analysis.Forks;
import org.wirebench.measure.ClockProbe;
import org.wirebench.measure.LateMessage;
import org.wirebench.measure.Pause;
import org.wirebench.measure.Witnesses;
import org.wirebench.plan.Condition;
import org.wirebench.plan.OperationSettings;
import org.wirebench.plan.RowKey;

class RecordFilesTest {
    private static final RowKey KEY =
            RowKey.of("sbe", "six-field", "roundtrip", "memory", "g1").with(Condition.RATE, 10);

    @TempDir
    Path folder;

    @Test
    void randomRecordsComeBackEqual() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 50; i++) {
            String text = random.ints(random.nextInt(20), 0, 0x300)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());
            List<LateMessage> late = Stream.generate(() ->
                            new LateMessage(random.nextInt(3), random.nextLong(), random.nextLong(), 1, 2, 3, 4, 0))
                    .limit(random.nextInt(4))
                    .toList();
            ForkRecord record = new ForkRecord(
                    ForkRecord.VERSION,
                    KEY,
                    null,
                    new Verification(
                            i, random.nextDouble(), i, null, text, List.of(text, ""), random.nextLong(), null, ""),
                    List.of(Forks.window(3, 100)),
                    late,
                    new Witnesses(1024, true, i, 2),
                    random.nextBoolean() ? null : List.of(new Pause(text, -5, 7)),
                    null,
                    i,
                    Forks.CALM,
                    new ClockProbe(20, Long.MAX_VALUE),
                    List.of());
            assertThat(ForkRecord.read(saved(record))).isEqualTo(record);
        }
    }

    @Test
    void aJobKeepsAwkwardPathsAndFlags() throws IOException {
        ForkJob job = new ForkJob(
                List.of(KEY, KEY.control()),
                1,
                new ForkJob.Workload(
                        folder,
                        true,
                        new OperationSettings(" a=\u00e9\n", true, Path.of("a b")),
                        5,
                        List.of(0, 3),
                        true),
                new ForkJob.Jvm("C:\\java", List.of("-Da=#1"), List.of(folder)),
                new ForkJob.Schedule("Timed.paced", 2, 3, 4, 5, 6, 7, 8, false),
                folder);
        job.write();
        assertThat(ForkJob.read(job.file())).isEqualTo(job);
    }

    @Test
    void aRecordCanGainPartsAndColumns() throws IOException {
        assertThat(RecordFiles.open(saved(new Before(List.of(new Pair(1, 2), new Pair(5, 3)))))
                        .read("", After.class))
                .isEqualTo(new After(List.of(new Triple(1, 2, 0), new Triple(5, 3, 0)), null, 0));
    }

    @Test
    void aNewerOrDamagedRecordIsRefused() throws IOException {
        Path newer = saved(new Versioned(ForkRecord.VERSION + 1));
        assertThatThrownBy(() -> ForkRecord.read(newer)).hasMessageContaining("newer Wirebench");
        byte[] sound =
                ForkRecord.failed(KEY, new ForkRecord.Failure("hung", false)).toBytes();
        Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(sound, sound.length - 5));
        assertThatThrownBy(() -> ForkRecord.read(cut)).isInstanceOf(IOException.class);
    }

    private Path saved(Record record) throws IOException {
        return Files.write(folder.resolve("record"), RecordFiles.write(record));
    }

    record Pair(long a, long b) {}

    record Triple(long a, long b, long c) {}

    record Before(List<Pair> items) {}

    record After(List<Triple> items, String note, int count) {}

    record Versioned(int version) {}
}
