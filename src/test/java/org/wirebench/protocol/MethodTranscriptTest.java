package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.wirebench.protocol.GoldenRuns.onlyMessage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import net.openhft.chronicle.bytes.MethodId;
import net.openhft.chronicle.wire.WireType;
import net.openhft.chronicle.wire.converter.NanoTime;
import net.openhft.chronicle.wire.converter.ShortText;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

class MethodTranscriptTest {
    private static final String FILE = "GoldenRuns/Inline/test.yaml";

    private GoldenRuns runs;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        runs = new GoldenRuns(folder);
    }

    private static void trade(Transcript transcript) {
        OmsIn in = transcript.sending(OmsIn.class, new Oms(transcript.receiving(Oms.Out.class)));
        Oms.NewOrder order = new Oms.NewOrder();
        order.clOrdId = "c1";
        order.symbol = ShortText.INSTANCE.parse("EURUSD");
        order.sendingTime = NanoTime.INSTANCE.parse("2026-01-05T09:30:00.5");
        in.newOrder(order);
        in.halt(order.symbol, 5);
        in.newOrder(order);
    }

    @Test
    void recordsEachCallInOrderWithConvertersAsText() throws IOException {
        assertThat(runs.updating().run(MethodTranscriptTest::trade)).isEmpty();
        assertThat(runs.read(FILE))
                .containsSubsequence(
                        "sent: newOrder\n--- !!data\nnewOrder: {\n  clOrdId: c1,\n  symbol: EURUSD,\n  sendingTime: \"2026-01-05T09:30:00.5\"",
                        "received: executionReport",
                        "leaves: 1",
                        "leaves: 0",
                        "halt: [ EURUSD, 5 ]",
                        "halted: EURUSD",
                        "received: alert\n--- !!data\nto: risk\nalert: [ c1, 0.0 ]");
        for (WireType wire : List.of(WireType.TEXT, WireType.BINARY, WireType.JSON)) {
            assertThat(runs.run(transcript ->
                            trade(transcript.over(wire).assertSurvives(wire).assertPlainChronicle(wire))))
                    .as("%s", wire)
                    .isEmpty();
        }
        runs.write(FILE, runs.read(FILE).replace("leaves: 1", "leaves: 2"));
        assertThat(onlyMessage(runs.run(MethodTranscriptTest::trade)))
                .contains("received executionReport.leaves: expected 2 but was 1");
    }

    record Price(double value) {}

    interface Prices {
        void price(Price price);
    }

    interface Overloaded {
        void price(double price);

        void price(long price);
    }

    @Test
    void whatChronicleCannotCarryFailsEvenIfTheServiceSwallowsIt() {
        assertThat(onlyMessage(runs.updating()
                        .run(transcript -> assertThatThrownBy(
                                () -> transcript.receiving(Prices.class).price(new Price(1))))))
                .contains("plain Chronicle Wire cannot carry the record Price");
        assertThat(onlyMessage(runs.run(transcript -> transcript.receiving(Overloaded.class))))
                .contains("Overloaded.price is overloaded");
        assertThat(onlyMessage(runs.run(transcript -> transcript.receiving(Price.class))))
                .contains("is no interface");
    }

    interface Closing extends AutoCloseable {
        void text(String text);

        @Override
        void close();
    }

    @Test
    void aListenerGetsEachCallAndCloseIsNoMessage() throws IOException {
        List<String> heard = new ArrayList<>();
        Closing listener = new Closing() {
            @Override
            public void text(String text) {
                heard.add(text);
            }

            @Override
            public void close() {
                heard.add("closed");
            }
        };
        assertThat(runs.updating().run(transcript -> {
                    try (Closing out = transcript.receiving(Closing.class, listener)) {
                        out.text("a");
                        out.text(null);
                    }
                }))
                .isEmpty();
        assertThat(heard).containsExactly("a", null, "closed");
        assertThat(runs.read(FILE)).doesNotContain("close");
    }

    interface First {
        interface Api {
            void stop(int code);

            @MethodId(7)
            void start(String name);
        }
    }

    interface Second {
        interface Api {
            void stop(int code);

            @MethodId(7)
            void begin(String name);
        }
    }

    interface SwappedIds {
        interface Api {
            @MethodId(7)
            void stop(String name);

            @MethodId(8)
            void start(String name);
        }
    }

    interface Third {
        interface Api {
            void halt(int code);
        }
    }

    @Test
    void aRenamedMethodFailsTheArchiveUnlessItHasAnId() {
        assertThat(runs.updating().run(transcript -> {
                    First.Api api = transcript.pinBytes(WireType.BINARY).receiving(First.Api.class);
                    api.start("a");
                    api.stop(3);
                }))
                .isEmpty();
        assertThat(runs.updating()
                        .run(transcript -> transcript
                                .pinBytes(WireType.BINARY)
                                .receiving(Second.Api.class)
                                .begin("a")))
                .isEmpty();
        assertThat(onlyMessage(runs.updating()
                        .run(transcript -> transcript
                                .pinBytes(WireType.BINARY)
                                .receiving(Third.Api.class)
                                .halt(3))))
                .contains("Api.stop: was 3, and nothing came back");
    }

    @Test
    void anIdThatMovesToAnotherMethodFailsTheArchive() {
        assertThat(runs.updating()
                        .run(transcript -> transcript
                                .pinBytes(WireType.BINARY)
                                .receiving(First.Api.class)
                                .start("a")))
                .isEmpty();
        assertThat(onlyMessage(runs.updating()
                        .run(transcript -> transcript
                                .pinBytes(WireType.BINARY)
                                .receiving(SwappedIds.Api.class)
                                .start("a"))))
                .contains("{ start: a } came back as a call of another method, { stop: a }");
    }

    @Test
    void aChainThatIsLeftOpenFails() {
        assertThat(onlyMessage(runs.updating()
                        .run(transcript -> transcript
                                .note("No alert follows.")
                                .receiving(Oms.Out.class)
                                .to("desk"))))
                .contains("Out.to started a chain that no call ended");
    }

    @Test
    void callsAreArchivedWithoutTheirScrubbedValues() throws IOException {
        ThrowingConsumer<Transcript> test = transcript -> trade(transcript
                .pinBytes(WireType.BINARY)
                .scrub("clOrdId", "alert[0]")
                .mask("*Time"));
        assertThat(runs.updating().run(test)).isEmpty();
        assertThat(runs.run(test)).isEmpty();
        assertThat(runs.read("GoldenRuns/Inline/test+bytes.yaml"))
                .contains("symbol: EURUSD")
                .doesNotContain(": c1", " c1,", "2026");
    }

    static final class Holder {
        Optional<String> note = Optional.empty();
    }

    static final class Plain {
        String name = "a";
        List<Integer> sizes = new ArrayList<>(List.of(1, 2));
    }

    @Test
    void onlyWhatChronicleCarriesByItselfIsPlain() {
        Function<Object, List<Throwable>> plain = message -> runs.updating()
                .run(transcript ->
                        transcript.assertPlainChronicle(WireType.BINARY).sent(message));
        assertThat(plain.apply(new Plain())).isEmpty();
        assertThat(plain.apply(new Oms.NewOrder())).isEmpty();
        assertThat(onlyMessage(plain.apply(new Price(1))))
                .contains("does not survive plain Chronicle", "the record Price");
        assertThat(onlyMessage(plain.apply(new Holder()))).contains("an Optional");
    }

    @Test
    void aRecordOverAWireGetsANotice() {
        GoldenRuns.Inline.body = transcript -> transcript.over(WireType.BINARY).sent(new Price(1));
        assertThat(runs.printed(selectClass(GoldenRuns.Inline.class)))
                .containsOnlyOnce("cannot carry the record Price")
                .contains("assertPlainChronicle");
        GoldenRuns.Inline.body = transcript -> transcript.over(WireType.BINARY).sent(new Plain());
        assertThat(runs.printed(selectClass(GoldenRuns.Inline.class))).doesNotContain("NOTE");
        GoldenRuns.Inline.body = transcript -> transcript.sent(new Price(1));
        assertThat(runs.printed(selectClass(GoldenRuns.Inline.class))).doesNotContain("NOTE");
    }
}
