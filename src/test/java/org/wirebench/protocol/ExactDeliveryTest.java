package org.wirebench.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.Marshallable;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.Wire;
import net.openhft.chronicle.wire.WireIn;
import net.openhft.chronicle.wire.WireOut;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ExactDeliveryTest {
    record Awkward(Map<String, Integer> byCode, double ratio, List<String> prices) {}

    static final class AwkwardMarshallable extends SelfDescribingMarshallable {
        Map<String, Integer> byCode = new LinkedHashMap<>();
        double ratio;
        List<String> prices = new ArrayList<>();
    }

    record Holder(int id, List<AwkwardMarshallable> items) {}

    record Book(SortedMap<Integer, String> bids) {}

    record Ranked(Map<Integer, String> bids) {}

    record Bag(Collection<String> items) {}

    record Waiting(Queue<Integer> jobs) {}

    record Maybe(Optional<String> text) {}

    record Listing(List<String> page) {}

    record Counter(int count) {
        Counter {
            count++;
        }
    }

    static final class Page extends ArrayList<String> {
        private static final long serialVersionUID = 1;
        int total = 200;
    }

    static class Base {
        int id = 1;
    }

    static final class Hiding extends Base {
        @SuppressWarnings("HidingField")
        int id = 2;
    }

    record Hashed(HashMap<Integer, String> map, HashSet<Base> set) {}

    static final class Transient implements Marshallable {
        transient double price;

        @Override
        public void writeMarshallable(WireOut out) {
            out.write("px").float64(price);
        }

        @Override
        public void readMarshallable(WireIn in) {
            price = in.read("px").float64();
        }
    }

    private static final Awkward AWKWARD = new Awkward(
            Map.of("02134", 0, "01", 1, "1", 2, "a'b\"5", 3, "$x", 4),
            1 / 3000.0,
            List.of("$5.00", "it's \"5\"", "😀"));

    private final Loopback channel = new Loopback();

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "BINARY", "JSON", "RAW"})
    void whatChroniclesUsualFormsWouldChangeArrives(WireType wire) throws IOException {
        assertThat(delivered(wire, AWKWARD)).isEqualTo(AWKWARD);
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "BINARY", "JSON"})
    void plainChronicleReadsTheFormsUsedInstead(WireType type) throws IOException {
        Connection.over(channel, type, Awkward.class).send(AWKWARD);
        Wire wire = type.apply(Bytes.wrapForRead(channel.pending()).readSkip(4));
        AwkwardMarshallable read = new AwkwardMarshallable();

        wire.read("Awkward").marshallable(read);

        assertThat(read.byCode).isEqualTo(AWKWARD.byCode());
        assertThat(read.prices).isEqualTo(AWKWARD.prices());
        assertThat(read.ratio).isCloseTo(AWKWARD.ratio(), within(1e-18));
    }

    @Test
    void theJsonIsValid() throws IOException {
        Connection.over(channel, WireType.JSON, Awkward.class).send(AWKWARD);
        byte[] document = channel.pending();
        CharSequence body = UTF_8.newDecoder().decode(ByteBuffer.wrap(document, 4, document.length - 4));

        ObjectMapper json = new ObjectMapper();
        assertThat(json.treeToValue(json.readTree("{" + body + "}").get("Awkward"), Awkward.class))
                .isEqualTo(AWKWARD);
    }

    @SuppressWarnings("NullOptional") // It would arrive as an empty one.
    static Stream<Object[]> changed() {
        AwkwardMarshallable euro = new AwkwardMarshallable();
        euro.byCode.put("€", 1);
        AwkwardMarshallable ratio = new AwkwardMarshallable();
        ratio.ratio = 1 / 3000.0;
        AwkwardMarshallable dollars = new AwkwardMarshallable();
        dollars.prices.add("$5.00");
        Transient hidden = new Transient();
        hidden.price = 1 / 3000.0;
        return Stream.of(
                new Object[] {WireType.BINARY, euro, "AwkwardMarshallable.byCode"},
                new Object[] {WireType.TEXT, ratio, "AwkwardMarshallable.ratio"},
                new Object[] {WireType.JSON, ratio, "AwkwardMarshallable.ratio"},
                new Object[] {WireType.TEXT, dollars, "AwkwardMarshallable.prices"},
                new Object[] {
                    WireType.TEXT, new Holder(1, List.of(new AwkwardMarshallable(), dollars)), "Holder.items[1].prices"
                },
                new Object[] {WireType.RAW, dollars, "AwkwardMarshallable.prices"},
                new Object[] {WireType.TEXT, hidden, "Transient.px"},
                new Object[] {WireType.BINARY, new Book(descending()), "Book.bids would lose its comparator"},
                new Object[] {WireType.BINARY, new Bag(Set.of("a")), "Bag.items"},
                new Object[] {WireType.BINARY, new Waiting(new PriorityQueue<>(List.of(3, 1, 2))), "Waiting.jobs"},
                new Object[] {WireType.BINARY, new Maybe(null), "Maybe.text"},
                new Object[] {WireType.RAW, new Listing(new Page()), "Listing.page"},
                new Object[] {WireType.RAW, new Counter(0), "Counter.count would arrive as 2 instead of 1"});
    }

    @ParameterizedTest
    @MethodSource("changed")
    void whatWouldChangeIsRefusedByField(WireType wire, Object message, String field) {
        assertThatThrownBy(() -> delivered(wire, message))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(field);
        assertThat(channel.pending()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "BINARY", "JSON", "RAW"})
    void orderCountsOnlyWhereThereIsOne(WireType wire) throws IOException {
        Hashed hashed = new Hashed(new HashMap<>(1024), new HashSet<>());
        IntStream.of(1, 17, 32, 500).forEach(id -> {
            Base base = new Base();
            base.id = id;
            hashed.set().add(base);
            hashed.map().put(id, "#" + id);
        });

        assertThat(delivered(wire, hashed).map()).isEqualTo(hashed.map());
        assertThat(delivered(wire, hashed).set()).extracting(base -> base.id).containsExactlyInAnyOrder(1, 17, 32, 500);
        assertThat(delivered(wire, new Ranked(descending())).bids().keySet()).containsExactly(2, 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "BINARY"})
    void aMarshallableKeepsItsNumericKeysAndItsNullList(WireType wire) throws IOException {
        AwkwardMarshallable message = new AwkwardMarshallable();
        message.byCode.putAll(Map.of("02134", 0, "01", 1, "1", 2));
        message.prices = null;

        assertThat(delivered(wire, message)).usingRecursiveComparison().isEqualTo(message);
    }

    @Test
    void hiddenAndSelfWrittenFieldsArrive() throws IOException {
        Hiding hiding = new Hiding();
        ((Base) hiding).id = 7;
        Transient priced = new Transient();
        priced.price = 1.5;

        assertThat(((Base) delivered(WireType.TEXT, hiding)).id).isEqualTo(7);
        assertThat(delivered(WireType.TEXT, priced).price).isEqualTo(1.5);
    }

    private static SortedMap<Integer, String> descending() {
        SortedMap<Integer, String> bids = new TreeMap<>(Comparator.reverseOrder());
        bids.putAll(Map.of(1, "a", 2, "b"));
        return bids;
    }

    @SuppressWarnings("unchecked") // An object's class is a class of its type.
    private <M> M delivered(WireType wire, M message) throws IOException {
        Connection<M> connection = Connection.over(channel, wire, (Class<M>) message.getClass());
        connection.send(message);
        return connection.receive().orElseThrow();
    }
}
