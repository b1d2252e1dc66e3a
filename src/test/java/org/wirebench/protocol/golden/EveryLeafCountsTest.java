package org.wirebench.protocol.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.protobuf.DoubleValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.value.Script;
import org.wirebench.protocol.value.Snapshot;
import org.wirebench.text.Value;

/** Random messages, each changed in every one of its leaves in turn. The two values of a leaf are easy to confuse. */
class EveryLeafCountsTest {
    private static final List<List<Object>> CONFUSABLE = List.of(
            List.of("", " ", "\t", "\n", "\r", "\r\n", "\u0085", "\u2028", "\u00A0", "\u3000", "\uFEFF", "\0"),
            List.of(
                    "a #b", "a #c", "a", "a ", "#a", "#b", "\" #a", "\" #b", "\\\" #a", "\\\" #b", "a\n#b", "a\n#c",
                    "a\n\n"),
            List.of(
                    "02134",
                    "2134",
                    "2134.0",
                    "0x856",
                    "1e3",
                    "1E3",
                    "null",
                    "~",
                    "true",
                    "True",
                    "NaN",
                    "--- !!data",
                    "a: b",
                    "? a"),
            List.of(
                    "\uD800",
                    "\uD801",
                    "?",
                    "\uFFFD",
                    "\uD83D\uDE00",
                    "\u00E9",
                    "e\u0301",
                    "k".repeat(1100),
                    "k".repeat(1101)),
            List.of(
                    0.0,
                    -0.0,
                    Double.MIN_VALUE,
                    0.3,
                    0.1 + 0.2,
                    1 / 3000.0,
                    Math.nextUp(1 / 3000.0),
                    Double.valueOf("1e23"),
                    Double.valueOf("2e23"),
                    Double.MAX_VALUE,
                    Double.NaN,
                    Double.POSITIVE_INFINITY,
                    Double.NEGATIVE_INFINITY),
            List.of(0.1f, Math.nextUp(0.1f), 0f, -0f, Float.MIN_VALUE, Float.MAX_VALUE),
            List.of(0L, 1L << 53, (1L << 53) + 1, Long.MIN_VALUE, Long.MAX_VALUE, Long.MAX_VALUE - 1),
            List.of(true, false),
            List.of('a', 'A', '"', '\\', '\uD800'),
            List.of(DayOfWeek.MONDAY, DayOfWeek.FRIDAY),
            List.of(new BigDecimal("1.0"), new BigDecimal("1.00"), new BigDecimal("1E-400"), BigDecimal.ZERO),
            List.of(BigInteger.TEN.pow(30), BigInteger.TEN.pow(30).add(BigInteger.ONE)),
            List.of(ByteBuffer.allocate(0), ByteBuffer.allocate(1), ByteBuffer.allocate(2), ByteBuffer.wrap(new byte[] {
                -1
            })),
            List.of(new UUID(0, 1), new UUID(1, 0)),
            List.of(Instant.EPOCH, Instant.ofEpochSecond(0, 1), Instant.MAX),
            List.of(Timestamp.from(Instant.EPOCH), Timestamp.from(Instant.ofEpochSecond(0, 1))),
            List.of(Instant.EPOCH.atZone(ZoneId.of("UTC")), Instant.EPOCH.atZone(ZoneOffset.UTC)),
            List.of(Duration.ZERO, Duration.ofNanos(1)),
            List.of(Year.of(1), Year.of(-1)),
            List.of(Locale.FRANCE, Locale.FRENCH, Locale.ROOT),
            List.of(Path.of("a"), Path.of("a", "."), Path.of("")),
            List.of(OptionalInt.empty(), OptionalInt.of(0)),
            List.of(DoubleValue.of(0.3), DoubleValue.of(0.1 + 0.2)),
            List.of(
                    JsonNodeFactory.instance.textNode("1"),
                    JsonNodeFactory.instance.numberNode(1),
                    JsonNodeFactory.instance.nullNode()));

    record Message(Object first, Object second) {}

    /** Makes the same message from the same seed, but for one leaf. */
    private static final class Maker {
        private final Random random;
        private final int changed;
        private int leaves;

        Maker(long seed, int changed) {
            random = new Random(seed);
            this.changed = changed;
        }

        Message message(int depth) {
            return new Message(any(depth + 1), any(depth + 1));
        }

        private Object any(int depth) {
            return switch (depth > 3 ? -1 : random.nextInt(10)) {
                case 0 -> message(depth);
                case 1 -> some(() -> any(depth + 1));
                case 2 -> new HashSet<>(some(leavesOfAKind()));
                case 3 -> new LinkedHashSet<>(some(() -> any(depth + 1)));
                case 4 -> filled(new HashMap<>(), depth);
                case 5 -> filled(new LinkedHashMap<>(), depth);
                case 6 -> Optional.of(any(depth + 1));
                default -> leavesOfAKind().get();
            };
        }

        private Map<Object, Object> filled(Map<Object, Object> map, int depth) {
            some(leavesOfAKind()).forEach(key -> map.put(key, any(depth + 1)));
            return map;
        }

        private List<Object> some(Supplier<Object> items) {
            return Stream.generate(items).limit(random.nextInt(4)).toList();
        }

        private Supplier<Object> leavesOfAKind() {
            // Text and doubles come first, and more often.
            List<Object> values = CONFUSABLE.get(random.nextInt(random.nextBoolean() ? 5 : CONFUSABLE.size()));
            return () -> values.get((random.nextInt(values.size()) + (leaves++ == changed ? 1 : 0)) % values.size());
        }
    }

    private static String yaml(Message message) {
        Recording recording = new Recording();
        recording.pass(Script.Direction.RECEIVED, false, message);
        return recording.finish().toYaml();
    }

    private static boolean replays(Value written, Message reply) {
        Snapshot snapshot = Recording.SNAPSHOTS.series().of(reply);
        return new Respeller(new Placeholders(), snapshot)
                .like(written, snapshot.value())
                .equals(written);
    }

    @Test
    void changingAnyOneLeafFailsARecordedAndAReplayedTest(@TempDir Path folder) {
        GoldenFile file = new GoldenFile(
                folder.resolve("a.yaml"), new GoldenOptions(new UpdateRequest(false, false), Optional.empty()), "A#a");
        int changes = 0;
        for (long seed : new Random(1).longs(300).toArray()) {
            Maker maker = new Maker(seed, -1);
            Message message = maker.message(0);
            file.update(yaml(message));
            file.verify(yaml(new Maker(seed, -1).message(0)));
            Value written = Script.parse(file.read().orElseThrow().getBytes(UTF_8))
                    .messages()
                    .get(0)
                    .document()
                    .body();
            assertThat(replays(written, message)).as("%s", yaml(message)).isTrue();
            for (int leaf = 0; leaf < maker.leaves; leaf++) {
                Message other = new Maker(seed, leaf).message(0);
                if (!other.equals(message)) { // A set or map may have dropped that leaf as a repeat.
                    assertThatThrownBy(() -> file.verify(yaml(other)), "%s", other)
                            .isInstanceOf(AssertionFailedError.class);
                    assertThat(replays(written, other)).as("%s", yaml(other)).isFalse();
                    changes++;
                }
            }
        }
        assertThat(changes).isGreaterThan(1500);
    }
}
