package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectIteration;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opentest4j.AssertionFailedError;
import org.wirebench.protocol.GoldenRuns.Fixture;

class GoldenFileTest {
    private static final String KEY = "GoldenFileTest/Orders/places.yaml";
    private static final String GOLDEN = """
            --- !!meta-data
            title: Placing
            --- !!meta-data
            note: "A note # with a hash"
            --- !!meta-data
            sent: Order
            --- !!data
            symbol: EURUSD
            legs: [
              {
                price: 0.30000000000000004
              }
            ]
            --- !!meta-data
            received: Leg
            --- !!meta-data
            price: 1.0
            """;

    private GoldenRuns runs;

    record Leg(double price) {}

    record Order(String symbol, List<Leg> legs) {}

    @BeforeEach
    void useAFolderWithSpaces(@TempDir Path folder) throws IOException {
        runs = new GoldenRuns(Files.createDirectory(folder.resolve("golden files")));
    }

    @Fixture
    static class Orders {
        @Test
        void places(Transcript transcript) {
            List<Leg> legs = new ArrayList<>(List.of(new Leg(0.1 + 0.2)));
            transcript.title("Placing").note("A note # with a hash").sent(new Order("EURUSD", legs));
            legs.clear();
            transcript.receivedMetaData(new Leg(1));
        }
    }

    @Test
    void anUpdateWritesMessagesAsTheyWereWhenRecorded() {
        runs.updating().passes(Orders.class);
        assertThat(runs.root().resolve(KEY)).hasContent(GOLDEN);
        runs.passes(Orders.class);
    }

    @Test
    void aChangeInTheLastDigitFailsWithPathDiffFileAndCommand() throws IOException {
        Path file = runs.write(KEY, GOLDEN.replace("0.30000000000000004", "0.3"));
        AssertionFailedError failure = (AssertionFailedError) runs.failure(Orders.class);
        assertThat(failure)
                .hasMessageContainingAll(
                        file.toString(),
                        "Order.legs[0].price: expected 0.3 but was 0.30000000000000004",
                        "-    price: 0.3\n+    price: 0.30000000000000004",
                        "-Dtest='GoldenFileTest$Orders#places' -Dgolden.update=true");
        assertThat(failure.getExpected().getValue()).isEqualTo(Files.readString(file));
        assertThat(failure.getActual().getValue()).isEqualTo(GOLDEN);
    }

    @Test
    void aFileSavedByAnotherEditorMatchesAndIsNotRewritten() throws IOException {
        String saved = "\uFEFF"
                + ("# why\n\n" + GOLDEN.replace("EURUSD", "EURUSD  # pair"))
                        .strip()
                        .replace("\n", "\r\n");
        Path file = runs.write(KEY, saved);
        runs.passes(Orders.class);
        runs.updating().passes(Orders.class);
        assertThat(Files.readString(file)).isEqualTo(saved);
    }

    @ParameterizedTest
    @CsvSource({
        "'symbol: EURUSD ', symbol:<SP>EURUSD<SP>",
        "'symbol:\tEURUSD', symbol:<TAB>EURUSD",
        "'symbol:  EURUSD', symbol:<SP><SP>EURUSD",
        "'symbol: EURUSD\u00A0', EURUSD<U+00A0>"
    })
    void otherWhitespaceFailsAndIsMadeVisible(String line, String shown) throws IOException {
        runs.write(KEY, GOLDEN.replace("symbol: EURUSD", line));
        assertThat(runs.failure(Orders.class)).hasMessageContaining(shown);
    }

    @Test
    void anUpdateKeepsCommentsAndLineEndings() throws IOException {
        String commented = ("# top\n" + GOLDEN.replace("symbol: EURUSD", "# above\nsymbol: EURUSD # beside")
                        + "# end\n")
                .replace("\n", "\r\n");
        Path file = runs.write(KEY, commented.replace("EURUSD", "GBPUSD"));
        runs.updating().passes(Orders.class);
        assertThat(Files.readString(file)).isEqualTo(commented);
    }

    @Test
    void aBrokenFileFailsWithItsLine() throws IOException {
        runs.write(KEY, GOLDEN.replace("symbol: EURUSD", "symbol: a\nsymbol: b"));
        assertThat(runs.failure(Orders.class)).hasMessageContaining("line 9: the key symbol appears twice");
    }

    @ParameterizedTest
    @CsvSource({"false, '', accept it with", "true, true, CI is set"})
    void withoutLeaveToUpdateAMissingOrDifferentFileFailsAndNothingIsWritten(String update, String ci, String remedy)
            throws IOException {
        GoldenRuns refused = runs.with("golden.update", update).with("env.CI", ci);
        assertThat(refused.failure(Orders.class)).hasMessageContainingAll("no golden file", remedy);
        assertThat(runs.root()).isEmptyDirectory();
        String stale = GOLDEN.replace("EURUSD", "GBPUSD");
        Path file = runs.write(KEY, stale);
        assertThat(refused.failure(Orders.class)).hasMessageContainingAll("differs", remedy);
        assertThat(file).hasContent(stale);
    }

    static final class FailsLast implements AfterEachCallback {
        @Override
        public void afterEach(ExtensionContext context) {
            if (context.getDisplayName().startsWith("inAnotherExtension")) {
                throw new AssertionError("late");
            }
        }
    }

    @ExtendWith(FailsLast.class)
    @Fixture
    static class Failing {
        @Test
        void inItsBody(Transcript transcript) {
            transcript.sent(new Leg(1));
            throw new AssertionError("early");
        }

        @Test
        void inAnotherExtension(Transcript transcript) {
            transcript.sent(new Leg(1));
        }

        @Test
        void byRecordingNothing(Transcript transcript) {
            transcript.title("Only a title");
        }
    }

    @Test
    void aTestThatFailsForAnotherReasonWritesNothing() {
        assertThat(runs.updating().failures(Failing.class))
                .hasSize(3)
                .extracting(Throwable::getMessage)
                .contains("early", "late")
                .anyMatch(message -> message.contains("recorded nothing"));
        assertThat(runs.root()).isEmptyDirectory();
    }

    @Fixture
    static class Pairs {
        @ParameterizedTest
        @ValueSource(strings = {"EUR/USD", "EUR:USD", "NUL", "plain"})
        void quotes(String pair, Transcript transcript) {
            transcript.sent(new Order(pair, List.of()));
        }

        @Test
        @Disabled("to show that its file is no orphan")
        void later(Transcript transcript) {
            transcript.sent(new Leg(1));
        }

        @Nested
        class Inner {
            @Test
            void nests(Transcript transcript) {
                transcript.sent(new Leg(1));
            }
        }
    }

    @Test
    void parallelCasesGetDistinctStableFilesThatAreLegalOnWindows() throws IOException {
        GoldenRuns parallel = runs.with("junit.jupiter.execution.parallel.enabled", "true")
                .with("junit.jupiter.execution.parallel.mode.default", "concurrent");
        parallel.updating().passes(Pairs.class);
        parallel.passes(Pairs.class);
        assertThat(runs.files())
                .map(name -> name.replace("GoldenFileTest/Pairs/", ""))
                .containsExactlyInAnyOrder(
                        "Inner/nests.yaml",
                        "quotes/EUR_USD-e7ce5862.yaml",
                        "quotes/EUR_USD-8009ffcf.yaml",
                        "quotes/_NUL-3de3dd72.yaml",
                        "quotes/plain.yaml");
    }

    @Fixture
    static class Colliding {
        @ParameterizedTest
        @ValueSource(strings = {"buy", "BUY"})
        void sides(String side, Transcript transcript) {
            transcript.sent(new Order(side, List.of()));
        }
    }

    @Test
    void namesThatCollideOnWindowsFail() {
        assertThat(runs.updating().failure(Colliding.class))
                .hasMessageContainingAll("Two tests would share", "buy", "BUY");
    }

    @Test
    void theGoldenFolderIsInTheTestsOwnModule() throws Exception {
        Path module = Path.of(getClass()
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI())
                .getParent()
                .getParent();
        assertThat(runs.with("golden.dir", "").failure(Orders.class))
                .hasMessageContaining(
                        module.resolve("src/test/resources/golden").resolve(KEY).toString());
    }

    @Test
    void filesOfRenamedTestsClassesAndCasesAreReportedAndKept() throws IOException {
        runs.updating().passes(Pairs.class);
        runs.write("GoldenFileTest/Pairs/later.yaml", GOLDEN);
        runs.write(KEY, GOLDEN);
        runs.write("own-cases/a.yaml", GOLDEN);
        assertThat(runs.printed(selectClass(Pairs.class))).isEmpty();

        List<Path> orphans = List.of(
                runs.write("GoldenFileTest/Pairs/oldName.yaml", GOLDEN),
                runs.write("GoldenFileTest/Pairs/quotes/gone.yaml", GOLDEN),
                runs.write("RenamedTest/places.yaml", GOLDEN));
        assertThat(runs.updating().printed(selectClass(Pairs.class)).lines().filter(line -> line.contains("Orphaned")))
                .containsExactlyElementsOf(orphans.stream()
                        .map(file -> "[WARNING] Orphaned golden file: " + file)
                        .toList());
        assertThat(orphans).allMatch(Files::exists);
    }

    @Test
    void runningOneCaseDoesNotOrphanTheOthers() {
        runs.updating().passes(Pairs.class);
        assertThat(runs.printed(
                        selectIteration(selectMethod(Pairs.class, "quotes", String.class, Transcript.class), 0)))
                .isEmpty();
    }

    @Fixture
    static class Overloaded {
        @Test
        void sends(Transcript transcript) {
            transcript.sent(new Leg(1));
        }

        @Test
        @Disabled("as if it were updated in another run")
        void sends(Transcript transcript, TestInfo unused) {
            transcript.sent(new Leg(2));
        }
    }

    @Test
    void anUpdateNeverWritesTheFileOfATestOutsideTheRun() throws IOException {
        Path file = runs.write("Twin/same.yaml", GOLDEN);
        assertThat(runs.updating().failure(org.wirebench.protocol.twin.b.Twin.class))
                .hasMessageContainingAll("twin.a.Twin.same", "twin.b.Twin.same");
        assertThat(runs.updating().failure(Overloaded.class)).hasMessageContaining("Two tests would share");
        assertThat(file).hasContent(GOLDEN);
        assertThat(runs.files()).containsExactly("Twin/onlyB.yaml", "Twin/same.yaml");
    }

    @Fixture
    static class Dynamic {
        private Transcript kept;

        @BeforeEach
        void keep(Transcript transcript) {
            kept = transcript.scrub("price");
        }

        @TestFactory
        List<DynamicTest> each() {
            return List.of(
                    DynamicTest.dynamicTest("records", () -> kept.sent(new Leg(1))),
                    DynamicTest.dynamicTest("does not", () -> {}));
        }
    }

    @Test
    void aDynamicTestCannotRecordWhatNobodyWouldCompare() {
        assertThat(runs.failure(Dynamic.class)).hasMessageContaining("cannot share a Transcript");
    }

    @Fixture
    static class Misspelt {
        @Test
        void places(Transcript transcript) {
            transcript.mask("symbl").maskIfPresent("time").sent(new Order("secret", List.of()));
        }
    }

    @Test
    void aMisspeltPathWritesNothing() {
        assertThat(runs.updating().failure(Misspelt.class))
                .hasMessageContaining("nearest is symbol")
                .hasMessageNotContainingAny("secret", "time");
        assertThat(runs.root()).isEmptyDirectory();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anUpdateThatCannotWriteFailsWithFileAndRemedy() throws IOException {
        Files.createSymbolicLink(runs.root().resolve("GoldenFileTest"), Path.of("unmounted"));
        assertThat(runs.updating().failure(Orders.class))
                .hasStackTraceContaining(runs.root().resolve(KEY).toString())
                .hasStackTraceContaining("disk has room");
    }
}
