package org.wirebench.protocol.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.WireIn;
import net.openhft.chronicle.wire.WireOut;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.wirebench.protocol.value.FromJava;
import org.wirebench.text.Value;

class WireMessagesTest {
    enum Side implements Leg {
        Buy,
        Sell
    }

    sealed interface Leg {}

    record Cash(BigDecimal amount) implements Leg {}

    record Nothing() implements Leg {}

    record Pair(Leg left, @Nullable Leg right) implements Leg {}

    record Six(double price, boolean flag, String text, Side side, int smallInt, long longInt) {}

    record Page<T>(List<T> items) {}

    record Box<T>(T content) {}

    record Scalars(
            byte b,
            short s,
            char c,
            float f,
            long big,
            Integer boxed,
            Instant at,
            UUID id,
            Optional<String> some,
            Optional<Cash> none) {}

    record Nulls(
            @Nullable String text,
            @Nullable Side side,
            @Nullable Long number,
            @Nullable Cash nested,
            @Nullable List<String> list,
            List<@Nullable String> holes) {}

    record Containers(
            Page<Cash> page,
            List<List<Integer>> grid,
            Set<String> set,
            EnumSet<Side> sides,
            Map<Side, List<Cash>> byName,
            SortedMap<Integer, String> byNumber,
            Map<Cash, Leg> byRecord,
            Map<String, String> empty) {}

    record Loose(Object number, Object text, Object list, Map<String, Object> map) {}

    record Legs(List<Leg> legs) {}

    record Holder(Quote quote, List<Renamed> renamed) {}

    static class Base {
        long id = 7;
    }

    static final class Plain extends Base {
        final int[] ints = {1, -2};
        byte[] bytes = {0, -1, 'a'};
        byte[] noBytes = {};
        Cash[][] nested = {{new Cash(BigDecimal.TEN)}, {}};
    }

    static final class Quote extends SelfDescribingMarshallable {
        String symbol = "";
        long size = 3;
        Side side = Side.Buy;
    }

    static final class History extends SelfDescribingMarshallable {
        List<Quote> quotes = new ArrayList<>(List.of(new Quote(), new Quote()));
        Map<String, String> tags = new LinkedHashMap<>(Map.of("a", "b"));
        List<String> names = new ArrayList<>(List.of("a", "b"));
        int[] sizes = {1, 2};
        byte[] blob = {1, 2, 3};
        Object extra = "x";
    }

    static final class Renamed extends SelfDescribingMarshallable {
        double price;

        Renamed(double price) {
            this.price = price;
        }

        @Override
        public void writeMarshallable(WireOut out) {
            out.write("px").float64(price);
        }

        @Override
        public void readMarshallable(WireIn in) {
            price = in.read("px").float64();
        }
    }

    static final List<WireType> WIRES = List.of(WireType.TEXT, WireType.BINARY, WireType.JSON, WireType.RAW);
    static final Six SIX = new Six(1234, true, "Hello World!", Side.Sell, 123, 1234567890);
    private static final Cash CASH = new Cash(new BigDecimal("1.10"));
    private static final FromJava SNAPSHOTS = new FromJava(WireMessages::selfWritten);

    static List<Object> messages() {
        Quote quote = new Quote();
        quote.symbol = "EUR/USD";
        return List.of(
                SIX,
                "just text",
                Side.Sell,
                new Nothing(),
                new Scalars(
                        (byte) -1,
                        (short) 300,
                        'é',
                        0.1f,
                        1L << 62,
                        5,
                        Instant.EPOCH,
                        new UUID(1, 2),
                        Optional.of("null"),
                        Optional.empty()),
                new Nulls(null, null, null, null, null, Arrays.asList(null, "", null)),
                new Containers(
                        new Page<>(List.of(CASH, CASH)),
                        List.of(List.of(1, 2), List.of(), List.of(3)),
                        Set.of("a", "true"),
                        EnumSet.of(Side.Sell),
                        Map.of(Side.Buy, List.of(CASH)),
                        new TreeMap<>(Map.of(1, "a", -2, "b")),
                        Map.of(CASH, new Nothing()),
                        Map.of()),
                new Loose(5L, "5", List.of(1.5, true, "x"), Map.of("a b", Map.of("c", List.of()))),
                new Legs(List.of(CASH, new Nothing(), Side.Buy, new Pair(new Pair(CASH, null), Side.Sell))),
                new Plain(),
                quote,
                new Holder(quote, List.of(new Renamed(1.5), new Renamed(2))));
    }

    static Stream<Object[]> eachMessageOnEachWire() {
        return WIRES.stream().flatMap(wire -> messages().stream().map(message -> new Object[] {wire, message}));
    }

    @ParameterizedTest
    @MethodSource("eachMessageOnEachWire")
    void aMessageSurvivesAloneAndAsAnEvent(WireType wire, Object message) {
        MessageTypes types = new MessageTypes(List.of(message.getClass()));

        Object alone = WireMessages.decode(wire, WireMessages.encode(wire, message), message.getClass());
        Object event = WireMessages.decodeEvent(
                wire, WireMessages.encodeEvent(wire, message, types).document(), types);

        assertThat(SNAPSHOTS.snapshot(alone, message)).isEqualTo(SNAPSHOTS.snapshot(message));
        assertThat(SNAPSHOTS.snapshot(event, message)).isEqualTo(SNAPSHOTS.snapshot(message));
    }

    @ParameterizedTest
    @CsvSource({"TEXT,93", "JSON,102", "BINARY,71", "RAW,43"})
    void aRecordTakesAsManyBytesAsChroniclesOwnMarshalling(WireType wire, int bytes) {
        assertThat(WireMessages.encode(wire, SIX)).hasSize(bytes);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1 / 3000.0, -0.0, 2, Double.MIN_VALUE})
    void whatAMarshallableWritesIsSeenAndReadBackExactly(double price) {
        Value written = WireMessages.selfWritten(new Renamed(price)).orElseThrow();

        assertThat(written).isEqualTo(new Value.Mapping(List.of(new Value.Entry("px", new Value.Real(price)))));
        assertThat(WireMessages.selfWritten(WireMessages.readSelf(Renamed.class, written)))
                .contains(written);
    }

    @Test
    void onlyAMarshallableWithItsOwnWriterIsSelfWritten() {
        assertThat(WireMessages.selfWritten(new Quote())).isEmpty();
        assertThat(WireMessages.selfWritten(SIX)).isEmpty();
    }

    @Test
    void aClassThatCouldNotBeReadBackIsRefusedWhenWritten() {
        assertThatThrownBy(() -> WireMessages.encode(WireType.BINARY, new Box<>(CASH)))
                .hasMessageContainingAll("Box.content", "Cash", "sealed");
    }

    @Test
    void aMarshallableThatRawWireCannotReadSaysSo() {
        byte[] bytes = WireMessages.encode(WireType.RAW, new History());

        assertThatThrownBy(() -> WireMessages.decode(WireType.RAW, bytes, History.class))
                .hasMessageContainingAll("History", "RawWire", "Use another wire");
    }

    @Test
    void otherWiresAreRefused() {
        assertThatThrownBy(() -> WireMessages.encode(WireType.CSV, SIX)).hasMessageContainingAll("CSV", "Use TEXT");
    }
}
