package org.wirebench.message.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.BadInputException;
import org.wirebench.message.Payload;
import org.wirebench.message.PayloadFile;
import org.wirebench.message.UserPayload;
import org.wirebench.message.Values;
import org.wirebench.message.read.ClassSamples;
import org.wirebench.message.read.UserMessage;
import org.wirebench.message.type.ObjectValues;
import org.wirebench.message.type.Subclasses;
import org.wirebench.protocol.value.JavaType;

class ObjectsTest {
    @TempDir
    Path folder;

    @Test
    void eachValueTypeTakesTheSmallestFormThatKeepsEveryValue() {
        assertThat(Fixtures.read("trades").notes())
                .contains(
                        "client: UUID goes as 16 bytes in a binary format.",
                        "price: BigDecimal goes as an integer scaled by 10^4 in a binary format.",
                        "fee: BigDecimal goes as an integer and its scale in a binary format.",
                        "huge: BigInteger goes as bytes in a binary format.",
                        "at, last.*: Instant goes as epoch nanoseconds in a binary format.",
                        "far: Instant goes as epoch seconds and nanoseconds in a binary format.",
                        "desk: optional, because a message has no value there.");
    }

    @Test
    void aSealedRootIsAMixInItsOwnOrder() {
        UserMessage legs = Fixtures.read("legs");
        assertThat(legs.source()).contains("Forward 25.0%, Spot 75.0%");
        assertThat(legs.payload().pool(1)).map(legs.payload()::kindOf).containsExactly(1, 0, 1, 1);
    }

    @Test
    void anEndlessStreamFillsThePoolAndStops() {
        assertThat(Fixtures.read("endless").leftOut()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trade    | Did you mean 'trades'?
            none     | it gave no messages
            withNull | message 2 is null
            throwing | threw java.lang.IllegalStateException: no database, at org.wirebench.message.objects.Fixtures.throwing(Fixtures.java:
            texts    | message 1 is a java.lang.String
            opaque   | field lock: what a java.lang.Object holds cannot be read
            """)
    void aMethodThatGivesNoMessagesIsRefusedWithTheCause(String method, String cause) {
        assertThatThrownBy(() -> Fixtures.read(method))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("#" + method, cause);
    }

    record Holder(Object any, Optional<String> maybe, Set<Integer> set) {}

    @Test
    @SuppressWarnings("NullOptional") // As a library may leave it.
    void comparingSeesEveryChangeButTheOrderOfASet() {
        Holder sent = new Holder(5L, Optional.empty(), new LinkedHashSet<>(List.of(1, 2)));
        assertThat(difference(sent, new Holder(5L, Optional.empty(), new LinkedHashSet<>(List.of(2, 1)))))
                .isEmpty();
        assertThat(difference(sent, new Holder(5, Optional.empty(), sent.set)))
                .contains("any: {Long=5} came back as {Integer=5}");
        assertThat(difference(sent, new Holder(5L, null, sent.set)).orElseThrow())
                .startsWith("maybe:");
        assertThat(difference(new Fixtures.Spot(new BigDecimal("1.10")), new Fixtures.Spot(new BigDecimal("1.1"))))
                .isPresent();
        assertThat(difference(new Fixtures.Desk("a", 'A'), new Fixtures.Desk("a", 'A')))
                .isEmpty();
        assertThat(difference(new Fixtures.Desk("a", 'A'), new Fixtures.Desk("a", 'B'))
                        .orElseThrow())
                .startsWith("grade:");
    }

    record NotPositive(long n) {
        NotPositive {
            if (n > 0) {
                throw new IllegalArgumentException("too large");
            }
        }
    }

    @Test
    void aClassIsTimedForRealWhereItCanBeBuilt() {
        assertThat(ClassSamples.seeded(Fixtures.Leg.class, null, 1).source())
                .contains("real instances of", "Forward 50.0%, Spot 50.0%");
        assertThat(ClassSamples.seeded(NotPositive.class, null, 1).source()).contains("stand-in", "too large");
    }

    @Test
    void aMarshallableIsReadFromItsOwnText() throws IOException {
        Path file =
                Files.writeString(folder.resolve("ticks.yaml"), "---\n" + Fixtures.tick() + "---\n" + Fixtures.tick());
        assertThat(Files.readString(file)).contains("symbol: EURUSD");
        assertThat(ClassSamples.read(Fixtures.Tick.class, null, file, null, 1)
                        .payload()
                        .sample())
                .containsEntry("symbol", Fixtures.tick().symbol)
                .containsEntry("time", Fixtures.tick().time);
    }

    @Test
    void aForkGetsTheSamePayload() throws IOException {
        Payload sent = Fixtures.read("trades").payload();
        PayloadFile.write(sent, folder);
        UserPayload read = (UserPayload) PayloadFile.read(sent.id(), folder);
        assertThat(read.shape()).isEqualTo(sent.shape());
        assertThat(read.subject()).isEqualTo(((UserPayload) sent).subject());
        assertThat(Values.difference(sent.pool(1), read.messages())).isEmpty();
    }

    private static Optional<String> difference(Object sent, Object received) {
        JavaType type = JavaType.of(sent.getClass());
        return Values.difference(
                new ObjectValues(Subclasses.SEALED_ONLY).of(type, sent),
                new ObjectValues(Subclasses.SEALED_ONLY).of(type, received));
    }
}
