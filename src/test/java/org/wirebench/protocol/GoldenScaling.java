package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/** A benchmark, not a test: {@code mvn test -Dtest=GoldenScaling -Dscaling=true} prints how a check grows with its files. */
@EnabledIfSystemProperty(named = "scaling", matches = "true")
class GoldenScaling {
    private static final int FEW = 300;
    private static final int ROUNDS = 9;

    @TempDir
    Path temp;

    @Test
    void cases() throws IOException {
        Function<Replay, Stream<DynamicTest>> oms = replay -> replay.methods(OmsIn.class, Oms.Out.class, Oms::new);
        List<Supplier<List<Throwable>>> checks = new ArrayList<>();
        for (int count : List.of(FEW, 10 * FEW)) {
            GoldenRuns runs = new GoldenRuns(temp.resolve("cases-" + count));
            for (int i = 0; i < count; i++) {
                runs.write(
                        "GoldenRuns/InlineCases/cases/" + i + "/in.yaml",
                        "newOrder: { clOrdId: c" + i + ", qty: 5 }\n---\nhalt: [ A, 1 ]\n");
            }
            assertThat(runs.updating().replay(oms)).isEmpty();
            checks.add(() -> runs.replay(oms));
        }
        print("cases", checks);
    }

    @Test
    void archivedVersions() throws IOException {
        ThrowingConsumer<Transcript> test =
                transcript -> transcript.pinBytes(WireType.BINARY).sent(new Oms.NewOrder());
        String archive = "GoldenRuns/Inline/test+bytes.yaml";
        List<Supplier<List<Throwable>>> checks = new ArrayList<>();
        for (int count : List.of(FEW, 10 * FEW)) {
            GoldenRuns runs = new GoldenRuns(temp.resolve("versions-" + count));
            assertThat(runs.updating().run(test)).isEmpty();
            String first = runs.read(archive);
            runs.write(
                    archive,
                    IntStream.rangeClosed(1, count)
                            .mapToObj(i -> first.replace("version: 1", "version: " + i))
                            .collect(Collectors.joining()));
            checks.add(() -> runs.run(test));
        }
        print("archived versions", checks);
    }

    /** The two sizes take turns, and the first rounds only warm up. */
    private static void print(String what, List<Supplier<List<Throwable>>> checks) {
        double[][] millis = new double[2][ROUNDS];
        for (int round = -ROUNDS; round < ROUNDS; round++) {
            for (int size = 0; size < 2; size++) {
                long start = System.nanoTime();
                assertThat(checks.get(size).get()).isEmpty();
                millis[size][Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
            }
        }
        Stream.of(millis).forEach(Arrays::sort);
        double few = millis[0][ROUNDS / 2];
        double many = millis[1][ROUNDS / 2];
        System.out.printf(
                Locale.ROOT,
                "%d %s take %.0f ms, and %d take %.0f ms: %.1f times as long%n",
                FEW,
                what,
                few,
                10 * FEW,
                many,
                many / few);
    }
}
