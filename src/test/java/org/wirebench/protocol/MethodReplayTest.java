package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.wirebench.protocol.GoldenRuns.onlyMessage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.wire.Marshallable;
import net.openhft.chronicle.wire.SelfDescribingMarshallable;
import net.openhft.chronicle.wire.WireIn;
import net.openhft.chronicle.wire.WireOut;
import net.openhft.chronicle.wire.WireType;
import net.openhft.chronicle.wire.converter.ShortText;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MethodReplayTest {
    private static final String CASE = "GoldenRuns/InlineCases/cases/";
    private static final String IN = """
            # An order fills at once.
            ---
            newOrder: {
              clOrdId: 1.10,
              symbol: GBPJPY,
              sendingTime: 2026-03-01T08:00:00.000000001,
              side: SELL,
              price: 0.30000000000000004,
              qty: 7
            }
            ...
            ---
            halt: [ GBPJPY, 5 ]
            ...
            # Only the first halt is announced.
            ---
            halt: [ GBPJPY, 5 ]
            ...
            """;
    private static final String OUT = """
            # An order fills at once.
            ---
            executionReport: {
              clOrdId: "1.10",
              symbol: GBPJPY,
              transactTime: 2026-03-01T08:00:00.000001001,
              leaves: 7
            }
            ...
            executionReport: {
              clOrdId: "1.10",
              symbol: GBPJPY,
              transactTime: 2026-03-01T08:00:00.000001001,
              leaves: 0
            }
            ...
            ---
            halted: GBPJPY
            ...
            # Only the first halt is announced.
            ---
            ...
            """;

    private GoldenRuns runs;

    @BeforeEach
    void newFolder(@TempDir Path folder) {
        runs = new GoldenRuns(folder);
    }

    private static Stream<DynamicTest> oms(Replay replay) {
        return replay.methods(OmsIn.class, Oms.Out.class, Oms::new);
    }

    private List<Throwable> check() {
        return runs.replay(MethodReplayTest::oms);
    }

    private String updated(String in) throws IOException {
        runs.write(CASE + "in.yaml", in);
        assertThat(runs.updating().replay(MethodReplayTest::oms)).isEmpty();
        assertThat(check()).isEmpty();
        return runs.read(CASE + "out.yaml");
    }

    @Test
    void anUpdateWritesOnlyOutWithTheCommentsOfIn() throws IOException {
        runs.write(CASE + "in.yaml", IN);
        assertThat(onlyMessage(check())).contains("There is no golden file", "out.yaml");
        assertThat(updated(IN)).isEqualTo(OUT);
        assertThat(runs.files()).containsExactly(CASE + "in.yaml", CASE + "out.yaml");
        assertThat(runs.read(CASE + "in.yaml")).isEqualTo(IN);
        assertThat(updated(IN.replace("at once", "now"))).isEqualTo(OUT.replace("at once", "now"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "leaves: 7 | leaves: 8 | line 3, executionReport.leaves: expected 8 but was 7",
                "halted: GBPJPY | halted: EURUSD | line 18, halted: expected EURUSD but was GBPJPY",
                "halted: GBPJPY | pong: \"\" | line 18, expected pong but was halted",
                "halted: GBPJPY | # none | after halt at in.yaml:13, expected nothing more but was halted",
                "halted: GBPJPY | stopped: GBPJPY | out.yaml:18: unknown method 'stopped'",
                "000001001 | 000001002 | executionReport.transactTime"
            })
    void aChangedReplyFailsWithItsPathAndAnUpdateMendsIt(String from, String to, String message) throws IOException {
        runs.write(CASE + "in.yaml", IN);
        runs.write(CASE + "out.yaml", OUT.replace(from, to));
        assertThat(onlyMessage(check())).contains(message, "-Dgolden.update=true");
        assertThat(updated(IN).replace("# none\n", "")).isEqualTo(OUT);
    }

    @Test
    void aReplyThatMovesToAnotherMessageFails() throws IOException {
        runs.write(CASE + "in.yaml", IN);
        runs.write(
                CASE + "out.yaml",
                OUT.replace("halted: GBPJPY\n", "").replaceFirst("\\.\\.\\.\n$", "halted: GBPJPY\n...\n"));
        assertThat(onlyMessage(check()))
                .contains("expected nothing more but was halted", "expected halted but was nothing");
    }

    @Test
    void chroniclesSpellingsAndOtherLayoutsPass() throws IOException {
        runs.write(
                CASE + "in.yaml",
                "\uFEFF"
                        + IN.replace("newOrder: {", "newOrder: !com.acme.Oms$NewOrder {")
                                .replace("5 ]", "!int 5 ]")
                                .replace("...\n", "")
                                .replace("\n", "\r\n"));
        runs.write(
                CASE + "out.yaml",
                "\uFEFF" + OUT.replace("\"1.10\"", "1.10").replace("---\n", "").replace("\n", "\r\n"));
        assertThat(check()).isEmpty();
        runs.write(CASE + "out.yaml", OUT.replace("---\n", "") + "halted: GBPJPY\n");
        assertThat(onlyMessage(check())).contains("expected halted but was nothing");
    }

    @Test
    void anUpdateKeepsTheSpellingAndOwnCommentsOfOut() throws IOException {
        String own = ("# Heading.\n" + OUT + "# Footer.\n")
                .replace("halted: GBPJPY", "# Mine.\nhalted:   'GBPJPY' # too")
                .replace("leaves: 7", "leaves: 7 # all");
        runs.write(CASE + "out.yaml", own);
        assertThat(updated(IN.replace("qty: 7", "qty: 9"))).isEqualTo(own.replace("leaves: 7", "leaves: 9"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"setup.yaml", "_setup.yaml"})
    void setupRunsFirstAndItsRepliesAreDropped(String name) throws IOException {
        runs.write(CASE + name, "halt: [ '123', 1 ]\n");
        assertThat(updated("newOrder: { clOrdId: a, symbol: 123, price: 0.1 }\n"))
                .isEqualTo("---\nto: risk\nalert: [ a, 0.1 ]\n...\n");
    }

    @Test
    void chainsSeveralCallsAndFieldsLeftOut() throws IOException {
        assertThat(updated("from: me\nalert: [ hi, 0.30000000000000004 ]\nping: \"\"\nnewOrder: { clOrdId: a }\n"))
                .startsWith("---\nto: me\nalert: [ hi, 0.30000000000000004 ]\n...\npong: \"\"\n...\n")
                .contains("leaves: 1\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "halt: [ GBPJPY, 5 ] | hlat: [ GBPJPY, 5 ] | in.yaml:13: unknown method 'hlat'. OmsIn has from, halt, newOrder, ping",
                "halt: [ GBPJPY, 5 ] | halt: [ GBPJPY ] | in.yaml:13: halt takes 2 arguments",
                "halt: [ GBPJPY, 5 ] | halt: [ GBPJPY, 5.5 ] | in.yaml:13: halt[1]: 5.5 does not fit",
                "halt: [ GBPJPY, 5 ] | halt: [ GBPJPY, 5 | not YAML",
                "halt: [ GBPJPY, 5 ] | from: me | in.yaml:13: this method returns Desk",
                "halt: [ GBPJPY, 5 ] | just text | in.yaml:12: a call is",
                "qty: 7 | quantity: 7 | in.yaml:9: newOrder.quantity: no such field",
                "qty: 7 | price: 7 | the key price appears twice",
                "side: SELL | side: SHORT | in.yaml:7: newOrder.side",
                "symbol: GBPJPY | symbol: FARTOOLONGFORIT | in.yaml:5: newOrder.symbol",
                "clOrdId: 1.10 | clOrdId: ~ | in.yaml:3: the handler failed on this newOrder: java.lang.NullPointerException"
            })
    void badInputNamesFileAndLineAndWritesNothing(String from, String to, String message) throws IOException {
        runs.write(CASE + "in.yaml", IN.replace(from, to));
        assertThat(onlyMessage(runs.updating().replay(MethodReplayTest::oms))).contains(message);
        assertThat(runs.files()).containsExactly(CASE + "in.yaml");
    }

    @Test
    void eachFolderIsACaseAndNoneIsSkipped() throws IOException {
        runs.write(CASE + "a/in.yaml", IN);
        runs.write(CASE + "a/out.yaml", OUT);
        runs.write(CASE + "b/out.yaml", OUT);
        runs.write(CASE + "c/in.yaml", "# Nothing yet.\n");
        assertThat(check())
                .map(Throwable::getMessage)
                .satisfiesExactly(
                        b -> assertThat(b).endsWith("in.yaml is missing"),
                        c -> assertThat(c).contains("there is no call here"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"transactTime", "executionReport.transactTime", "ExecutionReport.transactTime"})
    void aPathMayStartAtTheMethodOrItsArgument(String path) throws IOException {
        runs.write(CASE + "in.yaml", IN);
        assertThat(runs.updating().replay(replay -> oms(replay.mask(path)))).isEmpty();
        assertThat(runs.read(CASE + "out.yaml"))
                .contains("transactTime: \"<any>\"")
                .doesNotContain("2026");
        assertThat(check()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"TEXT", "BINARY", "JSON"})
    void passesOverEachWire(String wire) throws IOException {
        runs.write(CASE + "in.yaml", IN.replace("0.30000000000000004", "0.5"));
        runs.write(CASE + "out.yaml", OUT);
        assertThat(runs.replay(replay -> oms(replay.over(WireType.valueOf(wire)))))
                .isEmpty();
    }

    @Test
    void variationsPinOnlyTheRepliesThatDiffer() throws IOException {
        runs.write(CASE + "in.yaml", IN);
        assertThat(runs.updating().replay(replay -> oms(replay.variations()))).isEmpty();
        String pinned = runs.read(CASE + "out+variations.yaml");
        assertThat(pinned.lines().filter(line -> line.startsWith("message"))).hasSize(3 * 2 + 6);
        assertThat(pinned)
                .contains("message 1 newOrder without side: { }", "message 1 newOrder doubled: { }")
                .containsIgnoringWhitespaces(
                        "without clOrdId: { replies to message 1: [ throws NullPointerException ] }")
                .containsIgnoringWhitespaces("message 2 halt dropped: { replies to message 3: [ { halted: GBPJPY } ] }")
                .containsIgnoringWhitespaces("message 2 halt doubled: { replies to message 2 again: [ ] }");
        assertThat(check()).isEmpty();
        runs.write(CASE + "out+variations.yaml", pinned.replace("leaves: 1\n", "leaves: 2\n"));
        assertThat(onlyMessage(check()))
                .contains("without qty.replies to message 1[0].executionReport.leaves: expected 2 but was 1");
    }

    static final class Tagged implements Marshallable {
        @ShortText
        long symbol;

        Oms.ExecutionReport report = new Oms.ExecutionReport();

        @Override
        public void writeMarshallable(WireOut wire) {
            wire.write("symbol").int64(symbol).write("report").marshallable(report);
        }

        @Override
        public void readMarshallable(WireIn wire) {
            symbol = wire.read("symbol").int64();
            wire.read("report").marshallable(report);
        }
    }

    @Test
    void aClassThatWritesItselfHasItsConvertersAsText() throws IOException {
        runs.write(
                CASE + "a.yaml", "--- !!meta-data\nsent: Tagged\n--- !!data\nsymbol: ABC\nreport: { symbol: XYZ }\n");
        assertThat(runs.updating().replay(replay -> replay.cases(Tagged.class, () -> tagged -> tagged)))
                .isEmpty();
        assertThat(runs.read(CASE + "a.yaml")).containsSubsequence("received: Tagged", "symbol: ABC", "symbol: XYZ");
    }

    static final class Raw extends SelfDescribingMarshallable {
        final Bytes<?> content = Bytes.allocateElasticOnHeap();
    }

    interface Raws {
        void raw(Raw raw, Bytes<?> more);
    }

    @Test
    void chroniclesBytesAreText() throws IOException {
        runs.write(CASE + "in.yaml", "raw: [ { content: 12 }, !!binary AOk= ]\n");
        Function<Replay, Stream<DynamicTest>> echo = replay -> replay.methods(Raws.class, Raws.class, out -> out);
        assertThat(runs.updating().replay(echo)).isEmpty();
        assertThat(runs.replay(echo)).isEmpty();
        assertThat(runs.read(CASE + "out.yaml")).contains("content: \"12\"", "\"\\u0000\u00e9\"");
    }

    @Test
    void anExceptionsTextIsLeftOutWhereItMayShowAScrubbedValue() throws IOException {
        runs.write(CASE + "in.yaml", "alert: [ a, 1 ]\n");
        assertThat(runs.replay(replay -> replay.scrubIfPresent("token")
                        .methods(Oms.Desk.class, Raws.class, out -> (text, level) -> {
                            throw new IllegalStateException("secret");
                        })))
                .singleElement(InstanceOfAssertFactories.THROWABLE)
                .hasMessageContaining("IllegalStateException")
                .hasMessageNotContaining("secret")
                .hasNoCause();
    }

    record Open(String owner, int amount) {
        Open {
            Objects.requireNonNull(owner);
        }
    }

    record Opened(String id, int amount) {}

    @Test
    void variationsOfAHandlerKeepScrubbedValuesOut() throws IOException {
        runs.write(CASE + "open.yaml", "--- !!meta-data\nsent: Open\n--- !!data\nowner: me\namount: 5\n");
        Function<Replay, Stream<DynamicTest>> cases = replay -> replay.scrub("id")
                .variations()
                .cases(Open.class, () -> open -> new Opened("secret-" + UUID.randomUUID(), open.amount()));
        assertThat(runs.updating().replay(cases)).isEmpty();
        assertThat(runs.replay(cases)).isEmpty();
        assertThat(runs.read(CASE + "open+variations.yaml"))
                .doesNotContain("secret")
                .containsIgnoringWhitespaces("without owner: { replies to message 1: [ throws NullPointerException ] }")
                .containsIgnoringWhitespaces(
                        "without amount: { replies to message 1: [ { Opened: { id: \"<id-1>\", amount: 0 } } ] }")
                .contains("<id-2>");
    }

    @Test
    void aDocumentCanEmbedACase() throws IOException {
        updated(IN);
        Path page = runs.write(
                "page.md", "<!-- snippet: " + CASE.replaceFirst("/$", "") + " +diagram -->\n<!-- endSnippet -->\n");
        Snippets.from(runs.root()).update(page);
        assertThat(page)
                .content()
                .containsSubsequence(
                        "Client->>Service: newOrder",
                        "Service-->>Client: halted",
                        "An order fills at once.",
                        "**Sent** newOrder",
                        "leaves: 7",
                        "halted: GBPJPY",
                        "Only the first halt");
    }
}
