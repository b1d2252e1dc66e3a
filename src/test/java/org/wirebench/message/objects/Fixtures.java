package org.wirebench.message.objects;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.converter.NanoTime;
import net.openhft.chronicle.wire.converter.ShortText;
import org.wirebench.message.Side;
import org.wirebench.message.read.ObjectSamples;
import org.wirebench.message.read.UserMessage;

/** Users' classes, and the methods that give them to {@code --objects}. */
@SuppressWarnings({"ArrayRecordComponent", "JavaUtilDate"})
public final class Fixtures {
    private Fixtures() {}

    public static UserMessage read(String method) {
        return ObjectSamples.read(Fixtures.class.getName() + "#" + method, null, null, Fixtures.class.getClassLoader());
    }

    enum Way {
        BUY,
        SELL
    }

    sealed interface Leg {}

    record Spot(BigDecimal rate) implements Leg {}

    record Forward(LocalDate on, int points) implements Leg {}

    /** Private, final, and with no equals or constructor without arguments. */
    static final class Desk {
        private final String name;
        private final char grade;

        Desk(String name, char grade) {
            this.name = name;
            this.grade = grade;
        }

        @Override
        public String toString() {
            return name + grade;
        }
    }

    record Trade(
            long id,
            UUID client,
            Way way,
            BigDecimal price,
            BigDecimal fee,
            BigInteger huge,
            Instant at,
            Instant far,
            ZonedDateTime zoned,
            Duration ttl,
            Date booked,
            Optional<String> note,
            OptionalLong limit,
            Desk desk,
            List<Leg> legs,
            Set<String> tags,
            long[] sizes,
            Map<Way, Instant> last,
            byte[] token) {}

    public static final class Bean {
        public String name;
        public Side side;
        public List<Bean> parts = new ArrayList<>();
    }

    static List<Bean> beans() {
        Bean part = new Bean();
        Bean whole = new Bean();
        whole.name = "a";
        whole.side = Side.Buy;
        whole.parts.add(part);
        return List.of(whole, part);
    }

    static List<Trade> trades() {
        Random random = new Random(1);
        return IntStream.range(0, 12)
                .mapToObj(i -> {
                    Instant at = Instant.ofEpochSecond(1_700_000_000L + i, random.nextInt(1_000_000_000));
                    return new Trade(
                            i,
                            new UUID(random.nextLong(), random.nextLong()),
                            Way.values()[i % 2],
                            BigDecimal.valueOf(random.nextInt(), 4),
                            BigDecimal.valueOf(i, i % 3),
                            BigInteger.TEN.pow(20 + i),
                            at,
                            i == 5 ? Instant.MAX : at,
                            at.atZone(ZoneId.of("Asia/Tokyo")),
                            Duration.ofMillis(i),
                            new Date(1000L * i),
                            i % 3 == 0 ? Optional.empty() : Optional.of("n" + i),
                            i % 2 == 0 ? OptionalLong.empty() : OptionalLong.of(i),
                            i == 7 ? null : new Desk("fx" + i, 'A'),
                            List.<Leg>of(new Spot(new BigDecimal("1.10")), new Forward(LocalDate.of(2026, 1, 1 + i), i))
                                    .subList(0, i % 3),
                            Set.of("a", "b", "t" + i),
                            new long[] {i, -i},
                            Map.of(Way.SELL, at),
                            new byte[] {(byte) i, 2});
                })
                .toList();
    }

    static Stream<Leg> legs() {
        return Stream.of(
                new Spot(BigDecimal.ONE),
                new Forward(LocalDate.EPOCH, 3),
                new Spot(BigDecimal.TEN),
                new Spot(BigDecimal.ZERO));
    }

    public static final class Node implements Serializable {
        private static final long serialVersionUID = 1L;

        public String name;
        public ArrayList<Node> children = new ArrayList<>();
    }

    static Node[] trees() {
        Node root = node("root");
        root.children.add(node("branch"));
        root.children.get(0).children.add(node("leaf"));
        return new Node[] {root, node("alone")};
    }

    static Node ring() {
        Node ring = node("ring");
        ring.children.add(ring);
        return ring;
    }

    private static Node node(String name) {
        Node node = new Node();
        node.name = name;
        return node;
    }

    public static final class Tick extends SelfDescribingMarshallable {
        @NanoTime
        public long time;

        @ShortText
        public long symbol;

        public double bid;
    }

    public static Tick tick() {
        Tick tick = new Tick();
        tick.time = NanoTime.INSTANCE.parse("2026-03-02T09:00:00.123485774");
        tick.symbol = ShortText.INSTANCE.parse("EURUSD");
        tick.bid = 1.25;
        return tick;
    }

    record Named(long id, String text) {}

    static List<Named> beyondLatin1() {
        return List.of(new Named(1, "plain"), new Named(2, "\u6771\u4EAC"));
    }

    static List<Named> none() {
        return List.of();
    }

    static List<Named> withNull() {
        return Arrays.asList(new Named(1, "a"), null);
    }

    static List<Named> throwing() {
        throw new IllegalStateException("no database");
    }

    static List<String> texts() {
        return List.of("a");
    }

    record Opaque(Object lock) {}

    static Opaque opaque() {
        return new Opaque(new Object());
    }

    static Stream<Named> endless() {
        return Stream.generate(() -> new Named(1, "again"));
    }

    static List<Named> exiting() {
        System.exit(0);
        return List.of();
    }

    static List<Named> hanging() {
        return new CompletableFuture<List<Named>>().join();
    }

    /** No two JVMs get the same. */
    static List<Named> random() {
        return Stream.generate(
                        () -> new Named(System.nanoTime(), UUID.randomUUID().toString()))
                .limit(20)
                .toList();
    }
}
