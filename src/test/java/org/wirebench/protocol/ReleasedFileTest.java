package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.protocol.GoldenRuns.Fixture;

class ReleasedFileTest {
    @Fixture
    static class Released {
        record Order(long id, String symbol, int quantity, double price) {}

        record Reply(long orderId, String status) {}

        @Test
        void placesAnOrder(Transcript transcript) {
            transcript.note("The client places a limit order; the venue accepts it.");
            transcript.sent(new Order(1, "EURUSD", 100, 1.0825));
            transcript.received(new Reply(1, "ACCEPTED"));
        }

        @TestFactory
        Stream<DynamicTest> replays(Replay replay) {
            return replay.from("ReleasedFileTest/Released/placesAnOrder").cases(Order.class, () -> order -> {
                assertThat(order).isEqualTo(new Order(1, "EURUSD", 100, 1.0825));
                return new Reply(order.id(), "ACCEPTED");
            });
        }
    }

    @Test
    void aFileOfTheFirstReleaseStillMatchesAndReplays(@TempDir Path root) throws IOException {
        GoldenRuns runs = new GoldenRuns(root);
        runs.write(
                "ReleasedFileTest/Released/placesAnOrder.yaml",
                Files.readString(Path.of("src/test/resources/released/placesAnOrder.yaml")));
        runs.passes(Released.class);
    }
}
