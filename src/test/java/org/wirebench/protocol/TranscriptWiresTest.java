package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.Marshallable;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.WireIn;
import net.openhft.chronicle.wire.WireOut;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.wirebench.protocol.GoldenRuns.Fixture;

class TranscriptWiresTest {
    @TempDir
    Path root;

    record Quote(String symbol, double price, List<Integer> sizes) {}

    /** Writes another name than its field's, and forgets the other field. */
    static final class Terse implements Marshallable {
        long quantity;
        long forgotten;

        @Override
        public void writeMarshallable(WireOut wire) {
            wire.write("qty").int64(quantity);
        }

        @Override
        public void readMarshallable(WireIn wire) {
            quantity = wire.read("qty").int64();
        }
    }

    @Fixture
    static class Agreeing {
        @OnEachWire
        void quotes(Transcript transcript) {
            Quote quote = new Quote("EURUSD", 1.25, List.of(1, 2));
            assertThat(transcript.assertSurvives(WireType.RAW).sent(quote))
                    .isEqualTo(quote)
                    .isNotSameAs(quote);
            Terse terse = new Terse();
            terse.quantity = 7;
            transcript.received(terse);
        }
    }

    @Test
    void threeWiresShareOneFile() throws IOException {
        GoldenRuns runs = new GoldenRuns(root);
        assertThat(runs.failures(Agreeing.class)).hasSize(3);
        runs.updating().passes(Agreeing.class);
        runs.passes(Agreeing.class);
        assertThat(runs.files()).containsExactly("TranscriptWiresTest/Agreeing/quotes.yaml");
        assertThat(root.resolve(runs.files().get(0)))
                .content()
                .contains("price: 1.25", "qty: 7")
                .doesNotContain("forgotten");
    }

    @Fixture
    static class Disagreeing {
        @OnEachWire
        void quotes(Transcript transcript, WireType wire) {
            transcript.sent(new Quote("EURUSD", wire == WireType.JSON ? 2 : 1, List.of(1)));
        }
    }

    @Test
    void wiresThatDisagreeFailAnUpdateAndWriteNothing() {
        assertThat(new GoldenRuns(root).updating().failure(Disagreeing.class))
                .hasMessageContainingAll("JSON disagrees with TEXT", "Quote.price: expected 1.0 but was 2.0");
        assertThat(root).isEmptyDirectory();
    }

    @Fixture
    static class Assuming {
        @OnEachWire
        void quotes(Transcript transcript, WireType wire) {
            assumeTrue(wire != WireType.JSON);
            transcript.sent(new Quote("EURUSD", 1, List.of(1)));
        }
    }

    @Test
    void aSkippedWireDoesNotBlockAnUpdate() {
        new GoldenRuns(root).updating().passes(Assuming.class);
        assertThat(root.resolve("TranscriptWiresTest/Assuming/quotes.yaml")).exists();
    }

    @Fixture
    static class Replayed {
        @TestFactory
        Stream<DynamicTest> doubles(Replay replay) {
            return replay.from("terse").types(Terse.class).over(WireType.BINARY).cases(Object.class, () -> request -> {
                ((Terse) request).quantity *= 2;
                return request;
            });
        }
    }

    @Test
    void replayLetsAMarshallableReadItself() throws IOException {
        GoldenRuns runs = new GoldenRuns(root);
        Path file = runs.write("terse.yaml", "--- !!meta-data\nsent: Terse\n--- !!data\nqty: 4\n");
        runs.updating().passes(Replayed.class);
        assertThat(file).content().endsWith("received: Terse\n--- !!data\nqty: 8\n");
    }

    static final class Priced extends SelfDescribingMarshallable {
        double price = 1 / 3000.0;
    }

    @Fixture
    static class Lossy {
        @Test
        void rounds(Transcript transcript) {
            transcript.assertSurvives(WireType.TEXT).mask("price").sent(new Priced());
        }
    }

    @Test
    void aValueThatAWireChangesFailsEvenWhenScrubbed() {
        assertThat(new GoldenRuns(root).updating().failure(Lossy.class))
                .hasMessageContainingAll("Priced does not survive the TEXT wire", "Priced.price: expected")
                .hasMessageContaining("<price-1>\" but was \"<price-2>");
    }

    @Fixture
    static class Opaque {
        record Booking(Locale locale, java.sql.Date day, Timestamp at, OptionalInt seats, ByteBuffer token) {}

        @OnEachWire({"TEXT", "BINARY", "JSON", "RAW"})
        void books(Transcript transcript, WireType wire) {
            Booking booking = new Booking(
                    Locale.FRANCE,
                    java.sql.Date.valueOf("2030-01-01"),
                    Timestamp.from(Instant.ofEpochSecond(5, 7)),
                    OptionalInt.of(2),
                    ByteBuffer.wrap(new byte[] {1, 2, 3}, 1, 2));
            assertThat(transcript.assertSurvives(wire).sent(booking)).isEqualTo(booking);
        }
    }

    @Test
    void valuesWhoseFieldsAreHiddenSurvive() {
        new GoldenRuns(root).updating().passes(Opaque.class);
    }

    @Fixture
    static class Unseen {
        record Counted(LongAdder count) {}

        record Dated(Date day) {}

        record Loose(Object size) {}

        @Test
        void hidden(Transcript transcript) {
            transcript.assertSurvives(WireType.BINARY).sent(new Counted(new LongAdder()));
        }

        @Test
        void subclass(Transcript transcript) {
            transcript.assertSurvives(WireType.BINARY).sent(new Dated(new Timestamp(5)));
        }

        @Test
        void widened(Transcript transcript) {
            transcript.assertSurvives(WireType.BINARY).mask("size").sent(new Loose(90210));
        }

        @Test
        void unwritten(Transcript transcript) {
            Terse terse = new Terse();
            terse.forgotten = 1;
            transcript.assertSurvives(WireType.BINARY).sent(terse);
        }
    }

    @Test
    void aLossThatTheGoldenFileWouldNotShowFailsAndIsNamed() {
        assertThat(new GoldenRuns(root).updating().failures(Unseen.class).toString())
                .contains("Counted.count", "Dated.day", "Loose.size", "Terse.forgotten")
                .doesNotContain("90210");
    }

    @Fixture
    static class Tapped {
        @Test
        void echoes(Transcript transcript, @TempDir Path folder) throws IOException {
            try (FileChannel channel = FileChannel.open(
                            folder.resolve("wire"),
                            StandardOpenOption.CREATE,
                            StandardOpenOption.READ,
                            StandardOpenOption.WRITE);
                    Connection<Quote> connection =
                            transcript.tap(Connection.over(channel, WireType.TEXT, Quote.class))) {
                connection.send(new Quote("EURUSD", 1 / 3000.0, List.of()));
                channel.position(0);
                assertThat(connection.receive()).isPresent();
            }
        }
    }

    @Test
    void aTapRecordsWhatTheBytesSay() {
        new GoldenRuns(root).updating().passes(Tapped.class);
        assertThat(root.resolve("TranscriptWiresTest/Tapped/echoes.yaml"))
                .content()
                .containsSubsequence(
                        "sent: Quote",
                        "price: 0.0003333333333333333\n",
                        "received: Quote",
                        "price: 0.0003333333333333333\n");
    }

    @Fixture
    static class TappedBook {
        record Book(Map<Integer, Integer> bids) {}

        @Test
        void sends(Transcript transcript, @TempDir Path folder) throws IOException {
            try (FileChannel channel = FileChannel.open(
                            folder.resolve("wire"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    Connection<Book> connection =
                            transcript.tap(Connection.over(channel, WireType.BINARY, Book.class))) {
                connection.send(new Book(new TreeMap<>(Map.of(1, 0, 2, 0)).descendingMap()));
            }
        }
    }

    @Test
    void aTapKeepsTheOrderOfASortedMapThatIsSent() {
        new GoldenRuns(root).updating().passes(TappedBook.class);
        assertThat(root.resolve("TranscriptWiresTest/TappedBook/sends.yaml"))
                .content()
                .containsSubsequence("2: 0", "1: 0");
    }
}
