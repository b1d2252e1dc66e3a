package org.wirebench.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.protocol.GoldenRuns.onlyMessage;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import net.openhft.chronicle.wire.BytesInBinaryMarshallable;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.WireType;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PinnedBytesTest {
    private static final String ARCHIVE = "GoldenRuns/Inline/test+bytes.yaml";

    private GoldenRuns runs;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        runs = new GoldenRuns(folder);
    }

    interface First {
        final class Quote extends SelfDescribingMarshallable {
            int id = 7;
            double price = 1.25;
        }

        final class Packed extends BytesInBinaryMarshallable {
            int bid = 1;
            int ask = 2;
        }

        record Order(int bid, int ask) {}
    }

    interface Added {
        final class Quote extends SelfDescribingMarshallable {
            long id = 7;
            double price = 1.25;
            String note;
        }

        record Order(
                int bid,
                int ask,
                Optional<String> note,
                @Nullable String desk) {}
    }

    interface Renamed {
        final class Quote extends SelfDescribingMarshallable {
            int id = 7;
            double px;
        }

        record Order(int bid, int offer) {}
    }

    interface SameDefault {
        final class Quote extends SelfDescribingMarshallable {
            int id = 7;
            double px = 1.25;
        }
    }

    interface Reordered {
        final class Quote extends SelfDescribingMarshallable {
            double price = 1.25;
            int id = 7;
        }

        final class Packed extends BytesInBinaryMarshallable {
            int ask = 2;
            int bid = 1;
        }
    }

    interface Swapped {
        record Order(int ask, int bid) {}
    }

    interface Required {
        record Order(int bid, int ask, String desk) {}
    }

    private static ThrowingConsumer<Transcript> pins(WireType wire, Object... messages) {
        return transcript -> Stream.of(messages).forEach(transcript.pinBytes(wire)::sent);
    }

    private static ThrowingConsumer<Transcript> pins(Object... messages) {
        return pins(WireType.BINARY, messages);
    }

    private String accept(ThrowingConsumer<Transcript> test) throws IOException {
        assertThat(runs.updating().run(test)).isEmpty();
        assertThat(runs.run(test)).isEmpty();
        return runs.read(ARCHIVE);
    }

    @Test
    void anOptionalFieldPassesAndAnUpdateOnlyAdds() throws IOException {
        String first = accept(pins(new First.Quote(), new First.Order(1, 2)));
        assertThat(accept(pins(new First.Quote(), new First.Order(1, 2)))).isEqualTo(first);
        String second = accept(pins(new Added.Quote(), new Added.Order(1, 2, Optional.of("a"), "b")));
        assertThat(second).startsWith(first).contains("version: 2");
        assertThat(onlyMessage(runs.run(pins(new First.Quote(), new First.Order(1, 2)))))
                .contains("version 2", "Order.note: was a")
                .doesNotContain("version 1");
    }

    @Test
    void aRenameFailsUntilItsVersionIsRetired() throws IOException {
        String first = accept(pins(new First.Quote(), new First.Order(1, 2)));
        ThrowingConsumer<Transcript> renamed = pins(new Renamed.Quote(), new Renamed.Order(1, 2));
        assertThat(onlyMessage(runs.updating().run(renamed)))
                .contains("version 1", "Quote.price: was 1.25", "px: 0.0", "Order.ask: was 2", "'retired: why'");
        assertThat(runs.read(ARCHIVE)).isEqualTo(first);
        String retired = first.replace("version: 1\n", "version: 1\nretired: the queue was drained\n");
        runs.write(ARCHIVE, "\uFEFF" + retired.replace("\n", "\r\n"));
        assertThat(accept(renamed)).contains(retired.replace("\n", "\r\n"), "version: 2\r\n");
    }

    @Test
    void aDefaultThatEqualsTheOldValueHidesNoRename() throws IOException {
        accept(pins(new First.Quote()));
        assertThat(onlyMessage(runs.updating().run(pins(new SameDefault.Quote()))))
                .contains("Quote.price: was 1.25");
    }

    @Test
    void anotherOrderOfFieldsMattersOnlyWhereChronicleWritesNoNames() throws IOException {
        accept(pins(new First.Quote(), new First.Packed()));
        accept(pins(new Reordered.Quote(), new First.Packed()));
        assertThat(onlyMessage(runs.updating().run(pins(new Reordered.Quote(), new Reordered.Packed()))))
                .contains("Packed.bid: was 1, and came back as 2");
    }

    @Test
    void theArchiveIsCheckedEvenWithoutTheCall() throws IOException {
        accept(pins(new First.Quote()));
        assertThat(onlyMessage(runs.updating().run(transcript -> transcript.sent(new Renamed.Quote()))))
                .contains("Quote.price");
    }

    @Test
    void aRawWireFollowsPlacesAndNotNames() throws IOException {
        accept(pins(WireType.RAW, new First.Order(1, 2), new First.Order(1, 0)));
        accept(pins(WireType.RAW, new Renamed.Order(1, 2)));
        assertThat(onlyMessage(runs.run(pins(WireType.RAW, new Swapped.Order(2, 1)))))
                .contains("Order.bid: was 1, and came back as 2");
    }

    @Test
    void aFieldThatAConnectionWouldRequireFails() throws IOException {
        accept(pins(new First.Order(1, 2)));
        assertThat(onlyMessage(runs.updating().run(pins(new Required.Order(1, 2, "a")))))
                .contains("field 'desk' is missing", "Optional or @Nullable");
    }

    @Test
    void bytesThatAreNotYetPinnedFailAndCiPinsNone() throws IOException {
        assertThat(runs.updating().run(transcript -> transcript.sent(new First.Quote())))
                .isEmpty();
        assertThat(onlyMessage(runs.updating().with("env.CI", "true").run(pins(new First.Quote()))))
                .contains("Quote (BINARY) are not yet in");
        assertThat(runs.updating().run(transcript -> {
                    pins(new First.Quote()).accept(transcript);
                    throw new IOException();
                }))
                .hasSize(1);
        assertThat(runs.files()).doesNotContain(ARCHIVE);
    }

    @Test
    void aClassThatIsNoLongerSentMustBeNamed() throws IOException {
        accept(pins(new First.Quote(), new First.Order(1, 2)));
        assertThat(onlyMessage(runs.updating().run(pins(new First.Quote()))))
                .contains("nothing in this test reads a Order");
        accept(transcript ->
                transcript.pinBytes(WireType.BINARY, First.Order.class).sent(new First.Quote()));
    }

    record Session(
            String token,
            UUID id,
            Instant at,
            LocalDate day,
            long pin,
            BigDecimal cash,
            Map<String, Integer> byToken,
            Set<String> tags) {}

    @Test
    void scrubbedValuesAreMadeUpAndAddNoVersion() throws IOException {
        Random random = new Random(1);
        ThrowingConsumer<Transcript> test = transcript -> {
            String token = "secret" + random.nextInt();
            List<String> tags = new ArrayList<>(List.of("Aa", "BB"));
            Collections.shuffle(tags, random);
            transcript
                    .pinBytes(WireType.BINARY)
                    .sent(new Session(
                            token,
                            UUID.randomUUID(),
                            Instant.now(),
                            LocalDate.ofEpochDay(random.nextInt(9999)),
                            random.nextLong(),
                            BigDecimal.valueOf(random.nextInt(), 2),
                            Map.of(token, 1),
                            new HashSet<>(tags)));
            transcript.scrub("token", "id", "pin", "cash").mask("at", "day");
        };
        String first = accept(test);
        assertThat(first).doesNotContain("secret", HexFormat.of().formatHex("secret".getBytes(UTF_8)));
        for (int run = 0; run < 5; run++) {
            assertThat(accept(test)).isEqualTo(first);
        }
    }

    record Sided(Oms.Side side) {}

    @Test
    void misuseFailsClearly() {
        assertThat(onlyMessage(runs.updating()
                        .run(transcript -> pins(new Sided(Oms.Side.SELL)).accept(transcript.mask("side")))))
                .contains("Sided.side is scrubbed or masked")
                .doesNotContain("SELL");
        assertThat(onlyMessage(runs.run(transcript -> transcript.pinBytes().sent(new First.Quote()))))
                .contains("Quote has no bytes to pin");
        assertThat(onlyMessage(runs.run(transcript -> {
                    transcript.sent("a");
                    transcript.pinBytes(WireType.RAW);
                })))
                .contains("before the first message");
    }

    @ParameterizedTest
    @CsvSource({
        "version: 1, version: one",
        "hex: , hexx: ",
        "messages: [, messages: {",
        "version: 1, 'version: 1\nretired: false'",
        "via: BINARY, via: NOPE"
    })
    void aDamagedArchiveFailsAndStays(String from, String to) throws IOException {
        String damaged = accept(pins(new First.Quote())).replace(from, to);
        runs.write(ARCHIVE, damaged);
        assertThat(onlyMessage(runs.updating().run(pins(new Added.Quote())))).contains("test+bytes.yaml");
        assertThat(runs.read(ARCHIVE)).isEqualTo(damaged);
    }
}
