package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.WireType;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Random messages arrive equal, or are refused by field. Equality here is the JDK's, not the check that send makes. */
class DeliveryPropertiesTest {
    private static final int TRIES = Integer.getInteger("delivery.tries", 400);
    private static final List<String> PIECES = List.of(
            "a",
            "Bc",
            "0",
            "02134",
            "7",
            "4294967297",
            "-1",
            "1e3",
            "0x1F",
            "true",
            "null",
            "NaN",
            "Infinity",
            "$",
            "${x}",
            "$5.00",
            "'",
            "\"",
            "\\",
            "\\n",
            " ",
            "\t",
            "\n",
            "\r",
            "\0",
            "\u007f",
            "\u0085",
            "é",
            "€",
            "\u2028",
            "\ufeff",
            "\uffff",
            "😀",
            "\ud83d",
            ":",
            ": ",
            ",",
            "#",
            " #",
            "[",
            "]",
            "{",
            "}",
            "!",
            "!!null \"\"",
            "?",
            "&",
            "*",
            "@",
            "%",
            "|",
            ">",
            "~",
            "=",
            ";",
            "/",
            "//",
            "(",
            ")",
            "<",
            ".",
            "---",
            "...",
            "x".repeat(32));
    private static final double[] EDGES = {
        0,
        -0.0,
        1 / 3000.0,
        0.1 + 0.2,
        1e-7,
        1e6,
        1e15,
        1e22,
        0x1p31,
        -0x1p31,
        0x1p53,
        0x1p63,
        -0x1p63,
        Double.MIN_VALUE,
        Double.MIN_NORMAL,
        Double.MAX_VALUE,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    enum Side implements Leg {
        BUY,
        SELL
    }

    sealed interface Leg {}

    record Numbers(byte b, short s, int i, long l, float f, double d, OptionalDouble maybe, BigDecimal exact)
            implements Leg {}

    record Texts(
            String text,
            char c,
            Optional<String> maybe,
            List<String> list,
            Set<String> set,
            ByteBuffer bytes,
            UUID id,
            Instant at)
            implements Leg {}

    record Maps(
            Map<String, Double> byText,
            SortedMap<Long, String> byNumber,
            Map<Double, List<String>> byReal,
            Map<Character, Boolean> byChar)
            implements Leg {}

    record Legs(List<Leg> legs, Map<Leg, Leg> byLeg) implements Leg {}

    record Typed(Leg leg) {}

    record Loose(Object value) {}

    static final class Flat extends SelfDescribingMarshallable {
        String text;
        double real;
        long whole;

        List<Object> content() {
            return List.of(text, real, whole);
        }
    }

    static final class Nested extends SelfDescribingMarshallable {
        List<String> list;
        Map<String, Long> map;

        List<Object> content() {
            return Arrays.asList(list, map);
        }
    }

    private final SplittableRandom random = new SplittableRandom(10);

    @ParameterizedTest
    @EnumSource(names = {"TEXT", "BINARY", "JSON", "RAW"})
    void everyRecordOfDeclaredTypesIsDelivered(WireType wire) throws IOException {
        assertThat(refusals(wire, () -> new Typed(leg(2)), message -> message)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"TEXT,80", "BINARY,70", "JSON,80", "RAW,80"})
    void aFieldDeclaredAsObjectIsDeliveredOrRefused(WireType wire, int percent) throws IOException {
        assertMostly(percent, "Loose\\.value", refusals(wire, () -> new Loose(loose(2)), message -> message));
    }

    @ParameterizedTest
    @CsvSource({"TEXT,80", "BINARY,95", "JSON,80", "RAW,75"})
    void aMarshallableIsDeliveredOrRefused(WireType wire, int percent) throws IOException {
        Supplier<Flat> messages = () -> {
            Flat flat = new Flat();
            flat.text = text();
            flat.real = real();
            flat.whole = whole();
            return flat;
        };
        assertMostly(percent, "Flat\\.(text|real|whole)", refusals(wire, messages, Flat::content));
    }

    /** RAW is left out, since Chronicle reads no list or map from it. */
    @ParameterizedTest
    @CsvSource({"TEXT,85", "BINARY,75", "JSON,80"})
    void aMarshallableWithContainersIsDeliveredOrRefused(WireType wire, int percent) throws IOException {
        Supplier<Nested> messages = () -> {
            Nested nested = new Nested();
            nested.list = orNull(some(this::text));
            nested.map = orNull(map(this::text, this::whole));
            return nested;
        };
        assertMostly(percent, "Nested\\.(list|map)", refusals(wire, messages, Nested::content));
    }

    private static void assertMostly(int percentDelivered, String field, List<String> refusals) {
        assertThat(refusals.size()).as("refused").isLessThanOrEqualTo(TRIES * (100 - percentDelivered) / 100);
        assertThat(refusals).allSatisfy(refusal -> assertThat(refusal).containsPattern(field));
    }

    private static <M> List<String> refusals(WireType wire, Supplier<M> messages, Function<M, Object> content)
            throws IOException {
        Loopback channel = new Loopback();
        Connection<Object> connection = Connection.over(
                channel,
                wire,
                List.of(Typed.class, Loose.class, Flat.class, Nested.class),
                Connection.DEFAULT_MAX_BYTES);
        List<String> refusals = new ArrayList<>();
        for (M message : Stream.generate(messages).limit(TRIES).toList()) {
            try {
                connection.send(message);
            } catch (IllegalArgumentException e) {
                refusals.add(e.getMessage());
                assertThat(channel.pending()).isEmpty();
                continue;
            }
            @SuppressWarnings("unchecked") // Any other class fails the test just as well.
            M arrived = (M) connection.receive().orElseThrow();
            assertThat(content.apply(arrived)).isEqualTo(content.apply(message));
        }

        return refusals;
    }

    private Leg leg(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 5)) {
            case 0 -> random.nextBoolean() ? Side.BUY : Side.SELL;
            case 1 ->
                new Numbers(
                        (byte) whole(),
                        (short) whole(),
                        (int) whole(),
                        whole(),
                        random.nextBoolean() ? (float) real() : Float.intBitsToFloat(random.nextInt()),
                        real(),
                        random.nextBoolean() ? OptionalDouble.of(real()) : OptionalDouble.empty(),
                        BigDecimal.valueOf(whole(), random.nextInt(-9, 30)));
            case 2 ->
                new Texts(
                        orNull(text()),
                        piece().charAt(0),
                        Optional.ofNullable(orNull(text())),
                        some(() -> orNull(text())),
                        new HashSet<>(some(this::text)),
                        orNull(bytes()),
                        new UUID(whole(), whole()),
                        Instant.ofEpochMilli(whole()));
            case 3 ->
                new Maps(
                        map(() -> orNull(text()), () -> orNull(real())),
                        new TreeMap<>(map(this::whole, this::text)),
                        map(this::real, () -> some(this::text)),
                        map(() -> piece().charAt(0), random::nextBoolean));
            default -> new Legs(some(() -> orNull(leg(depth - 1))), map(() -> leg(0), () -> leg(depth - 1)));
        };
    }

    private Object loose(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 7)) {
            case 0 -> text();
            case 1 -> real();
            case 2 -> whole();
            case 3 -> orNull(random.nextBoolean());
            case 4 -> some(() -> loose(depth - 1));
            case 5 -> map(this::text, () -> loose(depth - 1));
            default ->
                List.of(text(), text(), text(), 1, 1.5f, Side.BUY, Set.of("a"), BigDecimal.TEN)
                        .get(random.nextInt(8));
        };
    }

    private String piece() {
        return PIECES.get(random.nextInt(PIECES.size()));
    }

    private String text() {
        return String.join("", some(this::piece));
    }

    private long whole() {
        return switch (random.nextInt(3)) {
            case 0 -> random.nextLong() >> random.nextInt(64);
            case 1 -> (1L << random.nextInt(64)) + random.nextInt(-1, 2);
            default -> random.nextInt(-300, 300);
        };
    }

    private double real() {
        return switch (random.nextInt(5)) {
            case 0 -> EDGES[random.nextInt(EDGES.length)];
            case 1 -> Double.longBitsToDouble(random.nextLong());
            case 2 -> random.nextDouble() * Math.pow(10, random.nextInt(-9, 17));
            case 3 -> (double) whole();
            default -> random.nextInt(-1_000_000, 1_000_000) / 100.0;
        };
    }

    private ByteBuffer bytes() {
        byte[] bytes = new byte[random.nextInt(5)];
        random.nextBytes(bytes);
        return ByteBuffer.wrap(bytes);
    }

    private <T> T orNull(T value) {
        return random.nextInt(10) == 0 ? null : value;
    }

    private <T> List<T> some(Supplier<T> items) {
        return new ArrayList<>(Stream.generate(items).limit(random.nextInt(4)).toList());
    }

    private <K, V> Map<K, V> map(Supplier<K> keys, Supplier<V> values) {
        Map<K, V> map = new LinkedHashMap<>();
        some(keys).forEach(key -> map.put(key, values.get()));
        return map;
    }
}
