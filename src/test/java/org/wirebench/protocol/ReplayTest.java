package org.wirebench.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.wirebench.protocol.GoldenRuns.Fixture;

class ReplayTest {
    private static final String CASE = "ReplayTest/Cases/venue/cancel.yaml";
    private static final String PLACE = """
            # By hand.
            --- !!meta-data
            note: |
              Places, then
              # cancels.
            sent: Place
            --- !!data
            legs:
              - {price: 100}
            """;
    private static final String PLACED = """
            --- !!meta-data
            received: Placed
            --- !!data
            total: 100 # the sum
            id: <order-1>
            """;
    private static final String CANCEL = """

            # Now take it back.
            --- !!meta-data
            sent: Cancel
            --- !!data
            id: <order-1>
            """;
    private static final String CANCELLED = """
            --- !!meta-data
            received: Cancelled
            --- !!data
            id: "<order-1>"
            known: true
            """;
    private static final String WHOLE = PLACE + PLACED + CANCEL + CANCELLED;

    private GoldenRuns runs;

    sealed interface Request {}

    record Leg(double price) {}

    record Place(List<Leg> legs, String comment) implements Request {}

    record Cancel(UUID id) implements Request {}

    record Placed(UUID id, double total, String comment) {}

    record Cancelled(UUID id, boolean known) {}

    static final class Venue {
        private final Set<UUID> open = new HashSet<>();

        Object handle(Request request) {
            if (request instanceof Place place) {
                UUID id = UUID.randomUUID();
                open.add(id);
                return new Placed(
                        id, place.legs().stream().mapToDouble(Leg::price).sum(), place.comment());
            }
            UUID id = ((Cancel) request).id();
            return List.of(new Cancelled(id, open.remove(id)));
        }
    }

    @Fixture
    static class Cases {
        @TestFactory
        Stream<DynamicTest> venue(Replay replay) {
            return replay.scrub("id").cases(Request.class, () -> new Venue()::handle);
        }
    }

    @BeforeEach
    void useAFolder(@TempDir Path root) {
        runs = new GoldenRuns(root);
    }

    @Test
    void aHandWrittenCaseComparesByValueAndFeedsIdsBack() throws IOException {
        String saved = "\uFEFF" + WHOLE.strip().replace("\n", "\r\n");
        Path file = runs.write(CASE, saved);
        runs.passes(Cases.class);
        runs.updating().passes(Cases.class);
        assertThat(Files.readString(file)).isEqualTo(saved);
    }

    @Test
    void eachFileIsItsOwnCase() throws IOException {
        runs.write(CASE, WHOLE);
        Path wrong = runs.write(
                "ReplayTest/Cases/venue/more/wrong.YML", WHOLE.replace("total: 100", "total: 100.00000000000001"));
        assertThat(runs.failure(Cases.class))
                .hasMessageContainingAll(wrong.toString(), "Placed.total: expected 100.00000000000001 but was 100.0");
    }

    @Test
    void aDifferentPlaceholderCannotMatchTheSameValue() throws IOException {
        runs.write(CASE, PLACE + PLACED + CANCEL + CANCELLED.replace("order-1", "order-2"));
        assertThat(runs.failure(Cases.class))
                .hasMessageContaining("Cancelled.id: expected \"<order-2>\" but was \"<order-1>\"");
    }

    @Test
    void aPlaceholderThatNoReplyGaveIsMadeUp() throws IOException {
        runs.write(CASE, CANCEL + CANCELLED.replace("true", "false"));
        runs.passes(Cases.class);
    }

    @Test
    void anUpdateChangesRemovesAndAddsRepliesAndKeepsTheRest() throws IOException {
        String stale =
                PLACE + PLACED.replace("100", "99").replace("Placed", "Other") + CANCELLED + CANCEL.stripTrailing();
        Path file = runs.write(CASE, stale);
        assertThat(runs.updating().with("env.CI", "true").failure(Cases.class)).hasMessageContaining("CI is set");
        assertThat(Files.readString(file)).isEqualTo(stale);
        runs.updating().passes(Cases.class);
        assertThat(Files.readString(file))
                .isEqualTo(PLACE
                        + PLACED.replace("100", "100.0").replace("<order-1>", "\"<order-1>\"")
                        + CANCEL
                        + CANCELLED);
        runs.passes(Cases.class);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{price: 100}|{price: cheap}|:9: Place.legs[0].price: cheap does not fit the type double",
                "{price: 100}|{prize: 100}|:9: Place.legs[0].prize: no such field. Leg has price",
                "{price: 100}|!java.lang.ProcessBuilder {}|:9: Place.legs[0]: unknown type 'java.lang.ProcessBuilder'",
                "sent: Place|sent: Placed|:7: Placed: unknown type 'Placed'. The choices are [Place, Cancel]",
                "sent: Place|received: Place|:7: a case must start with a sent message",
                "legs:|# legs:|:7: Place: [ { price: 100 } ] does not fit",
                "- {price: 100}|~|:7: the handler failed on this Place"
            })
    void aFaultInACaseNamesFileLineAndField(String right, String wrong, String message) throws IOException {
        Path file = runs.write(CASE, WHOLE.replace(right, wrong));
        assertThat(runs.updating().failure(Cases.class)).hasMessageContaining(file + message);
        assertThat(file).hasContent(WHOLE.replace(right, wrong));
    }

    @Test
    void aFolderWithNoCasesFails() {
        assertThat(runs.failure(Cases.class)).hasMessageContaining("nothing to replay");
    }

    record Ask(String what) {}

    record Seat(UUID id, int row) {}

    record Answer(Object value) {}

    record Booking(UUID id, Set<Seat> seats, Map<UUID, Integer> byId) {}

    @SuppressWarnings("serial")
    static final class Page extends ArrayList<String> {
        String cursor = "next";
    }

    @Fixture
    static class Asks {
        @TestFactory
        Stream<DynamicTest> asks(Replay replay) {
            return replay.from("asks")
                    .scrubIfPresent("id", "seats[*].id")
                    .cases(Ask.class, () -> ask -> switch (ask.what()) {
                        case "sorted" -> new Answer(new TreeMap<>(Map.of(1, "a", 2, "b")));
                        case "hashed" -> new Answer(Map.of(1, "a", 2, "b"));
                        case "set" -> new Answer(Set.of(1.0, 2.0));
                        case "nullValue" -> new Answer(Collections.singletonMap("a", null));
                        case "lookalike" -> new Answer("<any>");
                        case "page" -> new Page();
                        case "reused" -> {
                            int[] cell = {0};
                            yield Stream.generate(() -> new Answer(cell))
                                    .peek(answer -> cell[0]++)
                                    .limit(2);
                        }
                        default -> {
                            UUID id = UUID.randomUUID();
                            yield new Booking(
                                    id,
                                    IntStream.range(0, 50)
                                            .mapToObj(row -> new Seat(UUID.randomUUID(), row))
                                            .collect(Collectors.toSet()),
                                    Map.of(id, 5));
                        }
                    });
        }
    }

    private static String ask(String what) {
        return "--- !!meta-data\nsent: Ask\n--- !!data\nwhat: " + what + "\n";
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "sorted|{1: a, 2: b}|",
                "sorted|{2: b, 1: a}|order differs",
                "hashed|{2: b, 1: a}|",
                "hashed|{2: c, 1: a}|value.2: expected c but was b",
                "hashed|{1: a}|value.2: expected nothing",
                "hashed|{<key-1>: b, <key-2>: a}|",
                "set|[2, 1]|",
                "set|[<any>, 1]|",
                "set|[1, 1]|differs",
                "set|[1, 2, 3]|differs",
                "nullValue|{}|value.a: expected nothing but was null",
                "lookalike|<any>|reads as a placeholder",
                "page|[]|cursor"
            })
    void orderCountsOnlyWhereTheReplyHasOneAndNoContentIsOverlooked(String what, String value, String failure)
            throws IOException {
        runs.write("asks/a.yaml", ask(what) + "--- !!meta-data\nreceived: Answer\n--- !!data\nvalue: " + value + "\n");
        if (failure == null) {
            runs.passes(Asks.class);
        } else {
            assertThat(runs.failure(Asks.class)).hasMessageContaining(failure);
        }
    }

    @Test
    void setsAndKeysOfRandomIdsReplay() throws IOException {
        Path file = runs.write("asks/a.yaml", ask("booking") + ask("reused"));
        runs.updating().passes(Asks.class);
        assertThat(file).content().contains("\"<id-1>\": 5", "value: [ 1 ]", "value: [ 2 ]");
        runs.passes(Asks.class);
    }

    @Test
    void aPathMustMatchInSomeCaseBeforeAnyIsWritten() throws IOException {
        Path first = runs.write("paths/a.yaml", ask("plain"));
        assertThat(runs.updating().failure(Paths.class)).hasMessageContainingAll("mask(\"what\")", "nearest is value");
        assertThat(first).hasContent(ask("plain"));
        Path second = runs.write("paths/b.yaml", ask("echo"));
        runs.updating().passes(Paths.class);
        assertThat(first).content().endsWith("value: 1\n");
        assertThat(second).content().endsWith("what: \"<any>\"\n");
    }

    @Fixture
    static class Paths {
        @TestFactory
        Stream<DynamicTest> paths(Replay replay) {
            Set<Ask> asked = new HashSet<>();
            return replay.from("paths").mask("what").cases(Ask.class, () -> ask -> {
                assertThat(asked.add(ask)).as("runs once").isTrue();
                return ask.what().equals("echo") ? ask : new Answer(1);
            });
        }
    }
}
