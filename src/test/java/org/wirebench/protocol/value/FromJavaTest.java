package org.wirebench.protocol.value;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.ByteString;
import com.google.protobuf.BytesValue;
import com.google.protobuf.Field;
import com.google.protobuf.ListValue;
import com.google.protobuf.StringValue;
import com.google.protobuf.Struct;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.MonthDay;
import java.time.Year;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.wirebench.text.Value;
import org.wirebench.text.YamlReader;
import org.wirebench.text.YamlWriter;

class FromJavaTest {
    private static final FromJava SNAPSHOTS = new FromJava(object -> Optional.empty());

    record Holder(Object held) {}

    record Jdk(
            OptionalInt count,
            OptionalLong none,
            OptionalDouble ratio,
            Year year,
            MonthDay day,
            Timestamp at,
            java.sql.Date date,
            java.sql.Date moment,
            Time time,
            ByteBuffer bytes,
            Path path,
            Locale locale) {}

    record Json(JsonNode tree) {}

    sealed interface Fault {}

    enum Client implements Fault {
        TIMEOUT
    }

    enum Server implements Fault {
        TIMEOUT
    }

    record Failed(Fault fault) {}

    static class Event {
        int version = 1;
    }

    static final class Shipped extends Event {
        @SuppressWarnings("HidingField") // What is being tested.
        int version = 2;
    }

    @SuppressWarnings("serial")
    static final class Page extends ArrayList<String> {
        String cursor = "next";
    }

    @SuppressWarnings("serial")
    static final class Headers extends HashMap<String, String> {
        List<String> trailers = List.of();
    }

    static class Wrapper extends AbstractList<String> {
        final List<String> items = List.of("a");

        @Override
        public String get(int index) {
            return items.get(index);
        }

        @Override
        public int size() {
            return items.size();
        }
    }

    static final class Counted extends Wrapper {
        int total;
    }

    static final class AllTransient {
        transient int amount;
    }

    @SuppressWarnings("serial")
    static final class OwnForm implements Serializable {
        int id;
        transient int amount;

        Object writeReplace() {
            return id + ":" + amount;
        }
    }

    private static String inline(Object message) {
        return YamlWriter.inline(SNAPSHOTS.snapshot(message));
    }

    private static Object replayed(Object message) {
        Value body = YamlReader.readAll(
                        YamlWriter.body(SNAPSHOTS.snapshot(message)).getBytes(UTF_8))
                .get(0)
                .body();
        return new ToJava(List.of(), (value, type) -> value, type -> Optional.empty())
                .message(message.getClass().getSimpleName(), body, message.getClass());
    }

    @SuppressWarnings("JavaUtilDate")
    static Stream<Object> notWhole() {
        String captured = String.valueOf(1);
        Supplier<String> lambda = () -> captured;
        return Stream.of(
                        new Page(),
                        new Headers(),
                        new Counted(),
                        new AllTransient(),
                        new OwnForm(),
                        new LongAdder(),
                        Calendar.getInstance(),
                        new Date(0) {},
                        lambda,
                        new Object() {
                            @Override
                            public String toString() {
                                return captured;
                            }
                        })
                .map(Holder::new);
    }

    @ParameterizedTest
    @MethodSource("notWhole")
    void refusesByNameWhatItCannotRecordWhole(Holder holder) {
        assertThatThrownBy(() -> SNAPSHOTS.snapshot(holder))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(
                        "Holder.held: ", holder.held().getClass().getName());
    }

    @Test
    void refusesKeysThatWouldBeWrittenAlike() {
        assertThatThrownBy(() -> inline(new Holder(Map.of(1, "int", 1L, "long"))))
                .hasMessageContaining("two of its keys");
    }

    @Test
    void aCollectionThatOnlyWrapsItsItemsIsThoseItems() {
        assertThat(inline(new Wrapper())).isEqualTo("[ a ]");
    }

    @Test
    void sortedAndLinkedCollectionsKeepTheirOrderEvenWhenWrapped() {
        TreeMap<Double, Integer> bids = new TreeMap<>(Map.of(9.5, 1, 99.5, 2, 101.0, 3));
        assertThat(List.of(
                        bids.descendingMap(), Collections.unmodifiableMap(new LinkedHashMap<>(bids.descendingMap()))))
                .allSatisfy(map -> assertThat(inline(map)).isEqualTo("{ 101.0: 3, 99.5: 2, 9.5: 1 }"));
        assertThat(List.of(
                        new TreeSet<>(Set.of("a", "b")).descendingSet(),
                        Collections.unmodifiableSet(new LinkedHashSet<>(List.of("b", "a")))))
                .allSatisfy(set -> assertThat(inline(set)).isEqualTo("[ b, a ]"));
    }

    @Test
    void othersSortWithNumbersAsNumbers() {
        assertThat(inline(Map.of(101.0, 3, 9.5, 1, -99.5, 2))).isEqualTo("{ -99.5: 2, 9.5: 1, 101.0: 3 }");
        assertThat(inline(Set.of(new BigDecimal("10.0"), new BigDecimal("9.5"))))
                .isEqualTo("[ \"9.5\", \"10.0\" ]");
        assertThat(inline(new HashSet<>(List.of("10", "9", "a")))).isEqualTo("[ \"10\", \"9\", a ]");
    }

    @Test
    void aDecodersOrderCountsOnlyWhereTheOriginalHadOne() {
        Holder copy = new Holder(new LinkedHashSet<>(List.of(2, 1)));
        FromJava.Series series = SNAPSHOTS.series();
        Value sorted = SNAPSHOTS.snapshot(new Holder(Set.of(1, 2)));
        assertThat(SNAPSHOTS.snapshot(copy, new Holder(new TreeSet<>(Set.of(1, 2)))))
                .isNotEqualTo(sorted);
        assertThat(SNAPSHOTS.series().ofCopy(copy, null).value()).isEqualTo(sorted);
        assertThat(series.ofCopy(copy, new Holder(Set.of(1, 2))).value()).isEqualTo(sorted);
        assertThat(series.of(new Holder(copy.held())).value())
                .as("a reply that holds it")
                .isEqualTo(sorted);
    }

    @Test
    void recordsAndReplaysTheJdksValueTypes() {
        Jdk message = new Jdk(
                OptionalInt.of(5),
                OptionalLong.empty(),
                OptionalDouble.of(0.5),
                Year.of(2030),
                MonthDay.of(2, 29),
                Timestamp.from(Instant.ofEpochSecond(1, 1)),
                java.sql.Date.valueOf("2030-01-01"),
                new java.sql.Date(1),
                Time.valueOf("10:15:00"),
                ByteBuffer.wrap(new byte[] {1, 2, 3}).position(1),
                Path.of("a", "b"),
                Locale.FRANCE);
        assertThat(inline(message)).contains("count: 5", "date: \"2030-01-01\"", "path: a/b", "locale: fr-FR");
        assertThat(message.bytes().position()).isEqualTo(1);
        assertThat(replayed(message)).isEqualTo(message);
    }

    @Test
    void aHiddenFieldHasAKeyOfItsOwn() {
        assertThat(inline(new Shipped())).isEqualTo("{ super.version: 1, version: 2 }");
        assertThat(inline(replayed(new Shipped()))).isEqualTo(inline(new Shipped()));
    }

    @Test
    void constantsOfOneNameStayApart() {
        assertThat(inline(new Failed(Client.TIMEOUT))).isEqualTo("{ fault: !Client TIMEOUT }");
        assertThat(replayed(new Failed(Server.TIMEOUT))).isEqualTo(new Failed(Server.TIMEOUT));
    }

    @Test
    void aProtobufMessageIsItsSchemasFields() throws IOException {
        StringValue text = StringValue.of("pears");
        assertThat(text.toByteArray()).isNotEmpty();
        assertThat(inline(text)).isEqualTo("{ value: pears }").isEqualTo(inline(text.toBuilder()));
        com.google.protobuf.Value number =
                com.google.protobuf.Value.newBuilder().setNumberValue(0).build();
        assertThat(List.of(
                        Struct.newBuilder()
                                .putFields("b", number)
                                .putFields("a", number)
                                .build(),
                        ListValue.newBuilder().addValues(number).build(),
                        Field.newBuilder()
                                .setKind(Field.Kind.TYPE_BOOL)
                                .setNumber(3)
                                .build(),
                        BytesValue.of(ByteString.copyFromUtf8("x")),
                        StringValue.parseFrom(new byte[] {16, 7})))
                .allSatisfy(message -> assertThat(replayed(message)).isEqualTo(message));
    }

    @Test
    void aJsonNodeIsItsJson() throws IOException {
        Json message =
                new Json(new ObjectMapper().readTree("{\"b\": [1, 2.5, null], \"a\": {\"c\": true, \"d\": \"1\"}}"));
        assertThat(inline(message)).isEqualTo("{ tree: { b: [ 1, 2.5, !!null \"\" ], a: { c: true, d: \"1\" } } }");
        assertThat(replayed(message)).isEqualTo(message);
    }

    sealed interface Side {
        interface Buy {
            record Order() implements Side {}
        }

        interface Sell {
            record Order() implements Side {}
        }
    }

    record Placed(Side side) {}

    @Test
    void refusesSubtypesThatWouldBeWrittenAlike() {
        assertThatThrownBy(() -> inline(new Placed(new Side.Buy.Order())))
                .hasMessageContainingAll("Placed.side", "Sell$Order");
    }
}
